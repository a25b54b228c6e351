#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "basic/dialects/sinclair/line_entry.hpp"
#include "listing/spelled.hpp"
#include "listing/text/scanner.hpp"

namespace typein::listing {

// Reads all of a machine's spellings at once, as they do not clash.
[[nodiscard]] std::variant<Spelled<sinclair::Typed>, Fault> spell(sinclair::Model model, std::u32string_view text);

// The Spectrum's colour and position codes run from INK to TAB.
namespace control_code {
inline constexpr int ink = 16;
inline constexpr int inverse = 20;
inline constexpr int at = 22;
inline constexpr int tab = 23;
} // namespace control_code

// The codes that the escape at the scanner stands for. They may be out of a byte's range, as written. If there are
// none it is no escape, and the scanner may have been left anywhere.
using Codes = std::vector<int>;
[[nodiscard]] Codes take_zx81_escape(Scanner &scanner);
[[nodiscard]] Codes take_spectrum_escape(Scanner &scanner);

// The two parts of zmakebas's spelling that both machines have. Each follows a backslash, and leaves the scanner
// where it was if it finds nothing.

// {65} or {0x41}.
[[nodiscard]] std::optional<int> take_braced_code(Scanner &scanner);
// A block drawn as its left and right halves, each one of space ' . : and given as the Unicode character.
[[nodiscard]] std::optional<char32_t> take_drawn_block(Scanner &scanner);
// And back again.
[[nodiscard]] std::string drawing_of(char32_t block);

// What follows the backslash for the ZX81's three greys, and then for their inverses.
inline constexpr std::array<std::u32string_view, 6> zxtext2p_greys{U"##", U",,", U"~~", U"@@", U";;", U"!!"};

} // namespace typein::listing
