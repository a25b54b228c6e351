#include "cli/result.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace typein::cli {
namespace {

std::string in_hex(const Bytes &bytes) { return fmt::format("{:02x}", fmt::join(bytes, "")); }

} // namespace

std::string_view name_of(Status status) {
  switch (status) {
  case Status::Running: return "running";
  case Status::Ended: return "ended";
  case Status::Error: return "error";
  case Status::Unsupported: break;
  }
  return "unsupported";
}

ExitStatus exit_status_of(Status status) {
  if (status == Status::Unsupported) return ExitStatus::Unsupported;
  return status == Status::Error ? ExitStatus::Failure : ExitStatus::Success;
}

std::string as_json(const Result &result) {
  using Json = nlohmann::ordered_json;
  Json json{{"machine", result.machine}, {"status", name_of(result.status)}};
  if (!result.message.empty()) json["message"] = result.message;
  json["elapsed"] = std::chrono::duration<double>(result.elapsed).count();
  json["screen"] = result.screen;
  Json &memory = json["memory"] = Json::object();
  for (const auto &[address, bytes] : result.memory) memory[std::to_string(address)] = in_hex(bytes);
  return json.dump() + '\n';
}

std::string screen_as_text(const Result &result) {
  std::string text;
  for (const std::string &row : result.screen) text += row + '\n';
  return text;
}

std::string memory_as_text(const Result &result) {
  std::string text;
  for (const auto &[address, bytes] : result.memory) text += fmt::format("{}: {}\n", address, in_hex(bytes));
  return text;
}

} // namespace typein::cli
