#include "hosts/play/view.hpp"

#include <algorithm>

namespace typein::hosts {
namespace {

constexpr int thinnest_border = 4;

// Maps the lines between a picture's pixels to a window, along one direction.
struct Axis {
  int start;
  int length;
  int pixels;
  int scale;

  [[nodiscard]] int edge(int pixel) const {
    if (pixel == 0) return start;
    if (pixel == pixels) return start + length;
    return start + std::clamp((length - pixels * scale) / 2 + pixel * scale, 0, length);
  }
};

ByteView row_of(const Picture &picture, int y) {
  return ByteView(picture.pixels).subspan(flat_index(0, y, picture.width), static_cast<std::size_t>(picture.width));
}

} // namespace

Size least_view(const TextGrid &grid, const Picture &picture) {
  if (grid.left == 0 && grid.top == 0) return {picture.width, picture.height};
  return {grid.columns * cell_size + 2 * thinnest_border, grid.rows * cell_size + 2 * thinnest_border};
}

int best_scale(Size area, const TextGrid &grid, const Picture &picture) {
  const Size least = least_view(grid, picture);
  return std::max(std::min(area.width / least.width, area.height / least.height), 1);
}

Box View::paint(const Picture &picture, const Placement &placement, const Fill &fill) {
  const bool is_fresh = placement != placement_ || picture.width != shown_.width || picture.height != shown_.height ||
                        picture.palette.data() != shown_.palette.data();
  const Box &area = placement.area;
  const Axis across{area.left, area.width, picture.width, placement.scale};
  const Axis down{area.top, area.height, picture.height, placement.scale};
  Box band{area.left, 0, area.width, 0};

  for (int y = 0; y < picture.height; ++y) {
    const ByteView row = row_of(picture, y);
    const ByteView old = is_fresh ? ByteView{} : row_of(shown_, y);
    const int top = down.edge(y);
    const int bottom = down.edge(y + 1);
    if (top == bottom || std::equal(row.begin(), row.end(), old.begin(), old.end())) continue;
    if (band.height == 0) band.top = top;
    band.height = bottom - band.top;

    const auto has_changed = [&](std::size_t x) { return is_fresh || row[x] != old[x]; };
    for (std::size_t x = 0; x < row.size();) {
      const std::size_t first = x++;
      if (!has_changed(first)) continue;
      while (x < row.size() && row[x] == row[first]) ++x;
      const int left = across.edge(static_cast<int>(first));
      fill({left, top, across.edge(static_cast<int>(x)) - left, bottom - top}, picture.palette[row[first]]);
    }
  }
  if (band.height > 0) shown_ = picture;
  placement_ = placement;
  return band;
}

} // namespace typein::hosts
