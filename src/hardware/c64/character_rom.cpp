#include "hardware/c64/character_rom.hpp"

#include <algorithm>

#include "hardware/bold_font.hpp"

namespace typein::c64 {
namespace {

constexpr std::size_t set_size = 256;
constexpr std::size_t first_reversed = 128;

using Sets = std::array<std::array<Glyph, set_size>, 2>;

Sets draw_sets() {
  Sets sets{};
  for (const CharacterSet set : {CharacterSet::UpperCase, CharacterSet::LowerCase}) {
    auto &shapes = sets[static_cast<std::size_t>(set)];
    for (std::size_t code = 0; code < first_reversed; ++code) {
      shapes[code] = bold_glyph_of(character_of(low_byte(code), set));
      std::ranges::transform(shapes[code], shapes[code + first_reversed].begin(),
                             [](Byte row) { return low_byte(~row); });
    }
  }
  return sets;
}

} // namespace

const Glyph &shape_of(Byte screen_code, CharacterSet set) {
  static const Sets sets = draw_sets();
  return sets[static_cast<std::size_t>(set)][screen_code];
}

const Glyph &rom_shape_at(int address) {
  const auto set = (address & character_rom_size / 2) == 0 ? CharacterSet::UpperCase : CharacterSet::LowerCase;
  return shape_of(low_byte(address >> 3), set);
}

} // namespace typein::c64
