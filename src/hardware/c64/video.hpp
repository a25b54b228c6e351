#pragma once

#include <deque>

#include "hardware/c64/graphics.hpp"

namespace typein::c64 {

// Turns memory and the VIC's registers into a picture or text. Memory and sprites show as they are now; colours and
// modes that a program changes while the beam moves show as they were on each line.
class Video {
public:
  // A register is about to change from `value`. Lines are as from Vic::line_at.
  void note_change(std::int64_t line, int index, Byte value);

  [[nodiscard]] Picture draw_picture(const VicRegisters &registers, const VideoMemory &memory,
                                     std::int64_t beam_line) const;
  [[nodiscard]] static TextGrid read_text(const VicRegisters &registers, const VideoMemory &memory);

private:
  struct Change {
    std::int64_t line;
    int index;
    Byte old_value;
  };

  std::deque<Change> changes_; // The last frame's worth.
};

} // namespace typein::c64
