#include "arena/view/watch.hpp"

#include "cli/arena/commands.hpp"
#include "cli/arena/screens.hpp"
#include "cli/play.hpp"

namespace typein::cli {
namespace {

ExitStatus watch(const Choice<arena::Showing> &choice, const Options &options) {
  for (const std::filesystem::path &file : choice.files) refuse_overwriting(file, options);
  const arena::Showing showing{.fighters = choice.settings.fighters,
                               .ends_with_fight = choose_host(options) == Host::Headless && options.input.empty(),
                               .room = room_for(options)};
  const auto start = [showing](const Environment &environment) {
    return arena::make_watch(showing, arena::fight_seed(environment));
  };
  return play_and_report(arena_source("", start), options);
}

} // namespace

ExitStatus watch_demonstration(const Options &options) { return watch(choose_fight({}, {}), options); }

Command watch_command() {
  const auto options = std::make_shared<Options>();
  Command command{"watch", "Watch a fight, and step through it", "typein arena watch MINE.BOT sentry --seed 7"};
  const auto choose = add_fight_options(command);
  add_screen_options(command, *options);
  command.action = [choose, options] { return watch(choose(), *options); };
  return command;
}

} // namespace typein::cli
