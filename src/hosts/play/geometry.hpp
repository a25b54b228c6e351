#pragma once

#include <cstddef>

namespace typein::hosts {

struct Size {
  int width = 0;
  int height = 0;
  bool operator==(const Size &) const = default;
};

struct Box {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  [[nodiscard]] int right() const { return left + width; }
  [[nodiscard]] int bottom() const { return top + height; }
  bool operator==(const Box &) const = default;
};

// Where a place lies in a list that runs row by row.
[[nodiscard]] constexpr std::size_t flat_index(int x, int y, int width) {
  return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(x);
}

} // namespace typein::hosts
