#include <chrono>
#include <utility>

#include <fmt/core.h>

#include "arena/bot_file.hpp"
#include "arena/evolution/graph.hpp"
#include "cli/arena/batch.hpp"
#include "cli/arena/commands.hpp"
#include "cli/arena/records.hpp"
#include "cli/arena/robots.hpp"
#include "cli/destination.hpp"
#include "cli/messages.hpp"
#include "cli/options.hpp"
#include "cli/parallel.hpp"
#include "cli/progress.hpp"
#include "cli/table.hpp"
#include "core/text.hpp"
#include "hosts/signals.hpp"

namespace typein::cli {

namespace fs = std::filesystem;

namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr std::int64_t default_generations = 100;
// A signal is heeded between generations, and with this many fights one takes several seconds.
constexpr std::int64_t max_judging_fights = 10'000;
constexpr std::int64_t fresh_fights_ratio = 50; // For the last word on the robot, to the fights that judge it.
constexpr Seconds checkpoint_interval{5};

struct Request {
  std::vector<std::string> opponents;
  std::optional<std::string> ancestor;
  arena::Breeding breeding; // Without its robots.
  std::optional<std::int64_t> generations;
  std::optional<Seconds> seconds;
  fs::path output;
  fs::path checkpoint;
  int threads = 1;
};

std::string_view difference(const arena::Breeding &one, const arena::Breeding &other) {
  if (one.opponents != other.opponents) return "other opponents";
  if (one.ancestor != other.ancestor) return "another --from";
  if (one.team_size != other.team_size) return "another --team-size";
  return one.fights != other.fights ? "another --fights" : "another --seed";
}

arena::Population starting_population(const arena::Breeding &breeding, const fs::path &file) {
  if (file.empty() || !fs::exists(file)) return arena::first_population(breeding);
  const Checkpoint checkpoint = read_checkpoint(file);
  if (checkpoint.breeding != breeding)
    throw UsageError(fmt::format("{} is the checkpoint of a run with {}; give that run's options, or another file",
                                 file.string(), difference(checkpoint.breeding, breeding)));
  print_message(fmt::format("resuming after generation {}", checkpoint.population.generation));
  return checkpoint.population;
}

// Until a limit or a signal. Where there is no bar, each change in the best rate gets a line.
void breed(arena::Evolution &evolution, const Request &request, const std::function<void()> &save) {
  const std::int64_t &generation = evolution.population().generation;
  const std::int64_t first = generation;
  const std::int64_t last = request.generations.value_or(request.seconds ? max_generations : default_generations);
  const auto start = Clock::now();
  auto saved = start;
  std::string told;
  ProgressBar progress;
  for (double done = 0; generation < last && done < 1;) {
    evolution.advance();
    if (hosts::QuitSignals::arrived()) break;
    const auto now = Clock::now();
    done = std::max(arena::Rate{generation - first, last - first}.value(),
                    request.seconds ? (now - start) / *request.seconds : 0);
    const std::string rate = as_percent(evolution.champion_rate().value());
    const std::string news = fmt::format("generation {}: the best wins {}", generation, rate);
    progress.show(done, news);
    if (!progress.is_visible() && std::exchange(told, rate) != rate) print_message(news);
    if (now - saved < checkpoint_interval) continue;
    save();
    saved = now;
  }
}

std::string final_rates(const arena::Program &program, std::span<const NamedRobot> opponents, const Request &request) {
  const arena::Seeds seeds{
      0, std::max(fresh_fights_ratio * request.breeding.fights / std::ssize(opponents), request.breeding.fights)};
  Table table{{"against", "wins", "95% interval", "draws"}};
  for (const NamedRobot &opponent : opponents) {
    const arena::Tally tally =
        play_batch(arena::duel_of(program, opponent.program, request.breeding.team_size), seeds, request.threads);
    table.push_back({opponent.name, as_percent(tally.rate(1).value()), describe(tally.rate(1).interval()),
                     as_percent(tally.rate(arena::no_team).value())});
  }
  return fmt::format("{}\nEach had {}, which the breeding did not use.\n", as_text(table, {0}), describe(seeds));
}

ExitStatus evolve(const Request &request) {
  const std::vector<NamedRobot> opponents = read_robots_and_folders(request.opponents);
  std::vector<fs::path> inputs = files_of(opponents);
  arena::Breeding breeding = request.breeding;
  for (const NamedRobot &opponent : opponents) breeding.opponents.push_back(opponent.program);
  if (request.ancestor) {
    const NamedRobot ancestor = read_robot(*request.ancestor);
    if (!arena::lay_out(arena::graph_of(ancestor.program)))
      throw UsageError(ancestor.name + " fills too much of the grid to be redrawn, so it cannot be bred from");
    breeding.ancestor = ancestor.program;
    inputs.push_back(ancestor.file);
  }
  inputs.push_back(request.checkpoint);
  const Destination destination(request.output, inputs);

  arena::Evolution evolution(breeding, starting_population(breeding, request.checkpoint),
                             [&](std::size_t count, const auto &work) { parallel_for(count, request.threads, work); });
  const auto save = [&] {
    if (request.checkpoint.empty()) return;
    storage::write_output(request.checkpoint, storage::bytes_of(as_json(Checkpoint{breeding, evolution.population()})));
  };
  const arena::Program champion = [&] {
    const hosts::QuitSignals signals; // Until the robot is safe.
    save();                           // To fail now, if at all.
    breed(evolution, request, save);
    const arena::Program tidy = evolution.tidy_champion();
    destination.write(arena::write_bot(tidy));
    save();
    return tidy;
  }();
  print_message(fmt::format("stopped after generation {}", evolution.population().generation));
  print_to_stderr(final_rates(champion, opponents, request));
  return ExitStatus::Success;
}

} // namespace

