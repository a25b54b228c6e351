#include <array>

#include "hardware/spectrum/charset.hpp"
#include "listing/sinclair/spelling.hpp"

namespace typein::listing {
namespace {

using namespace control_code;

constexpr int copyright = 127;
constexpr std::u32string_view graphic_letters = U"ABCDEFGHIJKLMNOPQRSTU";

// BASin's {i2p6b1f0} and {vi} or {vn}, after the brace.
Codes take_basin_colours(Scanner &scanner) {
  Codes codes;
  while (!scanner.take(U"}")) {
    const auto control = scanner.take_one_of(U"ipfbv"); // In the order of their codes.
    if (!control) return {};
    const auto value = ink + *control == inverse ? scanner.take_one_of(U"ni") : scanner.take_number(10, 1, 1);
    if (!value) return {};
    codes.insert(codes.end(), {ink + *control, *value});
  }
  return codes;
}

// The spellings of zmakebas and BASin.
Codes take_after_backslash(Scanner &scanner) {
  for (const auto letters : {graphic_letters, std::u32string_view(U"abcdefghijklmnopqrstu")})
    if (const auto letter = scanner.take_one_of(letters)) return {spectrum::first_udg + *letter};
  if (const auto block = take_drawn_block(scanner))
    return {*block == U' ' ? spectrum::first_block : spectrum::code_of(*block).value_or(0)};
  if (const auto code = take_braced_code(scanner)) return {*code};
  switch (const char32_t character = scanner.take()) {
  case U'*': return {copyright};
  case U'\\':
  case U'@':
  case U'`': return {static_cast<int>(character)};
  case U'{': return take_basin_colours(scanner);
  case U'#':
    if (const auto code = scanner.take_number(10, 3, 3)) return {*code};
    return {};
  default: return {};
  }
}

// INK 2 or AT 5,6.
Codes take_control(Scanner &scanner) {
  constexpr std::array<std::u32string_view, 8> names{U"INK ",     U"PAPER ", U"FLASH ", U"BRIGHT ",
                                                     U"INVERSE ", U"OVER ",  U"AT ",    U"TAB "};
  int control = ink;
  for (const auto name : names) {
    if (scanner.take(name)) break;
    ++control;
  }
  const auto value = scanner.take_number();
  if (control > tab || !value) return {};
  if (control == tab) return {tab, low_byte(*value), *value >> 8};
  if (control != at) return {control, *value};
  const auto column = scanner.take(U",") ? scanner.take_number() : std::nullopt;
  return column ? Codes{at, *value, *column} : Codes();
}

// What bas2tap has between braces.
Codes take_braced(Scanner &scanner) {
  const auto rest = scanner.rest();
  if (scanner.take(U"(C)")) return {copyright};
  if (const auto shifted = scanner.take_one_of(U"-+")) { // A block, by the key that gives it in graphics mode.
    const auto key = scanner.take_one_of(U"81234567");
    return key ? Codes{spectrum::first_block + (*key ^ (*shifted * 15))} : Codes();
  }
  if (rest.size() > 1 && rest[1] == U'}') {
    const auto letter = scanner.take_one_of(graphic_letters);
    return letter ? Codes{spectrum::first_udg + *letter} : Codes();
  }
  if (rest.substr(0, 3).find_first_not_of(U"0123456789ABCDEF") == 2) return {scanner.take_number(16).value_or(0)};
  return take_control(scanner);
}

} // namespace

Codes take_spectrum_escape(Scanner &scanner) {
  constexpr char32_t first_small_circled = U'ⓐ';
  const char32_t character = scanner.take();
  if (character == U'\\') return take_after_backslash(scanner);
  if (character >= first_small_circled && character <= U'ⓤ')
    return {spectrum::first_udg + static_cast<int>(character - first_small_circled)};
  if (character != U'{') return {};
  Codes codes = take_braced(scanner);
  return scanner.take(U"}") ? codes : Codes();
}

} // namespace typein::listing
