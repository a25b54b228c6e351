#pragma once

#include <optional>

#include "core/bytes.hpp"

namespace typein::atari {

inline constexpr Byte end_of_line = 155;
inline constexpr Byte inverse_bit = 0x80;

// The screen has the first three groups of 32 characters in another order. Both ways keep the inverse bit.
[[nodiscard]] constexpr Byte screen_code_of(Byte atascii) {
  const int group = atascii >> 5 & 3;
  return low_byte(group == 3 ? atascii : group == 0 ? atascii + 64 : atascii - 32);
}
[[nodiscard]] constexpr Byte atascii_of(Byte screen_code) {
  const int group = screen_code >> 5 & 3;
  return low_byte(group == 3 ? screen_code : group == 2 ? screen_code - 64 : screen_code + 32);
}

// The Unicode character that an ATASCII code looks like. The inverse bit is ignored.
[[nodiscard]] char32_t character_of(Byte atascii);
// The way back. It also takes printable ASCII at its own value (`}` clears the screen), and U+E000 to U+E0FF, where
// Atari fonts keep all 256 codes.
[[nodiscard]] std::optional<Byte> atascii_for(char32_t character);

} // namespace typein::atari
