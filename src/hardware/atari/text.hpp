#pragma once

#include "core/screen.hpp"
#include "hardware/atari/antic.hpp"

namespace typein::atari {

// The transcript has a row for each line of text in the display list, read as if in the usual font. The cells lie
// over `picture`, forty to a row, whatever the modes. `cursor` is an address in the screen's memory.
[[nodiscard]] TextGrid read_text(const VideoRegisters &registers, const Memory &ram, const Picture &picture,
                                 int cursor);

} // namespace typein::atari
