#pragma once

#include "hardware/atari/antic.hpp"

namespace typein::atari {

// The players and missiles on one scan line.
struct Objects {
  static constexpr Byte player_bits = 0x0F;
  static constexpr int first_missile = 4;

  Objects(const VideoRegisters &registers, const Memory &ram, int scan_line);
  [[nodiscard]] bool empty() const { return left >= right; }
  [[nodiscard]] Byte at(int clock) const { return present[static_cast<std::size_t>(clock)]; }

  // All of them lie between these clocks.
  int left = line_clocks;
  int right = 0;
  std::array<Byte, line_clocks> present; // A bit for each player, then each missile. Not set if empty().

private:
  void add(int object, int position, int size, int shape);
};

// Whether any player or missile could be in the picture, whatever memory holds.
[[nodiscard]] bool may_show_objects(const VideoRegisters &registers);

} // namespace typein::atari
