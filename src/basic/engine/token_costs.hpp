#pragma once

#include <array>
#include <initializer_list>
#include <utility>

namespace typein::basic {

// Cycles for each token of a dialect. There is room for a few beyond the 256 that a byte has.
using TokenCosts = std::array<int, 260>;

[[nodiscard]] constexpr TokenCosts by_token(std::initializer_list<std::pair<int, int>> costs) {
  TokenCosts table{};
  for (const auto &[token, cycles] : costs) table[static_cast<std::size_t>(token)] = cycles;
  return table;
}

} // namespace typein::basic
