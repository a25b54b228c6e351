#include "hardware/atari/font.hpp"

#include "hardware/atari/atascii.hpp"
#include "hardware/bold_font.hpp"

namespace typein::atari {

const Glyph &shape_of(Byte screen_code) {
  static const auto shapes = [] {
    std::array<Glyph, font_characters> drawn{};
    for (Byte code = 0; Glyph & shape : drawn) {
      const char32_t character = character_of(atascii_of(code++));
      shape = bold_glyph_of(character == U'▔' ? U'🮂' : character); // The bar is as thick as the other three.
    }
    return drawn;
  }();
  return shapes[screen_code % font_characters];
}

} // namespace typein::atari
