#pragma once

#include "hardware/c64/petscii.hpp"
#include "hardware/font.hpp"

namespace typein::c64 {

inline constexpr int character_rom_size = 4096;

// Typein's own shape for a screen code.
[[nodiscard]] const Glyph &shape_of(Byte screen_code, CharacterSet set);
// The same shapes, laid out as in the character generator.
[[nodiscard]] const Glyph &rom_shape_at(int address);
[[nodiscard]] inline Byte character_rom(int address) {
  return rom_shape_at(address)[static_cast<std::size_t>(address & 7)];
}

} // namespace typein::c64
