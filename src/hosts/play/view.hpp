#pragma once

#include <functional>

#include "core/screen.hpp"
#include "hardware/geometry.hpp"

namespace typein::hosts {

// Where a picture goes in a window: in the middle of the area, with its outermost pixels stretched to the edges.
struct Placement {
  Box area;
  int scale = 1; // A whole number, so that every pixel is the same size and sharp.
  bool operator==(const Placement &) const = default;
};

// What must be seen of a picture: the screen and a thin border. A grid that starts in the picture's corner marks out
// no border, so then it is the whole picture.
[[nodiscard]] Size least_view(const TextGrid &grid, const Picture &picture);
// The largest scale at which that fits the area.
[[nodiscard]] int best_scale(Size area, const TextGrid &grid, const Picture &picture);

// A part of a window that shows a picture. It remembers what is there, and paints only what changes.
class View {
public:
  using Fill = std::function<void(const Box &, Rgb)>;

  // Returns the band of the area that was painted, which has no height if nothing was.
  Box paint(const Picture &picture, const Placement &placement, const Fill &fill);
  void forget() { shown_ = {}; }

private:
  Picture shown_;
  Placement placement_;
};

} // namespace typein::hosts
