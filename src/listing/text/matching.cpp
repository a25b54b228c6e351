#include "listing/text/matching.hpp"

namespace typein::listing {

bool starts_with_any(std::u32string_view text, WordList words) {
  return std::ranges::any_of(words, [text](std::u32string_view word) { return starts_with_word(text, word); });
}

bool ends_with_any(std::u32string_view text, WordList words) {
  return std::ranges::any_of(words, [text](std::u32string_view word) {
    return text.size() >= word.size() && starts_with_word(text.substr(text.size() - word.size()), word);
  });
}

bool starts_with_infix(std::u32string_view text) {
  return starts_with_any(text, {U"THEN", U"TO", U"STEP", U"AND", U"OR"});
}

} // namespace typein::listing
