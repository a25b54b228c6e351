#pragma once

#include <optional>

#include "core/bytes.hpp"

namespace typein::zx81 {

inline constexpr Byte inverse_bit = 0x80;
inline constexpr Byte quote = 11;
inline constexpr Byte newline = 118;
inline constexpr Byte quote_image = 192; // A quote inside a string.

// What the low six bits of a code show, so without inverse video.
[[nodiscard]] char32_t character_of(Byte code);
// The code that shows this character, in inverse video if a block needs it. Small letters count as capitals.
[[nodiscard]] std::optional<Byte> code_of(char32_t character);

} // namespace typein::zx81
