#include "cli/options.hpp"

#include <limits>

#include <fmt/core.h>

#include "cli/exit_status.hpp"
#include "core/numerals.hpp"
#include "hosts/input_script.hpp"
#include "listing/program.hpp"

namespace typein::cli {
namespace {

constexpr int address_space = 0x10000;

template <typename Number> std::optional<Number> number_within(std::string_view text, Number least, Number most) {
  const auto number = number_in<Number>(text);
  return number && *number >= least && *number <= most ? number : std::nullopt;
}

std::optional<double> parse_speed(std::string_view text) {
  if (text == "max") return std::nullopt;
  if (const auto speed = number_within(text, min_speed, max_speed)) return speed;
  throw UsageError(fmt::format("--speed takes max or a number from {} to {}, not '{}'", min_speed, max_speed, text));
}

void add_host(Command &command, const char *name, Host host, const char *help, Options &options) {
  command.add_option(name, "", help, [host, &options](const auto &) {
    if (options.host.value_or(host) != host) throw UsageError("give only one of --window, --terminal and --headless");
    options.host = host;
  });
}

} // namespace

void add_run_options(Command &command, Options &options) {
  command.add_option("--speed", "N|max", "Times the real machine's pace (default 1)",
                     [&options](const std::string &text) { options.speed = parse_speed(text); });
  command.add_option("--seconds", "S", "Stop after this much machine time (default 60 if headless)",
                     [&options](const std::string &text) { options.seconds = parse_time_limit(text); });
  command.add_option("--seed", "N", "Fix every source of chance",
                     [&options](const std::string &text) { options.seed = parse_seed(text); });
  command.add_path("--input", "FILE", "Play the keys of an input script", options.input);
}

void add_screen_options(Command &command, Options &options) {
  add_host(command, "--window", Host::Window, "Play in a window (the default, if there is a display)", options);
  add_host(command, "--terminal", Host::Terminal, "Play in this terminal", options);
  add_host(command, "--headless", Host::Headless, "Run unseen at full speed, and print the final screen", options);
  add_run_options(command, options);
  command.add_path("--record", "FILE", "Write the keys pressed as an input script", options.record);
  command.add_path("--screenshot", "F.png", "Write the final picture", options.screenshot);
  command.add_path("--gif", "F.gif", "Write the run as an animation", options.gif);
  command.add_path("--wav", "F.wav", "Write the run's sound", options.wav);
  command
      .add_option("--peek", "ADDRESS:LENGTH", "Report these bytes at the end (decimal; repeatable)",
                  [&options](const std::string &text) { options.peeks.push_back(parse_peek(text)); })
      .repeats = true;
  add_disk_option(command, options.disk);
  add_json_option(command, options.json);
}

void add_listing_options(Command &command, Options &options) {
  add_machine_option(command, options.machine);
  command.add_flag("--joystick", "Plug in a joystick, even with no game pad", options.joystick);
}

void add_machine_option(Command &command, std::optional<std::string> &machine) {
  command
      .add_option("--machine", "NAME", one_of(machine_names()) + " (default: Typein recognises it)",
                  [&machine](const std::string &text) { machine = parse_machine(text); })
      .offer(machine_names);
}

void add_disk_option(Command &command, std::filesystem::path &disk) {
  command.add_path("--disk", "DIR", "The folder that a program may read and write", disk);
}

void add_includes_option(Command &command, std::filesystem::path &disk) {
  command.add_path("--disk", "DIR", "The folder of the files that a source includes", disk);
}

void add_json_option(Command &command, bool &json) { command.add_flag("--json", "Print the result as JSON", json); }

Names machine_names() { return names_of(listing::machine_names()); }

std::string parse_machine(std::string_view text) {
  const Names names = machine_names();
  return names[find_name("machine", text, names)];
}

MachineTime parse_time_limit(std::string_view text) {
  if (const auto time = hosts::parse_seconds(text)) return *time;
  throw UsageError(
      fmt::format("--seconds takes a number from 0 to {}, not '{}'", hosts::max_machine_time.count(), text));
}

std::uint64_t parse_seed(std::string_view text) {
  constexpr auto most = std::numeric_limits<std::uint64_t>::max();
  if (const auto seed = number_within<std::uint64_t>(text, 0, most)) return *seed;
  throw UsageError(fmt::format("--seed takes a whole number from 0 to {}, not '{}'", most, text));
}

Peek parse_peek(std::string_view text) {
  if (const auto colon = text.find(':'); colon != std::string_view::npos)
    if (const auto address = number_within(text.substr(0, colon), 0, address_space - 1))
      if (const auto length = number_within(text.substr(colon + 1), 0, address_space - *address))
        return {*address, *length};
  throw UsageError(fmt::format("--peek takes ADDRESS:LENGTH in decimal, within addresses 0 to {}, not '{}'",
                               address_space - 1, text));
}

std::int64_t parse_whole(std::string_view option, std::string_view text, std::int64_t least, std::int64_t most) {
  if (const auto number = number_within(text, least, most)) return *number;
  throw UsageError(fmt::format("{} takes a whole number from {} to {}, not '{}'", option, least, most, text));
}

double parse_real(std::string_view option, std::string_view text, double least, double most) {
  if (const auto number = number_within(text, least, most)) return *number;
  throw UsageError(fmt::format("{} takes a number from {} to {}, not '{}'", option, least, most, text));
}

} // namespace typein::cli
