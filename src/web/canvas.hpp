#pragma once

#include "hosts/play/view.hpp"

namespace typein::web {

// The pixels of a page's canvas, which the browser enlarges to fill a room on the display.
class Canvas {
public:
  // As the window does it, at a whole scale. Where that would leave the screen small, and the display's pixels are too
  // fine to show a soft edge, the picture is drawn too large for the browser to reduce. False if nothing has changed.
  bool fill(const Picture &picture, const TextGrid &grid, Size room, bool is_fine);
  // One pixel for each of the picture's.
  void copy(const Picture &picture) { paint(picture, {picture.width, picture.height}, 1); }

  [[nodiscard]] Size size() const { return size_; }
  // The display's pixels to one of these.
  [[nodiscard]] double zoom() const { return zoom_; }
  // Red, green, blue and alpha.
  [[nodiscard]] std::span<const std::array<Byte, 4>> pixels() const { return pixels_; }

private:
  bool paint(const Picture &picture, Size size, int scale);

  hosts::View view_;
  Size size_;
  double zoom_ = 1;
  std::vector<std::array<Byte, 4>> pixels_;
};

} // namespace typein::web
