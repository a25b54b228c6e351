#include "arena/editor/edit.hpp"

#include <fmt/core.h>

#include "arena/bot_file.hpp"
#include "arena/robots.hpp"
#include "cli/arena/commands.hpp"
#include "cli/arena/robots.hpp"
#include "cli/arena/screens.hpp"
#include "cli/play.hpp"
#include "core/unicode.hpp"
#include "storage/default_disk.hpp"
#include "storage/output_file.hpp"
#include "storage/text.hpp"

namespace typein::cli {

namespace fs = std::filesystem;

namespace {

struct Request {
  std::string file = "MYROBOT.BOT";
  std::optional<std::string> from;
  std::vector<std::string> against;
  Options options;
};

bool is_there(const fs::path &path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

arena::RobotFile robot_file(const fs::path &path, std::string_view line_end) {
  const auto read = [path]() -> std::optional<arena::Program> {
    if (!is_there(path)) return std::nullopt;
    const arena::BotFile file = arena::read_bot(storage::read_text(path));
    if (!file.errors.empty()) throw storage::FileError(path, file.errors.front().message);
    return file.program;
  };
  const auto write = [path, line_end](const arena::Program &program) {
    storage::write_output(path, storage::bytes_of(arena::write_bot(program, line_end)));
  };
  return {to_utf8(from_utf8(path.filename().native())), read, write};
}

arena::Scoreboard scoreboard_for(const Request &request) {
  std::vector<arena::Fighter> opponents;
  for (const NamedRobot &robot : read_robots(request.against)) {
    refuse_overwriting(robot.file, request.options);
    opponents.push_back({robot.name, robot.program});
  }
  return {arena::with_usual_opponents(opponents), arena::Scoreboard::usual_fights};
}

ExitStatus edit(const Request &request) {
  fs::path path = request.file;
  if (!path.has_filename()) throw UsageError(fmt::format("'{}' is not the name of a file", request.file));
  if (!is_there(path) && !path.has_extension()) path += ".BOT";
  if (is_there(path) && request.from)
    throw UsageError(fmt::format("--from starts a new robot, and {} exists", path.string()));
  if (!is_there(path)) storage::check_replaceable(path);

  // A built-in robot's name is taken to mean a copy of that robot.
  const std::string model = request.from.value_or(arena::find_built_in_robot(request.file) ? request.file : "default");
  const NamedRobot first = read_robot(is_there(path) ? path.string() : model);
  const auto start = [file = robot_file(path, first.line_end), fresh = first.program, scores = scoreboard_for(request),
                      room = room_for(request.options)](const Environment &environment) {
    return arena::make_edit({{file, fresh, environment.disk}, scores, arena::fight_seed(environment)}, room);
  };
  Source source = arena_source(path.string(), start);
  source.file = path;
  source.default_disk = storage::default_disk_for_file(path);
  return play_and_report(source, request.options);
}

} // namespace

ExitStatus edit_usual_robot(const Options &options) {
  Request request;
  request.options = options;
  return edit(request);
}

Command edit_command() {
  const auto request = std::make_shared<Request>();
  Command command{"edit", "Draw a robot's program, and see how it fares",
                  "typein arena edit MINE.BOT --against sentry"};
  command.add_operand("FILE", "The .BOT file, which need not exist yet (default: " + request->file + ")", request->file)
      .is_required = false;
  command
      .add_option("--from", "ROBOT", "Start a new file as a copy of this robot",
                  [request](const std::string &text) { request->from = text; })
      .offer_paths()
      .offer(robot_names);
  command
      .add_option("--against", "ROBOT", "An opponent to score against, before the built-in ones (repeatable)",
                  [request](const std::string &text) { request->against.push_back(text); })
      .offer_paths()
      .offer(robot_names)
      .repeats = true;
  add_screen_options(command, request->options);
  command.more_help = list_of_robots();
  command.action = [request] { return edit(*request); };
  return command;
}

} // namespace typein::cli
