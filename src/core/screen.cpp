#include "core/screen.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace typein {

std::vector<std::string> text_rows(const TextGrid &grid) {
  std::vector<std::string> rows;
  const auto add = [&](std::u32string_view row) { rows.push_back(to_utf8(trimmed_right(row))); };
  if (grid.transcript) {
    std::ranges::for_each(*grid.transcript, add);
    return rows;
  }
  std::u32string row;
  for (const Cell &cell : grid.cells) {
    row += cell.glyph;
    if (std::ssize(row) == grid.columns) add(std::exchange(row, {}));
  }
  return rows;
}

} // namespace typein
