#include "listing/text/prose.hpp"

#include <algorithm>

#include "core/characters.hpp"
#include "listing/text/scanner.hpp"

namespace typein::listing {
namespace {

bool is_wording(char32_t c) { return is_letter(c) || is_one_of(c, U" .,:'!?"); }

bool starts_as_sentence(std::u32string_view text) {
  return text.size() > 1 && is_capital(text[0]) && is_small(text[1]);
}

} // namespace

bool reads_as_sentence(std::u32string_view text) {
  return starts_as_sentence(text) && std::ranges::all_of(text, is_wording);
}

bool reads_as_heading(std::u32string_view text) {
  Scanner scanner(text);
  if (!scanner.take_number()) return false;
  if (scanner.take(U". ") || scanner.take(U") ")) return true;
  const auto rest = scanner.rest();
  if (rest.find_first_of(U"=\"$;") != std::u32string_view::npos) return false;
  if (scanner.take(U"-")) return is_letter(scanner.peek());
  if (scanner.take(U" ")) return starts_as_sentence(scanner.rest());
  constexpr std::size_t longest_suffix = 2; // As in 16K and 1st.
  return is_letter(scanner.peek()) && rest.find(U' ') <= longest_suffix;
}

std::u32string_view after_garbled_number(std::u32string_view text) {
  constexpr std::size_t longest = 6;
  const auto word = text.substr(0, text.find(U' '));
  const auto could_be_digit = [](char32_t c) { return !is_letter(c) || is_one_of(c, U"lIOoSB"); };
  const bool garbled = word.size() <= longest && !word.ends_with(U':') && std::ranges::any_of(word, is_digit) &&
                       std::ranges::all_of(word, could_be_digit);
  return garbled ? text.substr(word.size()) : std::u32string_view();
}

} // namespace typein::listing
