#include "cli/arena/screens.hpp"

#include "cli/arena/robots.hpp"
#include "cli/play.hpp"
#include "hosts/terminal/terminal.hpp"

namespace typein::cli {

Source arena_source(std::string title, listing::Starter start) {
  Source source = native_source("arena", std::move(start));
  source.name = std::move(title);
  source.takes_paste = false;
  return source;
}

arena::Room room_for(const Options &options) {
  return choose_host(options) == Host::Terminal ? hosts::terminal_room : arena::Room{};
}

Choice<arena::Showing> choose_fight(std::vector<std::string> names, std::vector<int> teams) {
  if (names.empty()) {
    // Between them they charge, dodge, overheat and blow up, and they seldom fight on to a draw.
    names = {"scorcher", "bloodhound", "flanker", "bomber", "wingman", "wingman"};
    if (teams.empty()) teams = {1, 1, 1, 2, 2, 2};
  }
  const std::vector<NamedRobot> robots = read_robots(names);
  teams = teams_for(robots.size(), teams);
  Choice<arena::Showing> choice{.files = files_of(robots)};
  for (std::size_t index = 0; index < robots.size(); ++index)
    choice.settings.fighters.push_back({robots[index].name, robots[index].program, teams[index]});
  return choice;
}

Chooser<arena::Showing> add_fight_options(Command &command) {
  const auto robots = std::make_shared<std::vector<std::string>>();
  const auto teams = std::make_shared<std::vector<int>>();
  command.add_operands("ROBOT", std::string(robot_help) + " (default: a demonstration)", *robots)
      .offer(robot_names)
      .is_required = false;
  add_teams_option(command, *teams);
  command.more_help = list_of_robots();
  return [robots, teams] { return choose_fight(*robots, *teams); };
}

} // namespace typein::cli
