#include "web/canvas.hpp"

#include <cmath>

namespace typein::web {

bool Canvas::fill(const Picture &picture, const TextGrid &grid, Size room, bool is_fine) {
  constexpr double least_share = 0.8; // Of the size that would just fit.
  constexpr double least_fit = 0.25;  // In less room than that, nothing could be made out anyway.
  const Size needed = hosts::least_view(grid, picture);
  const double fit = std::max(
      std::min(room.width / static_cast<double>(needed.width), room.height / static_cast<double>(needed.height)),
      least_fit);
  const bool is_whole = fit >= 1 && (!is_fine || std::floor(fit) >= fit * least_share);
  const double scale = is_whole ? 1 : std::ceil(fit);
  zoom_ = is_whole ? std::floor(fit) : fit / scale;
  const auto covering = [this](int length) { return std::max(static_cast<int>(std::ceil(length / zoom_)), 1); };
  return paint(picture, {covering(room.width), covering(room.height)}, static_cast<int>(scale));
}

bool Canvas::paint(const Picture &picture, Size size, int scale) {
  size_ = size;
  pixels_.resize(flat_index(0, size.height, size.width));
  const auto fill_box = [this](const Box &box, Rgb colour) {
    for (int y = box.top; y < box.bottom(); ++y)
      std::fill_n(pixels_.data() + flat_index(box.left, y, size_.width), box.width,
                  std::array<Byte, 4>{colour.red, colour.green, colour.blue, 0xFF});
  };
  return view_.paint(picture, {{0, 0, size.width, size.height}, scale}, fill_box).height > 0;
}

} // namespace typein::web
