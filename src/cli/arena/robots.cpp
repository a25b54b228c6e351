#include "cli/arena/robots.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "arena/bot_file.hpp"
#include "arena/fight.hpp"
#include "arena/robots.hpp"
#include "arena/tournament.hpp"
#include "cli/messages.hpp"
#include "cli/options.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "storage/file_error.hpp"
#include "storage/text.hpp"

namespace typein::cli {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view default_name = "default";

bool has_bot_extension(const fs::path &file) { return lower_case(file.extension()) == ".bot"; }

bool is_folder(const fs::path &path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

// Hidden files are left out: they are editors' locks, and what macOS adds to a copy.
std::vector<std::string> robots_in(const fs::path &folder) {
  std::error_code error;
  const fs::directory_iterator entries(folder, error);
  if (error) throw storage::FileError(folder, error);
  std::vector<std::string> files;
  for (const fs::path &file : entries)
    if (has_bot_extension(file) && !file.filename().native().starts_with('.') && !is_folder(file))
      files.push_back(file);
  if (files.empty()) throw storage::FileError(folder, "there are no .BOT files in this folder");
  std::ranges::sort(files);
  return files;
}

std::optional<NamedRobot> built_in(const std::string &name) {
  if (lower_case(name) == default_name) return NamedRobot{std::string(default_name), {}, arena::default_program()};
  const arena::BuiltInRobot *const robot = arena::find_built_in_robot(name);
  return robot ? std::optional(NamedRobot{std::string(robot->name), {}, robot->program}) : std::nullopt;
}

NamedRobot read_robot_file(const fs::path &path) {
  const arena::BotFile file = arena::read_bot(storage::read_text(path));
  print_diagnostics(path.native(), file.errors);
  if (!file.errors.empty()) throw UsageError(path.string() + " is not a robot's program");
  return {to_utf8(from_utf8(path.filename().native())), path, file.program, file.line_end};
}

std::vector<int> parse_teams(std::string_view text) {
  std::vector<int> teams;
  for (const std::string_view number : split(text, ','))
    teams.push_back(static_cast<int>(parse_whole("each team in --teams", number, 1, arena::max_robots)));
  return teams;
}

} // namespace

NamedRobot read_robot(const std::string &argument) {
  std::error_code ignored;
  const bool exists = fs::exists(argument, ignored);
  if (const auto robot = built_in(argument); robot && (!exists || is_folder(argument))) return *robot;
  if (is_name_of_no_file(argument))
    throw UsageError(fmt::format("'{}' is neither a file nor a built-in robot{}", argument,
                                 suggestion(argument, robot_names(), "; see 'typein arena --help'")));
  return read_robot_file(argument);
}

// Every bad one is reported, so that a folder can be put right in one go.
std::vector<NamedRobot> read_robots(std::span<const std::string> arguments) {
  std::vector<NamedRobot> robots;
  std::exception_ptr refusal;
  for (const std::string &argument : arguments) try {
      robots.push_back(read_robot(argument));
    } catch (const UsageError &) {
      if (!refusal) refusal = std::current_exception();
    }
  if (refusal) std::rethrow_exception(refusal);
  return robots;
}

std::vector<NamedRobot> read_robots_and_folders(std::span<const std::string> arguments) {
  std::vector<std::string> names;
  for (const std::string &argument : arguments) {
    const auto found = is_folder(argument) ? robots_in(argument) : std::vector{argument};
    names.insert(names.end(), found.begin(), found.end());
  }
  if (names.size() > arena::max_competitors)
    throw UsageError(fmt::format("that is {} robots, and the limit is {}", names.size(), arena::max_competitors));
  return read_robots(names);
}

bool names_robots(const std::string &argument) {
  return is_folder(argument) || has_bot_extension(argument) || built_in(argument);
}

std::vector<fs::path> files_of(std::span<const NamedRobot> robots) {
  std::vector<fs::path> files(robots.size());
  std::ranges::transform(robots, files.begin(), &NamedRobot::file);
  return files;
}

Names robot_names() {
  Names names = names_of(arena::built_in_robots());
  names.emplace_back(default_name);
  return names;
}

std::string list_of_robots() {
  std::string text = "Built-in robots:";
  const auto add = [&text](auto name, auto tactic) { text += fmt::format("\n  {:<12}{}", name, tactic); };
  for (const arena::BuiltInRobot &robot : arena::built_in_robots()) add(robot.name, robot.tactic);
  add(default_name, "The program with which a new robot starts");
  return text;
}

void add_teams_option(Command &command, std::vector<int> &teams) {
  command.add_option("--teams", "T,T,...", "Each robot's team, such as 1,1,2,2 (default: each on its own)",
                     [&teams](const std::string &text) { teams = parse_teams(text); });
}

std::vector<int> teams_for(std::size_t robots, std::vector<int> given) {
  if (robots < 2 || robots > arena::max_robots)
    throw UsageError(fmt::format("a fight takes 2 to {} robots, not {}", arena::max_robots, robots));
  if (given.empty()) {
    given.resize(robots);
    std::iota(given.begin(), given.end(), 1);
  }
  if (given.size() != robots)
    throw UsageError(fmt::format("--teams needs a team for each of the {} robots, and has {}", robots, given.size()));
  if (std::ranges::min(given) == std::ranges::max(given))
    throw UsageError("--teams puts every robot on one team, and a fight needs two");
  return given;
}

} // namespace typein::cli
