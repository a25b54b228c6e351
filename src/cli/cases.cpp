#include "cli/cases.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cli/json_text.hpp"
#include "cli/options.hpp"
#include "core/contains.hpp"
#include "core/numerals.hpp"
#include "core/unicode.hpp"
#include "listing/program.hpp"
#include "storage/files.hpp"

namespace typein::cli {

namespace fs = std::filesystem;
using Json = nlohmann::json;

namespace {

template <typename Value> std::optional<Value> optional_field(const Json &record, const char *key) {
  const auto field = record.find(key);
  if (field == record.end()) return std::nullopt;
  try {
    return field->get<Value>();
  } catch (const Json::exception &fault) {
    throw UsageError(fmt::format("in \"{}\": {}", key, fault.what()));
  }
}

template <typename Value> Value field(const Json &record, const char *key) {
  if (auto value = optional_field<Value>(record, key)) return std::move(*value);
  throw UsageError(fmt::format("the record has no \"{}\"", key));
}

Bytes from_hex(std::string_view digits) {
  Bytes bytes;
  for (; !digits.empty(); digits.remove_prefix(2)) {
    const auto byte = digits.size() < 2 ? std::nullopt : number_in<Byte>(digits.substr(0, 2), 16);
    if (!byte) throw UsageError("\"memory\" must hold pairs of hexadecimal digits");
    bytes.push_back(*byte);
  }
  return bytes;
}

std::map<int, Bytes> memory_of(const Json &record) {
  using Runs = std::map<std::string, std::string>;
  std::map<int, Bytes> memory;
  for (const auto &[address, digits] : optional_field<Runs>(record, "memory").value_or(Runs{})) {
    Bytes bytes = from_hex(digits);
    memory[parse_peek(fmt::format("{}:{}", address, bytes.size())).address] = std::move(bytes);
  }
  return memory;
}

std::optional<std::string> machine_of(const Json &record, const fs::path &path) {
  if (const auto named = optional_field<std::string>(record, "machine")) return parse_machine(*named);
  const std::string folder = fs::absolute(path).lexically_normal().parent_path().filename();
  return contains(listing::machine_names(), folder) ? std::optional(folder) : std::nullopt;
}

// In a record, the unknown glyph stands for any one character.
bool matches(const std::string &expected_row, const std::string &row) {
  std::u32string wanted = from_utf8(expected_row);
  std::u32string found = from_utf8(row);
  const std::size_t width = std::max(wanted.size(), found.size());
  wanted.resize(width, U' ');
  found.resize(width, U' ');
  return std::equal(wanted.begin(), wanted.end(), found.begin(),
                    [](char32_t want, char32_t got) { return want == got || want == unknown_glyph; });
}

void compare_screens(const std::vector<std::string> &expected, const std::vector<std::string> &screen,
                     std::vector<std::string> &lines) {
  if (screen.size() != expected.size()) {
    lines.push_back(fmt::format("the screen has {} rows, expected {}", screen.size(), expected.size()));
    return;
  }
  for (std::size_t row = 0; row < screen.size(); ++row) {
    if (matches(expected[row], screen[row])) continue;
    lines.push_back(fmt::format("row {:2} is |{}|", row, screen[row]));
    lines.push_back(fmt::format(" expected |{}|", expected[row]));
  }
}

} // namespace

std::vector<fs::path> find_records(const fs::path &place) {
  const auto is_record = [](const fs::path &path) { return lower_case(path.extension()) == ".json"; };
  if (is_record(place) && fs::is_regular_file(place)) return {place};
  std::vector<fs::path> records = storage::files_below(place, is_record);
  if (records.empty()) throw storage::FileError(place, "there are no cases here; a case has a record, NAME.json");
  return records;
}

Case read_case(const fs::path &record) {
  const Json json = Json::parse(json_text(storage::read_file(record)));
  const auto program = optional_field<std::string>(json, "program");
  const fs::path script = fs::path(record).replace_extension(".keys");
  return {.program = program ? record.parent_path() / *program : fs::path(record).replace_extension(".bas"),
          .script = fs::exists(script) ? script : fs::path(),
          .machine = machine_of(json, record),
          .seconds = parse_time_limit(fmt::format("{}", field<double>(json, "seconds"))),
          .status = field<std::string>(json, "status"),
          .screen = optional_field<std::vector<std::string>>(json, "screen"),
          .memory = memory_of(json),
          .elapsed = optional_field<double>(json, "elapsed")};
}

std::vector<std::string> differences(const Case &expected, const Result &result) {
  std::vector<std::string> lines;
  if (name_of(result.status) != expected.status)
    lines.push_back(fmt::format("the status is {}, expected {}", name_of(result.status), expected.status));
  if (expected.screen) compare_screens(*expected.screen, result.screen, lines);
  for (const auto &[address, wanted] : expected.memory) {
    const Bytes found = result.memory.contains(address) ? result.memory.at(address) : Bytes{};
    const auto [want, got] = std::mismatch(wanted.begin(), wanted.end(), found.begin(), found.end());
    if (want == wanted.end()) continue;
    lines.push_back(fmt::format("byte {} is {}, expected {}", address + (want - wanted.begin()),
                                got == found.end() ? "missing" : std::to_string(*got), *want));
  }
  const double elapsed = std::chrono::duration<double>(result.elapsed).count();
  if (expected.elapsed && std::abs(elapsed - *expected.elapsed) > pace_tolerance * *expected.elapsed)
    lines.push_back(fmt::format("it took {:.3f} s, expected {:.3f} s within {:.0f}%", elapsed, *expected.elapsed,
                                100 * pace_tolerance));
  if (!lines.empty() && !result.message.empty()) lines.push_back(result.message);
  return lines;
}

} // namespace typein::cli
