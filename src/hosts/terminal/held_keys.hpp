#pragma once

#include <optional>
#include <vector>

#include "hosts/play/key_input.hpp"
#include "hosts/play/pacer.hpp"

namespace typein::hosts {

// Works out which key is down from a terminal's auto-repeat. A lone keystroke is a tap. A stream of them is a held
// key, which goes up when the stream stops.
//
// The stream starts only after a delay, during which a hold looks just like a tap. Taking every tap for a hold would
// make it impossible to move one square, so the delay is bridged only for a player who has been holding keys.
class HeldKeys {
public:
  // Faster than anyone taps, and slower than any usual repeat rate.
  static constexpr std::chrono::milliseconds slowest_repeat{105};
  static constexpr std::chrono::milliseconds longest_delay{800};
  static constexpr int holds_before_bridging = 3;

  [[nodiscard]] std::vector<KeyInput> strike(Chord chord, WallTime now);
  // The release that is due by now, if one is.
  [[nodiscard]] std::optional<KeyInput> expire(WallTime now);

private:
  [[nodiscard]] KeyInput input(KeyAction action) const { return {action, static_cast<int>(chord_.key), chord_}; }

  Chord chord_;
  WallTime struck_;
  std::optional<WallTime> release_;
  bool is_repeating_ = false;
  std::optional<WallClock::duration> last_gap_; // Before the last keystroke, if that may have been a first repeat.
  WallClock::duration delay_{};                 // As last measured.
  int holds_in_a_row_ = 0;
};

} // namespace typein::hosts
