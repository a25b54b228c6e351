#include "arena/editor/picker.hpp"

#include <algorithm>

#include "arena/view/chart.hpp"
#include "arena/view/names.hpp"
#include "core/contains.hpp"

namespace typein::arena {
namespace {

using enum Operation;

constexpr std::array actions{Attack, Move, TurnLeft, TurnRight, RandomTurn, Spin, SlipLeft, SlipRight, Destruct};
constexpr std::array senses{IfEnemyHere,     IfEnemyAhead, IfEnemyLeft,   IfEnemyRight, IfObstacleAhead, IfObstacleLeft,
                            IfObstacleRight, IfFriendHere, IfFriendAhead, IfFriendLeft, IfFriendRight};
constexpr std::array states{OverburnOn, OverburnOff, OverburnToggle, IfOverburn,
                            IfArmor5,   IfArmor10,   IfArmor25,      IfArmor50};
constexpr std::array flows{Connector, GoTo, Chance, Home};
constexpr std::array<Family, 4> all_families{{{"Act", actions}, {"Look", senses}, {"Self", states}, {"Flow", flows}}};

std::span<const Operation> column_at(int column) { return all_families[static_cast<std::size_t>(column)].members; }

} // namespace

std::span<const Family> families() { return all_families; }

Picker::Picker(Operation first) {
  if (first != Home) go_to(first);
}

void Picker::on_key(Key key) {
  if (const auto direction = direction_of(key)) {
    search_.clear();
    column_ = (column_ + step_across(*direction) + size_of(all_families)) % size_of(all_families);
    const int rows = size_of(column_at(column_));
    row_ = (std::min(row_, rows - 1) + step_down(*direction) + rows) % rows;
    return;
  }
  if (key == Key::Backspace && !search_.empty()) search_.pop_back();
  if (key >= Key::Space && key <= key_for(U'~') && search_.size() < longest_search) search_ += static_cast<char>(key);
  if (!search_.empty()) go_to_best_match();
}

Operation Picker::choice() const { return column_at(column_)[static_cast<std::size_t>(row_)]; }

bool Picker::matches(Operation operation) const { return contains(naming_of(operation).title, search_); }

void Picker::go_to(Operation operation) {
  for (int column = 0; column < size_of(all_families); ++column)
    if (const auto found = std::ranges::find(column_at(column), operation); found != column_at(column).end()) {
      column_ = column;
      row_ = static_cast<int>(found - column_at(column).begin());
    }
}

// The title in which the search comes soonest.
void Picker::go_to_best_match() {
  std::size_t soonest = std::string_view::npos;
  for (const Family &family : all_families)
    for (const Operation operation : family.members)
      if (const std::size_t place = naming_of(operation).title.find(search_); place < soonest) {
        soonest = place;
        go_to(operation);
      }
}

} // namespace typein::arena
