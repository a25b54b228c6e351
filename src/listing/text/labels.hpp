#pragma once

#include <vector>

#include "listing/text/rows.hpp"

namespace typein::listing {

// As zmakebas numbers them.
inline constexpr int first_line_number = 10;
inline constexpr int line_number_step = 2;

// Gives every row a line number. "@name:" at the start of a row is a label, and "@name" in a statement becomes
// the number of that line. Throws BadFile if a label is defined twice.
[[nodiscard]] std::vector<Row> number_rows(const std::vector<Row> &rows);

// For a source in which only some lines have numbers: each of the others gets the next after the line above.
// Throws BadFile.
[[nodiscard]] std::vector<Row> fill_in_numbers(const std::vector<Row> &rows);

} // namespace typein::listing
