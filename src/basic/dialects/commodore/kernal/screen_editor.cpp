// What each character and control code does, and reading the screen back.

#include "basic/dialects/commodore/kernal/screen_editor.hpp"

#include "basic/dialects/commodore/costs.hpp"
#include "hardware/c64/petscii.hpp"

namespace typein::commodore {
namespace {

constexpr Byte reversed = 0x80;
constexpr Byte delete_code = 20;
constexpr int long_line = 2 * ScreenEditor::columns - 1;

constexpr std::array<Byte, 16> colour_codes{144, 5, 28, 159, 156, 30, 31, 158, 129, 149, 150, 151, 152, 153, 154, 155};

} // namespace

void ScreenEditor::print(Byte petscii) {
  if ((petscii & 0x7F) == '\r') {
    work_ += costs.new_line;
    inserts_ = quoted_ = column_ = 0;
    ram_.set(at::reverse, 0);
    next_line();
  } else if (!c64::is_control(petscii)) {
    if (petscii == '"') quoted_ ^= 1U;
    put(c64::screen_code_of(petscii) | (ram_[at::reverse] != 0 ? reversed : 0));
  } else if ((quoted_ != 0 && petscii != delete_code) || (inserts_ != 0 && petscii != (delete_code | 0x80))) {
    // Within quotes or an inserted gap a control code shows instead of acting.
    put((petscii & 0x1F) | (petscii >= 0x80 ? 0x40 : 0) | reversed);
  } else {
    work_ += costs.control_character;
    control(petscii);
  }
  if (inserts_ != 0) quoted_ /= 2;
}

void ScreenEditor::put(Byte screen_code) {
  work_ += costs.character;
  if (inserts_ != 0) --inserts_;
  ram_.set(at::blink_count, 2);
  set_cell(column_, screen_code, colour_);
  advance();
}

void ScreenEditor::control(Byte petscii) {
  switch (petscii) {
  case 8: return ram_.set_bits(at::case_lock, 0x80, 0x80);
  case 9: return ram_.set_bits(at::case_lock, 0x80, 0);
  case 14: return set_character_set(true);
  case 17: return down();
  case 18: return ram_.set(at::reverse, petscii);
  case 19: return home();
  case 20: return remove();
  case 29: return right();
  case 142: return set_character_set(false);
  case 145: return up();
  case 146: return ram_.set(at::reverse, 0);
  case 147: return clear();
  case 148: return insert();
  case 157: return static_cast<void>(left());
  default:
    work_ += costs.colour_change;
    if (const auto *const found = std::ranges::find(colour_codes, petscii); found != colour_codes.end())
      colour_ = low_byte(found - colour_codes.begin());
  }
}

// Past the end of a short line, printing takes over the next row; typing pushes it down instead.
void ScreenEditor::advance() {
  const int row = row_;
  cross_row_end();
  if (++column_ <= last_column_) return;
  if (last_column_ == long_line) {
    --row_;
    next_line();
    column_ = 0;
  } else if (ram_[at::pushes_down] != 0) {
    open_row_below(row);
  } else {
    if (row_ >= rows) {
      scroll();
      --row_;
    }
    join_row(row_);
  }
}

void ScreenEditor::cross_row_end() {
  if ((column_ == columns - 1 || column_ == long_line) && row_ != rows) ++row_;
}

void ScreenEditor::right() {
  cross_row_end();
  if (column_++ < last_column_) return;
  --row_;
  next_line();
  column_ = 0;
}

bool ScreenEditor::left() {
  if (column_ == 0 && row_ == 0) return false;
  if (column_ == 0 || column_ == columns) --row_;
  if (column_ == 0) {
    settle();
    column_ = last_column_;
  } else {
    --column_;
  }
  return true;
}

void ScreenEditor::down() {
  if (column_ + columns <= last_column_) {
    column_ += columns;
    ++row_;
  } else {
    column_ = low_byte(column_ % columns);
    next_line();
  }
}

void ScreenEditor::up() {
  if (row_ == 0) return;
  --row_;
  if (column_ >= columns)
    column_ -= columns;
  else
    settle();
}

void ScreenEditor::remove() {
  if (!left()) return;
  for (int column = column_; column < last_column_; ++column)
    set_cell(column, cell(column + 1), cell_colour(column + 1));
  set_cell(last_column_, ' ', colour_);
  work_ += costs.row_moved * std::max(last_column_ - column_, 0) / columns;
}

void ScreenEditor::insert() {
  if (cell(last_column_) != ' ' || column_ == last_column_) {
    if (last_column_ == long_line) return;
    open_row_below(row_);
  }
  for (int column = last_column_; column > column_; --column)
    set_cell(column, cell(column - 1), cell_colour(column - 1));
  set_cell(column_, ' ', colour_);
  work_ += costs.row_moved * std::max(last_column_ - column_, 0) / columns;
  ++inserts_;
}

void ScreenEditor::set_character_set(bool lower_case) {
  board_.write(at::video_pointers, (board_.read(at::video_pointers) & 0xFD) | (lower_case ? 2 : 0));
}

void ScreenEditor::blink() {
  Byte &showing = ram_.location(at::cursor_showing);
  if (showing == 0) {
    ram_.set(at::under_cursor, cell(column_));
    ram_.set(at::colour_under_cursor, cell_colour(column_));
  }
  set_cell(column_, cell(column_) ^ reversed, showing == 0 ? colour_ : ram_[at::colour_under_cursor]);
  showing = showing == 0 ? 1 : 0;
}

void ScreenEditor::mark_input() {
  input_row_ = row_;
  ram_.set(at::input_column, column_);
}

bool ScreenEditor::begin_reading() {
  int last = last_column_;
  while (last > 0 && cell(last) == ' ') --last;
  ram_.set(at::input_end, last + 1);
  ram_.set(at::pushes_down, 0);
  column_ = quoted_ = 0;
  int first_row = row_;
  while (first_row != input_row_ && first_row > 0 && !starts_line(first_row)) --first_row;
  if (first_row == input_row_) column_ = ram_[at::input_column];
  return column_ <= last;
}

std::optional<Byte> ScreenEditor::read() {
  const Byte code = cell(column_);
  int petscii = (code & 0x3F) | (code & 0x40) << 1;
  if ((code & 0x20) == 0 && (code < reversed || quoted_ == 0)) petscii |= 0x40;
  if (petscii == '"') quoted_ ^= 1U;
  work_ += costs.control_character;
  if (column_++ == ram_[at::input_end]) return std::nullopt;
  constexpr int pi_on_screen = 0xDE;
  return low_byte(petscii == pi_on_screen ? 0xFF : petscii);
}

} // namespace typein::commodore
