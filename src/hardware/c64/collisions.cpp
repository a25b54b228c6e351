#include "hardware/c64/collisions.hpp"

namespace typein::c64 {
namespace {

PixelMask pixels_on(const Graphics &graphics, const SpriteRun &run, int line) {
  const Strip strip = graphics.sprite_strip(run.sprite, run.row_on(line));
  return strip.high | strip.low;
}

// Whether the first touches the second, which starts somewhere along its width.
bool reaches(const Graphics &graphics, const SpriteRun &first, const SpriteRun &second) {
  const int top = std::max(first.top, second.top);
  const int bottom = std::min(first.bottom, second.bottom);
  if (top >= bottom) return false;
  const int offset = graphics.sprite_left(second.sprite) - graphics.sprite_left(first.sprite);
  const int distance = (offset + 2 * Graphics::line_width) % Graphics::line_width;
  if (distance >= graphics.sprite_width(first.sprite)) return false;
  for (int line = top; line < bottom; ++line)
    if ((pixels_on(graphics, first, line) << distance & pixels_on(graphics, second, line)) != 0) return true;
  return false;
}

} // namespace

bool hits_background(const Graphics &graphics, const SpriteRun &run) {
  const int left = graphics.sprite_left(run.sprite);
  const int width = graphics.sprite_width(run.sprite);
  if (graphics.is_blank(run.top, run.bottom, left, width)) return false;
  for (int line = run.top; line < run.bottom; ++line)
    if (const PixelMask pixels = pixels_on(graphics, run, line);
        pixels != 0 && (pixels & graphics.foreground(line, left, width)) != 0)
      return true;
  return false;
}

bool hit_each_other(const Graphics &graphics, const SpriteRun &one, const SpriteRun &other) {
  return reaches(graphics, one, other) || reaches(graphics, other, one);
}

} // namespace typein::c64
