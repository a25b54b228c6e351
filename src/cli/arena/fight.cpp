#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/arena/batch.hpp"
#include "cli/arena/commands.hpp"
#include "cli/arena/robots.hpp"
#include "cli/messages.hpp"
#include "cli/options.hpp"
#include "cli/table.hpp"
#include "core/text.hpp"

namespace typein::cli {
namespace {

struct Request {
  std::vector<std::string> robots;
  std::vector<int> teams;
  BatchOptions batch;
  bool json = false;
};

// The names of the robots on each team.
using Teams = std::map<int, std::vector<std::string>>;

std::string report_as_json(const Teams &teams, arena::Seeds seeds, const arena::Tally &tally) {
  using Json = nlohmann::ordered_json;
  Json json{{"fights", tally.fights()},
            {"wins", Json::array()},
            {"draws", tally.rate(arena::no_team).count},
            {"mean_rounds", tally.mean_rounds()},
            {"seed", seeds.first}};
  for (const auto &[team, names] : teams) {
    const arena::Rate rate = tally.rate(team);
    json["wins"].push_back(rate.count);
    json["teams"].push_back({{"team", team},
                             {"robots", names},
                             {"rate", rate.value()},
                             {"interval", {rate.interval().low, rate.interval().high}}});
  }
  return json.dump() + '\n';
}

std::string report_as_text(const Teams &teams, arena::Seeds seeds, const arena::Tally &tally) {
  Table table{{"team", "robots", "wins", "rate", "95% interval", "first seed"}};
  const auto add_row = [&](int team, const std::string &number, const std::string &label) {
    const arena::Rate rate = tally.rate(team);
    const auto example = tally.example(team);
    table.push_back({number, label, std::to_string(rate.count), as_percent(rate.value()), describe(rate.interval()),
                     example ? std::to_string(*example) : ""});
  };
  for (const auto &[team, names] : teams)
    add_row(team, std::to_string(team), fmt::format("{}", fmt::join(names, ", ")));
  add_row(arena::no_team, "", "draws");
  return fmt::format("{}\n{}, of {:.1f} rounds on average\n", as_text(table, {1}), describe(seeds),
                     tally.mean_rounds());
}

ExitStatus fight(const Request &request) {
  const std::vector<int> numbers = teams_for(request.robots.size(), request.teams);
  std::vector<arena::Entrant> entrants;
  Teams teams;
  for (const NamedRobot &robot : read_robots(request.robots)) {
    entrants.push_back({robot.program, numbers[entrants.size()]});
    teams[entrants.back().team].push_back(robot.name);
  }
  const arena::Seeds seeds = request.batch.seeds();
  const arena::Tally tally = play_batch(arena::Lineup(entrants), seeds, request.batch.threads);
  print_output((request.json ? report_as_json : report_as_text)(teams, seeds, tally));
  return ExitStatus::Success;
}

} // namespace

Command fight_command() {
  const auto request = std::make_shared<Request>();
  Command command{"fight", "Play many fights of 2 to 6 robots, and give the win rates",
                  "typein arena fight MINE.BOT MINE.BOT sentry bomber --teams 1,1,2,2"};
  command.add_operands("ROBOT", robot_help, request->robots).offer(robot_names);
  add_teams_option(command, request->teams);
  add_batch_options(command, request->batch);
  add_json_option(command, request->json);
  command.more_help = list_of_robots();
  command.action = [request] { return fight(*request); };
  return command;
}

} // namespace typein::cli
