#pragma once

#include <map>
#include <string>
#include <vector>

#include "cli/exit_status.hpp"
#include "core/verdicts.hpp"
#include "hosts/authoring/profile.hpp"

namespace typein::cli {

// How a run came out.
struct Result {
  std::string machine;
  Status status = Status::Error;
  std::string message; // Only for an error or for what is unsupported.
  MachineTime elapsed{};
  std::vector<std::string> screen; // No rows if the program never started.
  std::map<int, Bytes> memory;
  std::optional<hosts::Profile> profile{};
};

[[nodiscard]] ExitStatus exit_status_of(Status status);

// One line.
[[nodiscard]] std::string as_json(const Result &result);
[[nodiscard]] std::string screen_as_text(const Result &result);
// A line for each run of bytes.
[[nodiscard]] std::string memory_as_text(const Result &result);
// Each program that ran, with a row for each line.
[[nodiscard]] std::string profile_as_text(const Result &result);

} // namespace typein::cli
