#include <array>

#include "core/characters.hpp"
#include "hardware/zx81/charset.hpp"
#include "listing/sinclair/spelling.hpp"

namespace typein::listing {
namespace {

constexpr int pound = 12;
constexpr int letter_a = 38;
constexpr int power = 216; // The ** token.
constexpr int screenful = 32 * 24;

// There are three greys and their inverses, which zxtext2p and zmakebas draw differently.
std::optional<int> take_grey(Scanner &scanner) {
  constexpr int first_grey = 8;
  using Greys = std::array<std::u32string_view, 6>;
  for (const Greys &greys : {zxtext2p_greys, Greys{U"!:", U"!.", U"!'", U"|:", U"|.", U"|'"}})
    for (int index = 0; const auto grey : greys) {
      if (scanner.take(grey)) return first_grey + index % 3 + index / 3 * zx81::inverse_bit;
      ++index;
    }
  return std::nullopt;
}

std::optional<int> take_after_backslash(Scanner &scanner) {
  if (const auto grey = take_grey(scanner)) return grey;
  if (scanner.take(U"\"")) return zx81::quote_image;
  if (scanner.take(U"\\")) return pound;
  if (scanner.take(U"@")) return pound | zx81::inverse_bit;
  if (const auto block = take_drawn_block(scanner)) return zx81::code_of(*block);
  if (const auto code = take_braced_code(scanner)) return code;
  if (const auto code = scanner.take_number(16, 2, 2)) return code;
  // zmakebas inverts a digit or a sign in this way. Letters are left out, as the Spectrum's user graphics.
  const char32_t character = scanner.take();
  const auto code = character == U' ' || is_letter(character) ? std::nullopt : zx81::code_of(character);
  return code ? std::optional(*code ^ zx81::inverse_bit) : std::nullopt;
}

// A character that the ZX81 knows by another spelling.
std::optional<int> take_substitute(Scanner &scanner) {
  constexpr char32_t first_inverse_letter = U'🅰';
  const char32_t character = scanner.take();
  switch (character) {
  case U'\\': return take_after_backslash(scanner);
  case U'#': return pound;
  case U'`': return zx81::quote_image;
  case U'^':
  case U'↑': return power;
  default: break;
  }
  if (character < first_inverse_letter || character > U'🆉') return std::nullopt;
  return (letter_a + static_cast<int>(character - first_inverse_letter)) | zx81::inverse_bit;
}

std::optional<int> take_inverted(Scanner &scanner) {
  const auto plain = zx81::code_of(scanner.peek());
  const auto substitute = take_substitute(scanner);
  if (plain) return *plain ^ zx81::inverse_bit;
  return substitute ? std::optional(*substitute ^ zx81::inverse_bit) : std::nullopt;
}

// [inv space x8], [inv TEXT] or [TEXT], after the bracket.
Codes take_bracketed(Scanner &scanner) {
  if (Scanner ahead = scanner; ahead.take_in_any_case(U"INV SPACE")) {
    const auto count = ahead.take_in_any_case(U" X") ? ahead.take_number() : 1;
    if (count && ahead.take(U"]")) {
      scanner = ahead;
      return *count <= screenful ? Codes(static_cast<std::size_t>(*count), zx81::inverse_bit) : Codes();
    }
  }
  scanner.take_in_any_case(U"INV ");
  Codes codes;
  while (!scanner.take(U"]")) {
    const auto code = scanner.at_end() ? std::nullopt : take_inverted(scanner);
    if (!code) return {};
    codes.push_back(*code);
  }
  return codes;
}

} // namespace

Codes take_zx81_escape(Scanner &scanner) {
  if (scanner.take(U"[")) return take_bracketed(scanner);
  const auto code = scanner.take(U"%") ? take_inverted(scanner) : take_substitute(scanner);
  return code ? Codes{*code} : Codes();
}

} // namespace typein::listing
