#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/result.hpp"

namespace typein::cli {

// How far a run's machine time may be from the record's, as a share of it.
inline constexpr double pace_tolerance = 0.05;

// A program, and the record of what the original machine did with it.
struct Case {
  std::filesystem::path program;
  std::filesystem::path script; // Empty if there is none.
  std::optional<std::string> machine;
  MachineTime seconds{};

  std::string status;
  std::optional<std::vector<std::string>> screen;
  std::map<int, Bytes> memory;
  std::optional<double> elapsed;
};

// The records in a folder and below it, sorted. A record may also be named itself.
[[nodiscard]] std::vector<std::filesystem::path> find_records(const std::filesystem::path &place);

// Throws if the record cannot be read.
[[nodiscard]] Case read_case(const std::filesystem::path &record);

// Lines that show how the result departs from the record. None if the case passes.
[[nodiscard]] std::vector<std::string> differences(const Case &expected, const Result &result);

} // namespace typein::cli
