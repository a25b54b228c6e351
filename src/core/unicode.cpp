#include "core/unicode.hpp"

#include <utf8cpp/utf8.h>

#include "core/characters.hpp"

namespace typein {
namespace {

template <class Text> Text each_through(char32_t (&change)(char32_t), Text text) {
  for (auto &each : text) each = static_cast<typename Text::value_type>(change(static_cast<char32_t>(each)));
  return text;
}

} // namespace

std::string to_utf8(std::u32string_view text) { return utf8::utf32to8(text); }

std::u32string from_utf8(std::string_view text) {
  if (!utf8::is_valid(text)) return from_utf8(utf8::replace_invalid(text));
  // Growing it as it is filled would take up to three times the memory.
  std::u32string characters(static_cast<std::size_t>(utf8::unchecked::distance(text.begin(), text.end())), U'\0');
  utf8::unchecked::utf8to32(text.begin(), text.end(), characters.begin());
  return characters;
}

std::string lower_case(std::string text) { return each_through(small_of, std::move(text)); }
std::string upper_case(std::string text) { return each_through(capital_of, std::move(text)); }
std::u32string upper_case(std::u32string text) { return each_through(capital_of, std::move(text)); }

} // namespace typein
