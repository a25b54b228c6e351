#pragma once

#include <algorithm>
#include <functional>

namespace typein {

// Until C++23: std::ranges::contains and, for text, std::string::contains, which also finds a longer part.
template <class Range, class Projection = std::identity>
[[nodiscard]] constexpr bool contains(const Range &range, const auto &wanted, Projection projection = {}) {
  if constexpr (requires { Range::npos; })
    return range.find(wanted) != Range::npos;
  else
    return std::ranges::find(range, wanted, projection) != range.end();
}

} // namespace typein
