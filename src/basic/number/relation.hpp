#pragma once

#include <cstdint>

namespace typein::basic {

// One bit for each outcome that makes the comparison true.
enum class Relation : std::uint8_t { Less = 1, Equal, LessOrEqual, Greater, NotEqual, GreaterOrEqual };

// `order` is -1, 0 or 1 as the left operand is less than, equal to or greater than the right.
[[nodiscard]] constexpr bool satisfies(Relation relation, int order) {
  return (static_cast<int>(relation) >> (order + 1) & 1) != 0;
}

} // namespace typein::basic
