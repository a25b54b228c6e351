#include "listing/text/wrapping.hpp"

#include <algorithm>

#include "listing/text/characters.hpp"

namespace typein::listing {
namespace {

constexpr std::array<std::size_t, 4> usual_widths{32, 40, 64, 80};

std::size_t width_of(const Row &row) { return row.indent + row.text().size() + row.trailing_spaces; }

// LIST sets a line's number to the right of four columns, and a copy may have lost the spaces before it.
std::size_t listed_width_of(const Row &row) {
  constexpr std::size_t number_columns = 4;
  const auto digits = static_cast<std::size_t>(std::ranges::find_if_not(row.text(), is_digit) - row.text().begin());
  return width_of(row) + (row.indent == 0 && digits > 0 && digits < number_columns ? number_columns - digits : 0);
}

} // namespace

Unwrapper::Unwrapper(std::span<const Row> listing) {
  for (const Row &row : listing)
    if (row.number() && !row.aside) widest_ = std::max(widest_, row.indent + row.text().size());
}

bool Unwrapper::is_full(const Row &row) const {
  const auto *const width = std::ranges::lower_bound(usual_widths, widest_);
  return width != usual_widths.end() && (width_of(row) == *width || listed_width_of(row) == *width);
}

std::array<Passage, 2> Unwrapper::joinings(std::span<const Row> rows) const {
  return {join(rows, false), join(rows, true)};
}

Passage Unwrapper::join(std::span<const Row> rows, bool always_tight) const {
  Passage line = rows.front().passage;
  for (std::size_t at = 1; at < rows.size(); ++at) {
    const Row &above = rows[at - 1];
    if (is_full(above))
      line.append_spaces(above.trailing_spaces + rows[at].indent);
    else if (!always_tight)
      line.append_spaces(1);
    line.append(rows[at].passage);
  }
  return line;
}

} // namespace typein::listing
