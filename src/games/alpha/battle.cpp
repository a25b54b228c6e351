#include "games/alpha/battle.hpp"

#include <algorithm>

#include "core/bytes.hpp"
#include "core/contains.hpp"

namespace typein::games::alpha {
namespace {

constexpr int deepest_start = 6;
constexpr int shortest_first_interval = 30;
constexpr int shortest_interval = 20;

// The armies take turns. A newcomer enters at the edge and pushes its file forward.
void send(Battle &battle, int soldiers, const Recruiter &recruiter) {
  for (; soldiers > 0 && !battle.is_lost(); --soldiers) {
    const Army army = battle.next_army;
    battle.next_army = army == Army::Digits ? Army::Letters : Army::Digits;
    const char name = recruiter.recruit(army);
    const int number = recruiter.random.below(row_count);
    Row &row = battle.rows[static_cast<std::size_t>(number)];
    row.file_of(army).insert(0, 1, name);
    if (row.gap() == 0) battle.full_row = number;
    battle.unspent -= sending_time;
  }
}

} // namespace

std::string_view names_in(Army army) { return army == Army::Digits ? "0123456789" : "ABCDEFGHIJKLMNOPQRSTUVWXYZ"; }

std::optional<Army> army_of(char name) {
  for (const Army army : {Army::Digits, Army::Letters})
    if (contains(names_in(army), name)) return army;
  return std::nullopt;
}

std::string Row::fronts() const {
  std::string names;
  for (const std::string *file : {&digits, &letters})
    if (!file->empty()) names += file->back();
  return names;
}

char Recruiter::recruit(Army army) const {
  std::string own = favoured;
  std::erase_if(own, [&](char name) { return army_of(name) != army; });
  const std::string_view names = !own.empty() && random.below(2) == 0 ? own : names_in(army);
  return names[static_cast<std::size_t>(random.below(size_of(names)))];
}

Battle start_battle(int number, const Recruiter &recruiter) {
  Battle battle{.number = number};
  const int depth = std::min(number, deepest_start);
  for (Row &row : battle.rows)
    for (const Army army : {Army::Digits, Army::Letters})
      while (size_of(row.file_of(army)) < depth) row.file_of(army) += recruiter.recruit(army);
  battle.interval = shortest_first_interval + std::max(70 - 2 * (depth - 1) - 2 * number, 0);
  battle.countdown = battle.interval;
  return battle;
}

std::vector<Point> call(Battle &battle, char name, const Recruiter &recruiter) {
  const std::optional<Army> army = army_of(name);
  if (!army || battle.is_over()) return {};
  std::vector<Point> removed;
  for (int number = 0; number < row_count; ++number) {
    std::string &file = battle.rows[static_cast<std::size_t>(number)].file_of(*army);
    if (!file.ends_with(name)) continue;
    file.pop_back();
    removed.push_back({army == Army::Digits ? size_of(file) : row_length - 1 - size_of(file), number});
  }
  battle.hits_left = std::max(battle.hits_left - size_of(removed), 0);
  battle.unspent -= key_time;
  if (removed.empty()) send(battle, ++battle.misses, recruiter);
  return removed;
}

bool let_time_pass(Battle &battle, MachineTime time, const Recruiter &recruiter) {
  bool has_sent = false;
  for (battle.unspent += time; battle.unspent >= pass_time && !battle.is_over();) {
    battle.unspent -= pass_time;
    if (--battle.countdown > 0) continue;
    send(battle, 1, recruiter);
    battle.interval = std::max(battle.interval - 1, shortest_interval);
    battle.countdown = battle.interval;
    has_sent = true;
  }
  return has_sent;
}

int progress_of(const Battle &battle) { return row_length - battle.hits_left * row_length / hits_to_finish; }

std::optional<char> best_call(const Battle &battle) {
  std::string all;
  for (const Row &row : battle.rows) all += row.fronts();
  std::optional<char> best;
  std::pair<int, std::ptrdiff_t> best_worth;
  for (const Row &row : battle.rows)
    for (const char name : row.fronts())
      if (const std::pair worth{-row.gap(), std::ranges::count(all, name)}; !best || worth > best_worth) {
        best = name;
        best_worth = worth;
      }
  return best;
}

} // namespace typein::games::alpha
