#pragma once

#include "core/screen.hpp"
#include "hardware/font.hpp"

namespace typein {

// A screen of character cells inside a border.
struct CellLayout {
  int columns = 0;
  int rows = 0;
  int left = 0;
  int top = 0;

  [[nodiscard]] Picture blank_picture(std::span<const Rgb> palette) const;
  [[nodiscard]] TextGrid blank_grid() const;
  void draw_cell(Picture &picture, int row, int column, const Glyph &shape, Byte ink, Byte paper) const;
};

// A block graphic, from which of its four quarters are set.
[[nodiscard]] Glyph block_glyph(bool top_left, bool top_right, bool bottom_left, bool bottom_right);

} // namespace typein
