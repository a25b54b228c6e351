#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "core/inspector.hpp"
#include "core/time.hpp"

namespace typein::cli {

enum class Host { Window, Terminal, Headless };

struct Peek {
  int address = 0;
  int length = 0;
};

struct AuthorOptions {
  bool watches = false;
  bool traces = false;
  bool profiles = false;
  std::set<Spot> breakpoints;

  [[nodiscard]] bool has_panel() const { return traces || !breakpoints.empty(); }
  [[nodiscard]] bool needs_debugger() const { return has_panel() || profiles; }
};

// What every command that shows a screen takes. A path is empty if it was not given.
struct Options {
  std::optional<std::string> machine;
  std::optional<Host> host;
  std::optional<double> speed = 1.0; // None for as fast as it will go.
  std::optional<MachineTime> seconds;
  std::optional<std::uint64_t> seed;
  bool joystick = false;
  bool write_through = false;
  std::filesystem::path input;
  std::filesystem::path record;
  std::filesystem::path screenshot;
  std::filesystem::path gif;
  std::filesystem::path wav;
  std::filesystem::path disk;
  std::vector<Peek> peeks;
  bool json = false;
  AuthorOptions author;
};

inline constexpr double min_speed = 0.01;
inline constexpr double max_speed = 1'000'000; // No machine goes faster, and machine time cannot overflow.

// The pace, the time limit, the seed and the input script, which a web page takes too.
void add_run_options(Command &command, Options &options);
// Those, the host and the captures: for whatever shows a screen.
void add_screen_options(Command &command, Options &options);
// What a screen that runs BASIC takes as well.
void add_listing_options(Command &command, Options &options);
void add_machine_option(Command &command, std::optional<std::string> &machine);
void add_disk_option(Command &command, std::filesystem::path &disk);
// The --disk of a command that runs nothing.
void add_includes_option(Command &command, std::filesystem::path &disk);
void add_json_option(Command &command, bool &json);

[[nodiscard]] Names machine_names();

// Each reads an option's value, or throws a UsageError that says what it should have been.
[[nodiscard]] std::string parse_machine(std::string_view text);
[[nodiscard]] MachineTime parse_time_limit(std::string_view text);
[[nodiscard]] std::uint64_t parse_seed(std::string_view text);
[[nodiscard]] Peek parse_peek(std::string_view text);
[[nodiscard]] std::int64_t parse_whole(std::string_view option, std::string_view text, std::int64_t least,
                                       std::int64_t most);
[[nodiscard]] double parse_real(std::string_view option, std::string_view text, double least, double most);

} // namespace typein::cli
