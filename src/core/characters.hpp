#pragma once

#include <string_view>

#include "core/key.hpp"
#include "core/numerals.hpp"

namespace typein {

// Only A to Z count as letters.
[[nodiscard]] constexpr bool is_small(char32_t c) { return c >= U'a' && c <= U'z'; }
[[nodiscard]] constexpr bool is_letter(char32_t c) { return is_capital(c) || is_small(c); }
[[nodiscard]] constexpr bool is_alphanumeric(char32_t c) { return is_letter(c) || is_digit(c); }
[[nodiscard]] constexpr char32_t small_of(char32_t c) { return is_capital(c) ? c - U'A' + U'a' : c; }
[[nodiscard]] constexpr char32_t capital_of(char32_t c) { return is_small(c) ? c - U'a' + U'A' : c; }

[[nodiscard]] constexpr bool is_one_of(char32_t c, std::u32string_view choices) {
  return choices.find(c) != std::u32string_view::npos;
}

} // namespace typein
