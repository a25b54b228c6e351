#include "games/alpha/typing.hpp"

#include <algorithm>

#include "core/contains.hpp"

namespace typein::games::alpha {

void Typing::note_time(const Battle &battle, MachineTime time) {
  time_ += time;
  std::string seen;
  for (const Row &row : battle.rows)
    for (const char name : row.fronts()) {
      if (contains(seen, name)) continue;
      seen += name;
      keys_[name].cost += time;
    }
}

void Typing::note_call(char name, bool is_hit) {
  ++presses_;
  if (!is_hit) {
    keys_[name].cost += miss_cost;
    return;
  }
  ++hits_;
  ++keys_[name].hits;
}

int Typing::keys_a_minute() const {
  return time_ == MachineTime{} ? 0 : static_cast<int>(presses_ * std::chrono::minutes{1} / time_);
}

int Typing::percent_accurate() const { return presses_ == 0 ? 0 : 100 * hits_ / presses_; }

std::string Typing::weakest_keys() const {
  if (presses_ == 0) return {}; // Someone who walked away has shown nothing.
  std::string names;
  for (const auto &[name, record] : keys_) names += name;
  std::ranges::stable_sort(names, std::greater{}, [&](char name) {
    const KeyRecord &record = keys_.at(name);
    return record.cost / std::max(record.hits, 1);
  });
  return names.substr(0, weak_key_count);
}

} // namespace typein::games::alpha
