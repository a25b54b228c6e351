#include "core/unicode.hpp"

#include <utf8cpp/utf8.h>

namespace typein {

std::string to_utf8(std::u32string_view text) { return utf8::utf32to8(text); }

std::u32string from_utf8(std::string_view text) { return utf8::utf8to32(utf8::replace_invalid(text)); }

std::string lower_case(std::string text) {
  for (char &character : text)
    if (character >= 'A' && character <= 'Z') character = static_cast<char>(character - 'A' + 'a');
  return text;
}

} // namespace typein
