#pragma once

#include "hardware/c64/graphics.hpp"

namespace typein::c64 {

// Raster lines of one frame on which a sprite is drawn, with nothing changing meanwhile.
struct SpriteRun {
  int sprite;
  int top;
  int bottom;         // The line after the last.
  int first_half_row; // A tall sprite moves on by half a row a line, and another by two halves.
  int step;

  [[nodiscard]] int row_on(int line) const { return (first_half_row + (line - top) * step) / 2; }
};

// Both are exact to the pixel, and quick for a sprite that is near nothing.
[[nodiscard]] bool hits_background(const Graphics &graphics, const SpriteRun &run);
[[nodiscard]] bool hit_each_other(const Graphics &graphics, const SpriteRun &one, const SpriteRun &other);

} // namespace typein::c64
