#pragma once

#include "hardware/c64/petscii.hpp"
#include "hardware/font.hpp"

namespace typein::c64 {

inline constexpr int character_rom_size = 4096;

// Typein's own shape for a screen code.
[[nodiscard]] const Glyph &shape_of(Byte screen_code, CharacterSet set);
// The same shapes, laid out as in the character generator.
[[nodiscard]] Byte character_rom(int address);

} // namespace typein::c64
