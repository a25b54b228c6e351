#include "listing/commodore/key_names.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <unordered_map>

#include <fmt/core.h>

#include "core/characters.hpp"
#include "core/contains.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "hardware/c64/petscii.hpp"
#include "listing/text/scanner.hpp"

namespace typein::listing::cbm {
namespace {

constexpr int shift_bit = 128;
constexpr int max_count = 255; // The longest string.
constexpr auto nowhere = std::u32string_view::npos;

struct NamedCode {
  Byte code;
  std::u32string_view names; // As key_in() leaves them, with spaces between. petcat's comes first.
};

// clang-format off
constexpr std::array<NamedCode, 49> named_codes{{
    {147, U"CLR CLEAR CLS CLRHOME"}, {19, U"HOME HOM"},
    {17, U"DOWN DN DWN"}, {145, U"UP"}, {29, U"RGHT RIGHT RT"}, {157, U"LEFT LFT LF"},
    {18, U"RVON RVS RVSON RVRSON REVON REVERSE REVERSEON"},
    {146, U"RVOF OFF RVOFF RVSOFF RVRSOFF REVOFF REVERSEOFF"},
    {20, U"DEL DELETE"}, {148, U"INST INS INSERT"},
    {13, U"RETURN CR"}, {141, U"SRET"}, {3, U"STOP RUNSTOP"}, {27, U"ESC"}, {0, U"NULL"},
    {14, U"SWLC LOWERCASE"}, {142, U"SWUC UPPERCASE"}, {8, U"DISH"}, {9, U"ENSH"},
    {133, U"F1"}, {137, U"F2"}, {134, U"F3"}, {138, U"F4"},
    {135, U"F5"}, {139, U"F6"}, {136, U"F7"}, {140, U"F8"},
    {144, U"BLK BLACK"}, {5, U"WHT WHITE"}, {28, U"RED"}, {159, U"CYN CYAN"},
    {156, U"PUR PURPLE"}, {30, U"GRN GREEN"}, {31, U"BLU BLUE"}, {158, U"YEL YELLOW"},
    {129, U"ORNG ORANGE"}, {149, U"BRN BROWN"}, {150, U"LRED PINK LTRED LIGRED LIGHTRED"},
    {151, U"GRY1 GRAY1 GREY1 DARKGRAY DARKGREY DKGRAY DKGREY"},
    {152, U"GRY2 GRAY2 GREY2 GRAY GREY MEDGRAY MEDGREY"},
    {153, U"LGRN LGREEN LTGREEN LIGGREEN LIGHTGREEN"}, {154, U"LBLU LBLUE LTBLUE LIGBLUE LIGHTBLUE"},
    {155, U"GRY3 GRAY3 GREY3 LTGRAY LTGREY LIGHTGRAY LIGHTGREY"},
    {' ', U"SPACE SPC"}, {'*', U"ASTERISK"}, {92, U"POUND"},
    {94, U"UPARROW ARROWUP"}, {95, U"LEFTARROW ARROWLEFT BACKARROW"}, {255, U"PI"},
}};
// clang-format on

// By the digit keys that give them: 1 to 8 with CTRL and with the Commodore key, and 9 and 0 with CTRL.
constexpr std::array<Byte, 10> control_digits{146, 144, 5, 28, 159, 156, 30, 31, 158, 18};
constexpr std::array<Byte, 8> commodore_digits{129, 149, 150, 151, 152, 153, 154, 155};

// Tools differ over case, spaces, hyphens and full stops.
std::u32string key_in(std::u32string_view name) {
  std::u32string key;
  for (const char32_t character : name)
    if (!is_one_of(character, U" -./")) key += capital_of(character);
  return key;
}

std::optional<Byte> code_named(std::u32string_view name) {
  std::u32string key = key_in(name);
  for (const std::u32string_view cursor : {U"CRSR", U"CURSOR"})
    if (key.starts_with(cursor)) key.erase(0, cursor.size());
  static const auto codes = [] {
    std::unordered_map<std::u32string_view, Byte> by_name;
    for (const auto &[code, names] : named_codes)
      for (const std::u32string_view each : split(names, U' ')) by_name.emplace(each, code);
    return by_name;
  }();
  const auto found = codes.find(key);
  return found == codes.end() ? std::nullopt : std::optional(found->second);
}

// What the key gives on its own.
std::optional<Byte> code_of_cap(std::u32string_view name) {
  return name.size() == 1 ? code_of(name.front(), Capitals::Plain) : code_named(name);
}

// The graphics from 160 to 223, by the key that has each on its right or left front. A full stop marks the others.
std::optional<Byte> graphic_on(Byte key, std::string_view keys) {
  constexpr std::size_t first_graphic = 160;
  const std::size_t index = key == '.' ? nowhere : keys.find(static_cast<char>(key));
  return index == nowhere ? std::nullopt : std::optional(low_byte(first_graphic + index));
}

std::optional<Byte> with_shift(Byte key) {
  if (c64::is_control(key)) return key | shift_bit;
  return graphic_on(key, " ........\\................@.....*ABCDEFGHIJKLMNOPQRSTUVWXYZ+.-^.");
}

std::optional<Byte> with_commodore(Byte key) {
  if (key >= '1' && key <= '8') return commodore_digits.at(key - '1');
  return graphic_on(key, " KIT@G+M\\.NQDZSPAERWHJLYUO.FCXVB............................-.^*");
}

std::optional<Byte> with_control(Byte key) {
  if (is_digit(key)) return control_digits.at(key - '0');
  return key >= '@' && key <= '^' ? std::optional<Byte>(key - '@') : std::nullopt;
}

struct Modifier {
  std::array<std::u32string_view, 5> names;
  std::optional<Byte> (*apply)(Byte);
};

constexpr std::array modifiers{
    Modifier{{U"SHIFT", U"SHFT", U"SH", U"S", U"SHIFTED"}, with_shift},
    Modifier{{U"CBM", U"CM", U"C", U"CMDR", U"COMD"}, with_commodore},
    Modifier{{U"CTRL", U"CT", U"CTL", U"CNTRL", U"CONTROL"}, with_control},
};

std::optional<Byte> code_of_key(std::u32string_view name) {
  if (const auto code = code_named(name)) return code;
  const std::size_t gap = name.find_first_of(U" -");
  const auto cap = gap == nowhere ? std::nullopt : code_of_cap(name.substr(gap + 1));
  if (!cap) return std::nullopt;
  for (const auto &[names, apply] : modifiers)
    if (contains(names, key_in(name.substr(0, gap)))) return apply(*cap);
  return std::nullopt;
}

std::optional<Byte> code_in_digits(std::u32string_view text) {
  Scanner scanner(text);
  const auto code = scanner.take_number(scanner.take(U"$") ? 16 : 10);
  return code && *code == low_byte(*code) && scanner.at_end() ? std::optional(low_byte(*code)) : std::nullopt;
}

using Lookup = std::function<std::optional<Byte>(std::u32string_view)>;

Bytes repeated(std::optional<Byte> code, std::optional<int> count) {
  return code && count && *count <= max_count ? Bytes(static_cast<std::size_t>(*count), *code) : Bytes();
}

// 3 DOWN, 3DOWN or 3 DOWNS.
Bytes counted_before(std::u32string_view text, const Lookup &look_up) {
  Scanner scanner(text);
  const auto count = scanner.take_number();
  scanner.skip_spaces();
  const auto name = scanner.rest();
  if (!count || name.empty()) return {};
  const bool plural = !look_up(name) && capital_of(name.back()) == U'S';
  return repeated(look_up(name.substr(0, name.size() - (plural ? 1 : 0))), count);
}

// DOWN*3, DOWN:3 or DOWN3.
Bytes counted_after(std::u32string_view text, const Lookup &look_up) {
  const std::size_t digits = text.find_last_not_of(U"0123456789") + 1;
  auto name = text.substr(0, digits);
  if (name.size() < 2) return {};
  if (name.ends_with(U'*') || name.ends_with(U':')) name.remove_suffix(1);
  return repeated(look_up(name), Scanner(text.substr(digits)).take_number());
}

Bytes with_count(std::u32string_view text, const Lookup &look_up) {
  if (const auto code = look_up(text)) return {*code};
  const Bytes codes = counted_after(text, look_up);
  return codes.empty() ? counted_before(text, look_up) : codes;
}

} // namespace

std::optional<Byte> code_of(char32_t character, Capitals capitals) {
  switch (character) {
  case U'\a': return low_byte(character); // Listings from the days of the teletype ring its bell. Here it does nothing.
  case U'\\': character = U'£'; break;
  case U'^': character = U'↑'; break;
  case U'_': character = U'←'; break;
  case U'~': character = U'π'; break;
  case U'|': character = U'│'; break;
  default: break;
  }
  if (is_capital(character) && capitals == Capitals::Shifted) return low_byte(character | shift_bit);
  const auto code = c64::petscii_of(character, c64::CharacterSet::UpperCase);
  return code ? code : c64::petscii_of(character, c64::CharacterSet::LowerCase);
}

std::string name_of(Byte code) {
  if (const auto *const named = std::ranges::find(named_codes, code, &NamedCode::code); named != named_codes.end())
    return lower_case(to_utf8(split(named->names, U' ').front()));
  for (Byte key = '*'; key <= 'Z' && !c64::is_control(code); ++key) {
    if (with_shift(key) == code) return fmt::format("SHIFT-{:c}", key);
    if (with_commodore(key) == code) return fmt::format("CBM-{:c}", key);
  }
  return fmt::format("${:02x}", code);
}

Bytes codes_of_keys(std::u32string_view names) {
  Bytes all;
  for (const std::u32string_view name : split(names, U',')) {
    const Bytes codes = with_count(trimmed_left(name), code_of_key);
    if (codes.empty()) return {};
    append(all, codes);
  }
  return all;
}

Bytes codes_in_braces(std::u32string_view text, Capitals capitals) {
  if (const auto code = code_in_digits(text)) return {*code};
  if (std::ranges::all_of(text, is_digit)) return {};
  if (Bytes codes = codes_of_keys(text); !codes.empty()) return codes;
  return with_count(text, [capitals](std::u32string_view name) {
    return name.size() == 1 ? code_of(name.front(), capitals) : code_in_digits(name);
  });
}

Bytes codes_of_commodore_key(std::u32string_view text) {
  return with_count(text, [](std::u32string_view name) {
    const auto cap = code_of_cap(name);
    return cap ? with_commodore(*cap) : std::nullopt;
  });
}

} // namespace typein::listing::cbm
