#pragma once

#include <optional>

#include "core/bytes.hpp"

namespace typein::spectrum {

inline constexpr Byte newline = 13;
inline constexpr Byte first_block = 128;
inline constexpr Byte first_udg = 144;
inline constexpr Byte first_keyword = 165;

// What a code shows: unknown_glyph for a control code or keyword, and a circled letter for a user graphic.
[[nodiscard]] char32_t character_of(Byte code);
[[nodiscard]] std::optional<Byte> code_of(char32_t character);

} // namespace typein::spectrum
