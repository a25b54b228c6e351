#include <array>

#include "hardware/zx81/charset.hpp"
#include "listing/sinclair/spelling.hpp"

namespace typein::listing {
namespace {

constexpr int pound = 12;
constexpr int letter_a = 38;
constexpr int power = 216; // The ** token.
constexpr int screenful = 32 * 24;

struct Spelling {
  std::u32string_view text;
  int code;
};

// Where one starts with another, the longer comes first.
constexpr std::array after_backslash{
    // The greys of zxtext2p.
    Spelling{U"##", 8},
    Spelling{U",,", 9},
    Spelling{U"~~", 10},
    Spelling{U"@@", 136},
    Spelling{U";;", 137},
    Spelling{U"!!", 138},
    // The greys of zmakebas.
    Spelling{U"!:", 8},
    Spelling{U"!.", 9},
    Spelling{U"!'", 10},
    Spelling{U"|:", 136},
    Spelling{U"|.", 137},
    Spelling{U"|'", 138},
    // Other characters.
    Spelling{U"\"", zx81::quote_image},
    Spelling{U"\\", pound},
    Spelling{U"@", pound | zx81::inverse_bit},
};

std::optional<int> take_after_backslash(Scanner &scanner) {
  for (const auto &[text, code] : after_backslash)
    if (scanner.take(text)) return code;
  if (const auto block = take_drawn_block(scanner)) return zx81::code_of(*block);
  if (const auto code = take_braced_code(scanner)) return code;
  return scanner.take_number(16, 2, 2);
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
