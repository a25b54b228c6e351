#pragma once

#include <map>

#include "games/alpha/battle.hpp"

namespace typein::games::alpha {

// How well someone has typed in one game.
class Typing {
public:
  static constexpr std::size_t weak_key_count = 5;
  // What a wrong press counts for against its key.
  static constexpr MachineTime miss_cost = std::chrono::seconds{2};

  void note_time(const Battle &battle, MachineTime time);
  void note_call(char name, bool is_hit);

  [[nodiscard]] int keys_a_minute() const;
  // Rounded down, so that only a game with no miss has 100.
  [[nodiscard]] int percent_accurate() const;
  // The worst first: those whose soldiers were kept longest at the front for each call that found them. That also
  // finds the keys that a player avoids, which no count of misses would.
  [[nodiscard]] std::string weakest_keys() const;

private:
  struct KeyRecord {
    MachineTime cost{};
    int hits = 0;
  };

  std::map<char, KeyRecord> keys_;
  MachineTime time_{};
  int presses_ = 0;
  int hits_ = 0;
};

} // namespace typein::games::alpha
