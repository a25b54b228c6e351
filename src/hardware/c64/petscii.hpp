#pragma once

#include <optional>

#include "core/bytes.hpp"

namespace typein::c64 {

// The two halves of the character generator.
enum class CharacterSet { UpperCase, LowerCase };

[[nodiscard]] constexpr bool is_control(Byte petscii) { return (petscii & 0x7F) < 32; }

// What the screen holds for a printable PETSCII code.
[[nodiscard]] constexpr Byte screen_code_of(Byte petscii) {
  if (petscii == 255) return 94;
  if (petscii >= 128) return (petscii & 0x7F) | 0x40;
  return petscii >= 96 ? petscii & 0xDF : petscii & 0x3F;
}

// The nearest Unicode character. Bit 7, reverse video, is ignored.
[[nodiscard]] char32_t character_of(Byte screen_code, CharacterSet set);
// The PETSCII code that shows a character in that set. In the upper-case set a small letter counts as a capital.
[[nodiscard]] std::optional<Byte> petscii_of(char32_t character, CharacterSet set);

} // namespace typein::c64
