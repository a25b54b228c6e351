#pragma once

#include "hardware/font.hpp"

namespace typein {

// The font with strokes two pixels wide, and the lines, blocks and card suits that the C64 and the Atari draw with.
[[nodiscard]] Glyph bold_glyph_of(char32_t character);

} // namespace typein
