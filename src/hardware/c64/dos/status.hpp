#pragma once

#include <stdexcept>
#include <string>

#include "core/bytes.hpp"
#include "hardware/notices.hpp"

namespace typein::c64::dos {

inline constexpr Byte carriage_return = 13;

// The numbers that the command channel gives.
enum class Status {
  Ok = 0,
  FilesScratched = 1,
  WriteProtectOn = 26,
  BadSyntax = 30,
  UnknownCommand = 31,
  LongCommand = 32,
  BadName = 33,
  NoName = 34,
  RecordNotPresent = 50,
  OverflowInRecord = 51,
  FileTooLarge = 52,
  FileNotOpen = 61,
  FileNotFound = 62,
  FileExists = 63,
  FileTypeMismatch = 64,
  NoChannel = 70,
  DiskFull = 72,
  Version = 73,
  DriveNotReady = 74,
};

// As in "62, FILE NOT FOUND".
[[nodiscard]] std::string describe(Status status);

// Ends an operation. The text is for the user, and is empty where programs meet the status as a matter of course.
class Error : public std::runtime_error {
public:
  explicit Error(Status status, const std::string &explanation = "") : runtime_error(explanation), status_(status) {}
  [[nodiscard]] Status status() const { return status_; }

private:
  Status status_;
};

} // namespace typein::c64::dos
