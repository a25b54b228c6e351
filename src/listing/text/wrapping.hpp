#pragma once

#include <array>
#include <span>

#include "listing/text/rows.hpp"

namespace typein::listing {

// Puts a wrapped line together again. A screen or a printer breaks a line at its last column, even within a word;
// an editor or a typesetter breaks it at a space, which is lost.
class Unwrapper {
public:
  explicit Unwrapper(std::span<const Row> listing);

  // Whether the row reaches the last column of a screen or printer that the whole listing fits.
  [[nodiscard]] bool is_full(const Row &row) const;
  // With a space at each break, but for those after a full row; and with none at all.
  [[nodiscard]] std::array<Passage, 2> joinings(std::span<const Row> rows) const;

private:
  [[nodiscard]] Passage join(std::span<const Row> rows, bool always_tight) const;

  std::size_t widest_ = 0;
};

} // namespace typein::listing
