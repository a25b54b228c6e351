#include "basic/dialects/atari/os/costs.hpp"
#include "basic/dialects/atari/os/screen.hpp"

namespace typein::atari {
namespace {

constexpr int third_row_column = 2 * text_columns + 1;

constexpr int flag_address(int index) { return at::tab_stops + low_byte(index) / 8; }
constexpr int flag_bit(int index) { return 0x80 >> (index & 7); }

} // namespace

bool Screen::flag(int index) const { return (ram_[flag_address(index)] & flag_bit(index)) != 0; }

void Screen::set_flag(int index, bool value) { ram_.set_bits(flag_address(index), flag_bit(index), value ? 0xFF : 0); }

Byte Screen::find_line() {
  int rows_back = 0;
  while (rows_back < longest_walk && !starts_line(row() - rows_back)) ++rows_back;
  charge(os_cost::line_search * (rows_back + 1));
  ram_.set(at::line_column, rows_back * text_columns + column());
  return low_byte(row() - rows_back);
}

void Screen::advance() {
  charge(os_cost::advance);
  const Byte line_column = ++ram_.location(at::line_column);
  set_column(column() + 1);
  if (ram_[at::screen_mode]) {
    if (column() == mode().columns) next_row();
    return;
  }
  if (column() <= ram_[at::right_margin]) return;

  const bool makes_room = ram_[at::pushed_character] != 0;
  if (makes_room && line_column >= third_row_column) return new_line();
  next_row();
  if (makes_room && starts_line(row())) insert_row(false);
}

void Screen::advance_without_room() {
  ram_.set(at::pushed_character, 0);
  advance();
}

void Screen::new_line() {
  ram_.set(at::pushed_character, end_of_line);
  next_row();
}

void Screen::next_row() {
  charge(os_cost::next_row);
  set_column(first_column());
  if (++row() == text_height() && !ram_[at::screen_mode] && ram_[at::pushed_character]) scroll();
  find_line();
}

// The whole of the top logical line goes.
void Screen::scroll() {
  for (int count = 0; count < full_text_rows && (count == 0 || !starts_line(0)); ++count) {
    const int flags = ram_[at::line_starts] << 16 | ram_[at::line_starts + 1] << 8 | ram_[at::line_starts + 2];
    const int moved = flags << 1 | (count > 0 || ram_[at::pushed_character] == end_of_line ? 1 : 0);
    ram_.set_record(at::line_starts, std::array{low_byte(moved >> 16), high_byte(moved), low_byte(moved)});
    close_row(0);
    ++ram_.location(at::scroll_count);
    if (Byte &input_row = ram_.location(at::input_row); input_row > 0) --input_row;
    --row();
  }
}

void Screen::close_row(int row) {
  const int last = text_height() - 1;
  move(row_address(row + 1), row_address(row), (last - row) * text_columns);
  erase(row_address(last), text_columns);
  charge(os_cost::scrolled_row * std::max(last - row + 1, 1));
}

// What lies outside the margins stays in the new row.
void Screen::insert_row(bool starts) {
  const int first = row();
  for (int each = full_text_rows - 1; each > first; --each) set_flag(first_line_flag + each, starts_line(each - 1));
  set_flag(first_line_flag + first, starts);
  const int moved_rows = std::max(text_height() - 1 - first, 0);
  move(row_address(first), row_address(first + 1), moved_rows * text_columns);
  charge(os_cost::line_flag * std::max(full_text_rows - first, 2) + os_cost::inserted_row * (moved_rows + 1));

  const int left = ram_[at::left_margin];
  erase(row_address(first) + left, ram_[at::right_margin] - left + 1);
  set_column(left);
  find_line();
}

void Screen::delete_rows() {
  const int first = row();
  for (int count = first; count < full_text_rows && (count == first || !starts_line(first)); ++count) {
    for (int each = first; each < full_text_rows; ++each)
      set_flag(first_line_flag + each, each == full_text_rows - 1 || starts_line(each + 1));
    charge(os_cost::line_flag * (full_text_rows - first));
    close_row(first);
  }
  set_column(ram_[at::left_margin]);
  find_line();
}

} // namespace typein::atari
