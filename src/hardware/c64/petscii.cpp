#include "hardware/c64/petscii.hpp"

#include <string_view>

#include "core/characters.hpp"

namespace typein::c64 {
namespace {

constexpr std::size_t set_size = 128;

// By screen code.
constexpr std::u32string_view upper_case =
    U"@ABCDEFGHIJKLMNOPQRSTUVWXYZ[£]↑←"
    U" !\"#$%&'()*+,-./0123456789:;<=>?"
    U"─♠🭲🭸🭷🭶🭺🭱🭴╮╰╯🭼╲╱🭽🭾●🭻♥🭰╭╳○♣🭵♦┼🮌│π◥"
    U"\u00A0▌▄▔▁▏▒▕🮏◤🮇├▗└┐▂┌┴┬┤▎▍🮈🮂🮃▃🭿▖▝┘▘▚";
constexpr std::u32string_view lower_case =
    U"@abcdefghijklmnopqrstuvwxyz[£]↑←"
    U" !\"#$%&'()*+,-./0123456789:;<=>?"
    U"─ABCDEFGHIJKLMNOPQRSTUVWXYZ┼🮌│🮖🮘"
    U"\u00A0▌▄▔▁▏▒▕🮏🮙🮇├▗└┐▂┌┴┬┤▎▍🮈🮂🮃▃✓▖▝┘▘▚";
static_assert(upper_case.size() == set_size && lower_case.size() == set_size);

// Published tables differ over these.
constexpr std::u32string_view variants = U"━┃•◆🮕✔";
constexpr std::u32string_view usual_forms = U"─│●♦🮖✓";

constexpr std::u32string_view characters_in(CharacterSet set) {
  return set == CharacterSet::UpperCase ? upper_case : lower_case;
}

} // namespace

char32_t character_of(Byte screen_code, CharacterSet set) { return characters_in(set)[screen_code % set_size]; }

std::optional<Byte> petscii_of(char32_t character, CharacterSet set) {
  if (const auto at = variants.find(character); at != std::u32string_view::npos) character = usual_forms[at];
  if (set == CharacterSet::UpperCase) character = capital_of(character);
  const std::size_t code = characters_in(set).find(character);
  if (code == std::u32string_view::npos) return std::nullopt;
  if (character == U'π') return 255; // 222 shows it too, but only this one is BASIC's constant.
  if (code < 32 || code >= 96) return low_byte(code + 64);
  return low_byte(code < 64 ? code : code + 128);
}

} // namespace typein::c64
