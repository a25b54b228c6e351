#pragma once

#include "hosts/terminal/cells.hpp"

namespace typein::hosts {

struct ColourNumbers {
  int ink = 0;
  int paper = 0;
  bool operator==(const ColourNumbers &) const = default;
};

// The nearest colours on a terminal that has so many, at least 8. Ink that differs from its paper stays different.
[[nodiscard]] ColourNumbers colour_numbers(const Mark &mark, int colours);

} // namespace typein::hosts
