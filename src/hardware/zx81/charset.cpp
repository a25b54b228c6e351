#include "hardware/zx81/charset.hpp"

#include <array>
#include <string_view>

#include "core/characters.hpp"

namespace typein::zx81 {
namespace {

constexpr std::u32string_view characters =
    U" ▘▝▀▖▌▞▛▒\U0001FB8F\U0001FB8E\"£$:?()><=+-*/;,.0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::u32string_view inverse_graphics = U"█▟▙▄▜▐▚▗\U0001FB90\U0001FB91\U0001FB92";

constexpr std::optional<Byte> search_for(char32_t character) {
  character = capital_of(character);
  if (const auto at = characters.find(character); at != std::u32string_view::npos) return low_byte(at);
  if (const auto at = inverse_graphics.find(character); at != std::u32string_view::npos)
    return low_byte(at | inverse_bit);
  return std::nullopt;
}

// Every digit that is printed comes through here.
constexpr auto ascii_codes = [] {
  std::array<std::optional<Byte>, 128> codes{};
  for (char32_t character = 0; character < codes.size(); ++character) codes[character] = search_for(character);
  return codes;
}();

} // namespace

char32_t character_of(Byte code) { return characters[code & 63U]; }

std::optional<Byte> code_of(char32_t character) {
  return character < ascii_codes.size() ? ascii_codes[character] : search_for(character);
}

} // namespace typein::zx81
