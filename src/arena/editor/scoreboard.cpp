#include "arena/editor/scoreboard.hpp"

#include <algorithm>

#include "arena/robots.hpp"
#include "core/contains.hpp"

namespace typein::arena {
namespace {

// A few milliseconds' worth. It is counted in turns, not on a clock, so that every run is the same.
constexpr int turns_per_frame = 300'000;
constexpr std::int64_t batch_size = 20;

} // namespace

Scoreboard::Scoreboard(const std::vector<Fighter> &opponents, int fights) : fights_(fights) {
  for (const Fighter &opponent : opponents) rows_.push_back({opponent});
}

void Scoreboard::change_team_size() {
  team_size_ = team_size_ % (max_robots / 2) + 1;
  for (Row &row : rows_) row = {row.opponent};
}

bool Scoreboard::advance(const Program &program) {
  if (program != program_) {
    program_ = program;
    for (Row &row : rows_) row = {row.opponent, {}, is_complete(row) ? row.tally.rate(own_team) : row.earlier};
  }
  auto row = rows_.begin() + chosen_;
  if (is_complete(*row)) row = std::ranges::find_if(rows_, [&](const Row &other) { return !is_complete(other); });
  if (row == rows_.end()) return false;

  const Lineup lineup = duel_of(program, row->opponent.program, team_size_);
  for (double turns = 0; turns < turns_per_frame && !is_complete(*row);) {
    const auto seed = static_cast<std::uint64_t>(row->tally.fights());
    const Tally batch = play_fights(lineup, {seed, std::min(batch_size, fights_ - row->tally.fights())});
    row->tally += batch;
    turns += batch.mean_rounds() * static_cast<double>(batch.fights() * lineup.size());
  }
  return true;
}

std::vector<Fighter> with_usual_opponents(std::vector<Fighter> opponents) {
  const auto add = [&](std::string_view name, const Program &program) {
    if (!contains(opponents, name, &Fighter::name)) opponents.push_back({std::string(name), program});
  };
  // It comes first because it finds its enemy, so that a newcomer's first fight is no long wait.
  if (const BuiltInRobot *hunter = find_built_in_robot("bloodhound")) add(hunter->name, hunter->program);
  for (const BuiltInRobot &robot : built_in_robots()) add(robot.name, robot.program);
  add("default", default_program());
  return opponents;
}

} // namespace typein::arena
