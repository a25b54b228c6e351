#include "listing/commodore/lister.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "basic/dialects/commodore/tokens.hpp"
#include "core/characters.hpp"
#include "core/unicode.hpp"
#include "hardware/c64/petscii.hpp"
#include "listing/commodore/key_names.hpp"

namespace typein::listing::cbm {
namespace {

using conversion::Document;
using conversion::Line;
namespace token = commodore::token;

constexpr Byte shift_bit = 128;

bool is_shifted_letter(Byte code) { return code >= shift_bit && is_capital(low_byte(code - shift_bit)); }

// A shifted letter stands for the rest of the first keyword that starts that way.
Bytes abbreviation_of(Byte keyword) {
  if (keyword == token::Print) return {'?'};
  Bytes spelled = commodore::spell_out({&keyword, 1});
  for (std::size_t length = 2; length < spelled.size(); ++length) {
    Bytes keys(spelled.begin(), spelled.begin() + static_cast<std::ptrdiff_t>(length));
    keys.back() |= shift_bit;
    if (is_shifted_letter(keys.back()) && commodore::crunch(keys) == Bytes{keyword}) return keys;
  }
  return spelled;
}

// A shifted letter before two plain ones is a capital, where elsewhere it is a graphic.
bool has_capitals(const Document &document) {
  constexpr int beyond_chance = 3;
  int capitals = 0;
  for (const Line &line : document.lines) {
    if (!line.typed.empty()) return true;
    const Bytes keys = keys_for(line.tokens, false);
    for (std::size_t at = 2; at < keys.size(); ++at)
      if (is_shifted_letter(keys[at - 2]) && is_capital(keys[at - 1]) && is_capital(keys[at])) ++capitals;
  }
  return capitals >= beyond_chance;
}

// Nothing for one that needs a name. Few fonts have the graphics beyond Unicode's first plane.
std::optional<char32_t> character_for(Byte code, Capitals capitals) {
  if (capitals == Capitals::Shifted && is_capital(code)) return small_of(code);
  if (capitals == Capitals::Shifted && is_shifted_letter(code)) return code - shift_bit;
  if (c64::is_control(code)) return std::nullopt;
  const char32_t shown = c64::character_of(c64::screen_code_of(code), c64::CharacterSet::UpperCase);
  if (shown > U'\uFFFF' || shown == U'\u00A0' || code_of(shown, capitals) != code) return std::nullopt;
  return shown == U'↑' ? U'^' : shown;
}

std::u32string text_of(ByteView keys, Capitals capitals) {
  constexpr std::size_t worth_counting = 3;
  constexpr std::size_t most_repeats = 255;
  std::u32string text;
  while (!keys.empty()) {
    const Byte code = keys.front();
    std::size_t count = 1;
    while (count < std::min(keys.size(), most_repeats) && keys[count] == code) ++count;
    const bool would_be_trimmed = code == ' ' && count == keys.size();
    if (const auto character = would_be_trimmed ? std::nullopt : character_for(code, capitals)) {
      text.append(count, *character);
    } else if (count >= worth_counting) {
      text += from_utf8(fmt::format("{{{} {}}}", count, name_of(code)));
    } else {
      text += from_utf8('{' + name_of(code) + '}');
      count = 1;
    }
    keys = keys.subspan(count);
  }
  return text;
}

} // namespace

Bytes keys_for(ByteView tokens, bool abbreviates) {
  Bytes keys;
  bool quoted = false;
  bool in_remark = false;
  for (const Byte code : tokens) {
    quoted = quoted != (code == '"');
    const bool is_keyword = !quoted && !in_remark && code >= token::End && code <= token::Go;
    if (is_keyword)
      append(keys, abbreviates ? abbreviation_of(code) : commodore::spell_out({&code, 1}));
    else
      keys.push_back(code);
    in_remark |= is_keyword && code == token::Rem;
  }
  return keys;
}

std::vector<conversion::ListedLine> list_lines(const Document &document) {
  const Capitals capitals = has_capitals(document) ? Capitals::Shifted : Capitals::Plain;
  return list_each(document, [capitals](const Line &line) {
    if (!line.typed.empty()) return conversion::ListedLine{line.number, text_of(line.typed, capitals)};
    return conversion::ListedLine{line.number,
                                  from_utf8(number_before(line)) + text_of(keys_for(line.tokens, false), capitals)};
  });
}

} // namespace typein::listing::cbm
