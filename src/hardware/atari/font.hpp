#pragma once

#include "hardware/font.hpp"

namespace typein::atari {

inline constexpr int font_characters = 128;

// Typein's own shape for a screen code. The inverse bit is ignored.
[[nodiscard]] const Glyph &shape_of(Byte screen_code);

} // namespace typein::atari
