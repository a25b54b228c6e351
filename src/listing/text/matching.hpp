#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "core/characters.hpp"

namespace typein::listing {

// What can be seen in the text of any BASIC. Words are given in capitals, and match in any case.

[[nodiscard]] constexpr bool is_in_name(char32_t c) { return is_alphanumeric(c) || c == U'_'; }

[[nodiscard]] constexpr bool has_odd_quotes(std::u32string_view text) {
  return std::ranges::count(text, U'"') % 2 == 1;
}

[[nodiscard]] constexpr bool starts_with_word(std::u32string_view text, std::u32string_view word) {
  return std::ranges::equal(text.substr(0, word.size()), word, {}, capital_of);
}

using WordList = std::initializer_list<std::u32string_view>;
[[nodiscard]] bool starts_with_any(std::u32string_view text, WordList words);
[[nodiscard]] bool ends_with_any(std::u32string_view text, WordList words);
// With a keyword that comes only in the middle of a statement.
[[nodiscard]] bool starts_with_infix(std::u32string_view text);

} // namespace typein::listing
