#include "core/screen.hpp"

#include "core/unicode.hpp"

namespace typein {

std::vector<std::string> text_rows(const TextGrid &grid) {
  std::vector<std::string> rows;
  std::u32string row;
  for (const Cell &cell : grid.cells) {
    row += cell.glyph;
    if (std::ssize(row) < grid.columns) continue;
    row.erase(row.find_last_not_of(U' ') + 1);
    rows.push_back(to_utf8(row));
    row.clear();
  }
  return rows;
}

} // namespace typein
