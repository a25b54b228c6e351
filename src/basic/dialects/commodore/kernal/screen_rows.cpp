// The screen editor's rows and logical lines: finding, linking, clearing and scrolling them.

#include "basic/dialects/commodore/costs.hpp"
#include "basic/dialects/commodore/kernal/screen_editor.hpp"

namespace typein::commodore {
namespace {

constexpr int colour_memory = 0xD800;
constexpr int colour_cells = 1024;

} // namespace

void ScreenEditor::point_at(int row) {
  ram_.set_word(at::line_pointer, row_address(row));
  ram_.set_word(at::colour_pointer, colour_memory | row_address(row) % colour_cells);
}

void ScreenEditor::point_at_line_of(int row) {
  while (row > 0 && !starts_line(row)) --row;
  point_at(row);
}

Byte ScreenEditor::cell(int column) { return board_.read(ram_.word(at::line_pointer) + column); }

Byte &ScreenEditor::cell_colour(int column) {
  return board_.colours()[static_cast<std::size_t>((ram_.word(at::line_pointer) + column) % colour_cells)];
}

// Through the board, since some programs point the editor at the VIC and PRINT into its registers.
void ScreenEditor::set_cell(int column, Byte code, Byte colour) {
  board_.write(ram_.word(at::line_pointer) + column, code);
  cell_colour(column) = colour & 15U;
}

void ScreenEditor::copy_row(int from, int to) {
  const auto colours_of = [&](int row) {
    return board_.colours().data() + std::min(row_address(row) % colour_cells, colour_cells - columns);
  };
  ram_.move(row_address(from), row_address(to), columns);
  std::memmove(colours_of(to), colours_of(from), columns);
  work_ += costs.row_moved;
}

void ScreenEditor::clear_row(int row) {
  board_.before_changing_screen();
  point_at(row);
  ram_.fill(row_address(row), columns, ' ');
  std::fill_n(&cell_colour(0), std::min(columns, colour_cells - row_address(row) % colour_cells), colour_ & 15U);
  work_ += costs.row_cleared;
}

void ScreenEditor::clear() {
  for (int row = 0; row < rows; ++row) link(row) = low_byte(0x80 | (ram_[at::screen_page] + row * columns / 256));
  link(rows) = low_byte(0x80 | (ram_[at::screen_page] + 3));
  link(rows + 1) = 0xFF;
  for (int row = 0; row < rows; ++row) clear_row(row);
  home();
}

void ScreenEditor::home() {
  column_ = row_ = 0;
  settle();
}

void ScreenEditor::settle() {
  int first = row_;
  for (; first >= 0 && !starts_line(first); --first) column_ += columns;
  point_at(first);
  last_column_ = columns - 1;
  for (int row = first + 1; row < 0x80 && !starts_line(row); ++row) last_column_ += columns;
}

void ScreenEditor::next_line() {
  input_row_ /= 2; // So that it is no longer taken for the cursor's row.
  Byte row = row_;
  // The count only matters if the links have been POKEd to nonsense.
  for (int tries = 0; tries < 256; ++tries) {
    if (++row == rows) {
      scroll();
      row = row_;
    }
    if (starts_line(row)) break;
  }
  row_ = row;
  settle();
}

void ScreenEditor::join_row(int row) {
  set_starts_line(row, false);
  set_starts_line(row + 1, true);
  last_column_ += columns;
  point_at_line_of(row);
}

// A whole logical line goes off the top.
void ScreenEditor::scroll() {
  board_.before_changing_screen();
  int rows_left = rows; // A screen that has been moved to page 0 overwrites the links as it scrolls.
  do {
    --row_;
    --input_row_;
    --opened_row_;
    for (int row = 0; row < rows - 1; ++row) {
      copy_row(row + 1, row);
      set_starts_line(row, starts_line(row + 1));
    }
    clear_row(rows - 1);
    set_starts_line(rows - 1, true);
  } while (!starts_line(0) && --rows_left > 0);
  ++row_;
  ++opened_row_;
}

// Lengthens the logical line that has this row.
void ScreenEditor::open_row_below(int row) {
  do ++row;
  while (row < rows && !starts_line(row));
  opened_row_ = low_byte(row);
  if (row < rows) return open_row();
  scroll();
  --row_;
  join_row(opened_row_ - 1);
}

void ScreenEditor::open_row() {
  board_.before_changing_screen();
  for (int row = rows - 1; row > opened_row_; --row) {
    copy_row(row - 1, row);
    set_starts_line(row, starts_line(row - 1));
  }
  clear_row(std::min<int>(opened_row_, rows - 1));
  join_row(opened_row_);
}

} // namespace typein::commodore
