#include "listing/atari/lister.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/numerals.hpp"
#include "core/unicode.hpp"
#include "hardware/atari/atascii.hpp"
#include "listing/atari/encoding.hpp"
#include "listing/atari/spelling.hpp"
#include "listing/text/matching.hpp"

namespace typein::listing::xl {
namespace {

constexpr bool is_inverse(Byte code) { return code >= atari::inverse_bit; }

char32_t character_for(Byte code) { return is_inverse(code) ? private_block + code : atari::character_of(code); }

// Tildes go around what is inverse, as in ["~SCORE~ 0"].
std::u32string extended(ByteView string) {
  std::u32string text = U"[\"";
  bool inverse = false;
  for (const Byte code : string) {
    const char32_t shown = atari::character_of(code);
    if (shown == U'\\' || shown == U'"' || code == atari::end_of_line) {
      text += code == '\\' ? U"\\\\" : from_utf8(fmt::format("\\{:02X}", code));
      continue;
    }
    if (std::exchange(inverse, is_inverse(code)) != inverse) text += U'~';
    text += shown;
  }
  return text + (inverse ? U"~\"]" : U"\"]");
}

// From its opening quote to its last, or to the end of the line.
std::size_t string_length(ByteView rest) {
  const auto closing = std::find(rest.begin() + 1, rest.end(), '"');
  return std::min(static_cast<std::size_t>(closing - rest.begin()) + 1, rest.size());
}

void append_plain(std::u32string &text, ByteView codes) {
  for (const Byte code : codes) text += character_for(code);
}

void append_string(std::u32string &text, ByteView quoted) {
  const bool is_closed = quoted.size() > 1 && quoted.back() == '"';
  const ByteView inside = quoted.subspan(1, quoted.size() - (is_closed ? 2 : 1));
  if (std::ranges::any_of(inside, [](Byte code) { return is_inverse(code) || code == '\\'; }))
    text += extended(inside);
  else
    append_plain(text, quoted);
}

} // namespace

std::u32string text_of(ByteView typed) {
  const std::u32string codes(typed.begin(), typed.end());
  std::u32string text;
  bool at_statement = true;
  for (std::size_t at = 0; at < typed.size();) {
    const auto rest = std::u32string_view(codes).substr(at);
    std::size_t length = 1;
    if (at_statement && takes_rest_of_line(rest)) {
      length = rest.size();
    } else if (rest.front() == U'"') {
      length = string_length(typed.subspan(at));
    } else if (starts_with_word(rest, U"THEN")) {
      length = std::u32string_view(U"THEN").size();
      at_statement = true;
    } else {
      at_statement = rest.front() == U':' || (at_statement && (rest.front() == U' ' || is_digit(rest.front())));
    }
    (rest.front() == U'"' ? append_string : append_plain)(text, typed.subspan(at, length));
    at += length;
  }
  if (text.ends_with(U'\\')) text.back() += private_block; // It would ask for the next row.
  return text;
}

} // namespace typein::listing::xl
