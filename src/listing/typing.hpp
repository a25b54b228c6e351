#pragma once

#include <span>
#include <vector>

#include "listing/line_finder.hpp"
#include "listing/reader.hpp"
#include "listing/text/finding.hpp"
#include "listing/text/rows.hpp"

namespace typein::listing {

// After this many the listing is for some other machine, or needs more than a list of its faults.
inline constexpr int max_refused_lines = 20;
// Further notes and warnings are only counted.
inline constexpr int max_notes = 10;

// The rows that make up a numbered line or a direct command, and what the editor said to them.
struct TypedLine {
  std::size_t first_row = 0;
  std::vector<std::size_t> gaps; // The spaces before each further row.
  Entry entry;
};

// What came of typing a listing in on one machine.
struct Transcript {
  std::vector<StoredLine> lines; // The program in order, and then the direct commands.
  std::vector<Finding> findings;
  std::vector<TypedLine> typed; // In the order of the file. Only from dissect().
  int rows_taken = 0;
  int lines_refused = 0;
  int lines_unsound = 0; // Stored, but sure to stop the program if they are reached.
  bool has_caveats = false;
  bool too_big = false;

  [[nodiscard]] int misfits() const { return lines_refused + lines_unsound; }
  [[nodiscard]] bool can_run() const { return lines_refused == 0 && !too_big; }
};

// Sorts the rows into program lines, their wrapped remainders, direct commands and prose.
// Gives up at the limit of misfits, if there is one. Throws BadFile past max_typed_characters.
[[nodiscard]] Transcript type_in(const Reader &reader, std::span<const Row> rows, std::optional<int> misfit_limit = {});

// Why a line is refused, or why it stops a machine that stores it.
[[nodiscard]] std::string describe_fault(const Reader &reader, int number, const Fault &fault, bool is_stored);

// As type_in(), but to the very end, for a caller that will judge the lines itself: the findings are only about skipped
// rows, characters and size.
[[nodiscard]] Transcript dissect(const Reader &reader, std::span<const Row> rows);

} // namespace typein::listing