Command evolve_command() {
  const auto request = std::make_shared<Request>();
  arena::Breeding &breeding = request->breeding;
  Command command{"evolve", "Breed a robot that beats its opponents",
                  "typein arena evolve sentry bloodhound -o BRED.BOT --checkpoint bred.json"};
  command.add_operands("OPPONENT", "A .BOT file, a folder of them, or a built-in robot", request->opponents)
      .offer(robot_names);
  command.add_path("-o,--output", "F.BOT", "Write the robot there, not to standard output", request->output);
  command.add_option(
      "--generations", "N", fmt::format("Stop after generation N (default {}, unless timed)", default_generations),
      [request](const auto &text) { request->generations = parse_whole("--generations", text, 1, max_generations); });
  command.add_option("--seconds", "S", "Stop after this long; Ctrl+C also stops, and keeps the best so far",
                     [request](const auto &text) { request->seconds = parse_time_limit(text); });
  command.add_path("--checkpoint", "FILE", "Keep the run there, and resume it if the file exists", request->checkpoint);
  command
      .add_option("--from", "ROBOT", "Start from this robot, not from nothing",
                  [request](const auto &text) { request->ancestor = text; })
      .offer_paths()
      .offer(robot_names);
  command.add_option(
      "--team-size", "N", "Breed for fights of N copies against N (default 1)", [&breeding](const auto &text) {
        breeding.team_size = static_cast<int>(parse_whole("--team-size", text, 1, arena::max_robots / 2));
      });
  command.add_option(
      "--fights", "N", fmt::format("Judge promising robots by this many fights (default {})", breeding.fights),
      [&breeding](const auto &text) { breeding.fights = parse_whole("--fights", text, 1, max_judging_fights); });
  command.add_option("--seed", "N", "Another seed breeds another robot (default 0)",
                     [&breeding](const auto &text) { breeding.seed = parse_seed(text); });
  add_threads_option(command, request->threads);
  command.more_help = list_of_robots();
  command.action = [request] { return evolve(*request); };
  return command;
}

} // namespace typein::cli
