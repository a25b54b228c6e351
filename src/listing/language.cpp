#include "listing/language.hpp"

#include "core/characters.hpp"
#include "core/contains.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace typein::listing {

// The brackets and signs that some keywords end with are left to the editor.
void Language::add_keyword(std::string_view spelling) {
  const std::u32string word = from_utf8(trimmed_right(spelling, " #(=-"));
  if (word.size() > 1 && is_letter(word.front()) && !contains(keywords, word)) keywords.push_back(word);
}

} // namespace typein::listing
