#include "hardware/raster.hpp"

namespace typein {

Picture CellLayout::blank_picture(std::span<const Rgb> palette) const {
  const int width = columns * cell_size + 2 * left;
  const int height = rows * cell_size + 2 * top;
  const int area = width * height;
  return {.width = width, .height = height, .pixels = Bytes(static_cast<std::size_t>(area)), .palette = palette};
}

TextGrid CellLayout::blank_grid() const {
  return {.columns = columns, .rows = rows, .left = left, .top = top, .cells = {}};
}

void CellLayout::draw_cell(Picture &picture, int row, int column, const Glyph &shape, Byte ink, Byte paper) const {
  int start = (top + row * cell_size) * picture.width + left + column * cell_size;
  for (const Byte bits : shape) {
    Byte *const pixels = picture.pixels.data() + start;
    for (int x = 0; x < cell_size; ++x) pixels[x] = (bits & 0x80 >> x) != 0 ? ink : paper;
    start += picture.width;
  }
}

Glyph block_glyph(bool top_left, bool top_right, bool bottom_left, bool bottom_right) {
  const auto half = [](bool left, bool right) { return low_byte((left ? 0xF0 : 0) | (right ? 0x0F : 0)); };
  const Byte upper = half(top_left, top_right);
  const Byte lower = half(bottom_left, bottom_right);
  return {upper, upper, upper, upper, lower, lower, lower, lower};
}

} // namespace typein
