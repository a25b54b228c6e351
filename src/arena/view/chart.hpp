#pragma once

#include <optional>

#include "arena/per_cell.hpp"
#include "arena/program.hpp"
#include "arena/view/pane.hpp"

namespace typein::arena {

// The rectangle of cells with these two at its corners, in columns and rows from 1.
[[nodiscard]] Box cells_between(int one, int other);
// The cell that an arrow key leads to. The edges stop it, as does any other key.
[[nodiscard]] int cell_after_key(int cell, Key key);
[[nodiscard]] std::optional<Direction> direction_of(Key key);

// A program, and what to point out in it.
struct Chart {
  Program program;
  int focus = home;           // Is kept in view.
  std::optional<Box> frame{}; // Cells to put brackets round.
  CellSet lit{};              // The cursor.
  CellSet marked{};           // A marked block, a jump's target, or the way that the cursor came.
  CellSet faded{};
  CellSet corrupted{};
  CellSet breakpoints{};
};

// Boxes with names, and arrows between them. It scrolls if the pane is too small.
void draw_chart(const Pane &pane, const Chart &chart);
// Whether draw_chart() shows all of the program at once.
[[nodiscard]] bool chart_fits(const Pane &pane, const Program &program);
// The whole grid, with a symbol and an arrow for each cell.
void draw_map(const Pane &pane, const Chart &chart);

} // namespace typein::arena
