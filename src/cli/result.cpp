#include "cli/result.hpp"

#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/messages.hpp"

namespace typein::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string in_hex(const Bytes &bytes) { return fmt::format("{:02x}", fmt::join(bytes, "")); }

double in_seconds(MachineTime time) { return std::chrono::duration<double>(time).count(); }

double share_of(const hosts::Profile::Line &line, const hosts::Profile &profile) {
  return in_seconds(line.time) / in_seconds(std::max(profile.total(), MachineTime{1}));
}

Json profile_as_json(const hosts::Profile &profile) {
  Json lines = Json::array();
  for (std::size_t index = 0; index < profile.programs().size(); ++index)
    for (const auto &[number, line] : profile.programs()[index])
      lines.push_back({{"program", index + 1},
                       {"line", number},
                       {"count", line.count},
                       {"seconds", in_seconds(line.time)},
                       {"share", share_of(line, profile)},
                       {"text", line.text}});
  return lines;
}

} // namespace

ExitStatus exit_status_of(Status status) {
  if (status == Status::Unsupported) return ExitStatus::Unsupported;
  return status == Status::Error ? ExitStatus::Failure : ExitStatus::Success;
}

std::string as_json(const Result &result) {
  Json json{{"machine", result.machine}, {"status", name_of(result.status)}};
  if (!result.message.empty()) json["message"] = result.message;
  json["elapsed"] = in_seconds(result.elapsed);
  json["screen"] = result.screen;
  Json &memory = json["memory"] = Json::object();
  for (const auto &[address, bytes] : result.memory) memory[std::to_string(address)] = in_hex(bytes);
  if (result.profile) json["profile"] = profile_as_json(*result.profile);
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

std::string profile_as_text(const Result &result) {
  constexpr double bar_width = 10;
  std::string text;
  if (!result.profile) return text;
  for (const hosts::Profile::Program &program : result.profile->programs()) {
    text += fmt::format("{:>9} {:>9} {:>6}\n", "count", "seconds", "share");
    for (const auto &[number, line] : program) {
      const double share = share_of(line, *result.profile);
      const std::string bar(static_cast<std::size_t>(std::lround(share * bar_width)), '#');
      const bool has_run = line.count > 0 || line.time > MachineTime{};
      const std::string figures =
          fmt::format("{:9} {:9.3f} {:5.1f}% {}", line.count, in_seconds(line.time), 100 * share, bar);
      text += fmt::format("{:<37} {:5} {}\n", has_run ? figures : "", number, printable(line.text));
    }
  }
  return text;
}

} // namespace typein::cli
