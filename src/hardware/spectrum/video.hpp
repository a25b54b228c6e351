#pragma once

#include <deque>
#include <optional>

#include "core/screen.hpp"
#include "hardware/clock.hpp"
#include "hardware/font.hpp"
#include "hardware/memory.hpp"

namespace typein::spectrum {

inline constexpr int columns = 32;
inline constexpr int rows = 24;
inline constexpr int bitmap_address = 16'384;
inline constexpr int attributes_address = 22'528;
inline constexpr int screen_length = 6912;
inline constexpr int scan_line_step = 256; // From one pixel row of a cell to the next.

inline constexpr int ink_bits = 0x07;
inline constexpr int paper_bits = 0x38;
inline constexpr int bright_bit = 0x40;
inline constexpr int flash_bit = 0x80;

// The top byte of a cell. The screen is stored in thirds.
[[nodiscard]] constexpr int cell_address(int row, int column) {
  return bitmap_address | (row & 0x18) << 8 | (((row & 7) << 5) ^ column);
}
// The attribute that colours a byte of the bitmap.
[[nodiscard]] constexpr int attribute_address(int bitmap_byte) {
  return attributes_address | (bitmap_byte >> 3 & 0x300) | (bitmap_byte & 0xFF);
}

[[nodiscard]] Glyph cell_shape(const Memory &memory, int address);
// The shape of codes 128 to 143.
[[nodiscard]] Glyph block_shape(Byte code);
// The first code from 32 to 127 that has this shape or its inverse, in a font that starts at the space.
[[nodiscard]] std::optional<Byte> match_font(const Memory &memory, int font, const Glyph &shape);

// Turns memory and the border colour into a picture or text.
class Video {
public:
  void set_border(Cycles now, int colour);

  [[nodiscard]] Picture draw_picture(const Memory &memory, Cycles now) const;
  // There is no text in memory, so cells are matched against Typein's font and then the program's own.
  [[nodiscard]] static TextGrid read_text(const Memory &memory, Cycles now, int program_font);

private:
  struct BorderChange {
    Cycles time;
    Byte colour;
  };

  [[nodiscard]] Byte border_of_line(int y, Cycles now) const;

  std::deque<BorderChange> border_{{0, 7}}; // The last frame's worth, and the one before.
};

} // namespace typein::spectrum
