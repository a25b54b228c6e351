#include "hosts/play/text_screen.hpp"

#include "hardware/font.hpp"
#include "hosts/play/geometry.hpp"

namespace typein::hosts {
namespace {

constexpr std::array<Rgb, 8> tints{{
    {0x12, 0x12, 0x1C},
    {0x30, 0x30, 0x44},
    {0xA8, 0xA8, 0xB4},
    {0xFF, 0xFF, 0xFF},
    {0xFF, 0x5F, 0x5F},
    {0xFF, 0xD7, 0x5F},
    {0x5F, 0xD7, 0x5F},
    {0x5F, 0xD7, 0xFF},
}};

Glyph shape_of(char32_t character) {
  const std::size_t quarters = quarter_blocks.find(character);
  if (quarters == std::u32string_view::npos) return glyph_of(character);
  Glyph shape;
  for (std::size_t row = 0; row < shape.size(); ++row) {
    const std::size_t pair = row < shape.size() / 2 ? quarters : quarters >> 2U;
    shape[row] = low_byte((pair & 1U) * 0xF0 + (pair >> 1U & 1U) * 0x0F);
  }
  return shape;
}

} // namespace

TextScreen::TextScreen(int columns, int rows, int border, Tint paper, int leading)
    : row_pitch_(cell_size + leading), grid_{columns, rows, border, border, true, {}} {
  picture_ = {columns * cell_size + 2 * border, rows * row_pitch_ - leading + 2 * border, {}, tints};
  const auto colour = static_cast<Byte>(paper);
  grid_.cells.assign(flat_index(0, rows, columns), {U' ', colour, colour});
  picture_.pixels.assign(flat_index(0, picture_.height, picture_.width), colour);
}

void TextScreen::write(int column, int row, std::u32string_view text, Tint ink, Tint paper) {
  if (row < 0 || row >= grid_.rows) return;
  for (const char32_t character : text) {
    if (column >= grid_.columns) return;
    const bool is_known = character == U' ' || shape_of(character) != Glyph{};
    const Cell cell{is_known ? character : U'?', static_cast<Byte>(ink), static_cast<Byte>(paper)};
    grid_.cells[flat_index(column, row, grid_.columns)] = cell;
    int y = grid_.top + row * row_pitch_;
    for (const Byte bits : shape_of(cell.glyph)) {
      const std::size_t first = flat_index(grid_.left + column * cell_size, y++, picture_.width);
      for (unsigned x = 0; x < cell_size; ++x) picture_.pixels[first + x] = bits & 0x80U >> x ? cell.ink : cell.paper;
    }
    ++column;
  }
}

} // namespace typein::hosts
