#pragma once

#include "basic/dialects/atari/os/device.hpp"
#include "basic/dialects/atari/os/device_locations.hpp"
#include "basic/dialects/atari/os/interrupts.hpp"
#include "basic/dialects/atari/os/screen_mode.hpp"

namespace typein::atari {

inline constexpr Byte clear_screen = 125;

// S:, and the cursor and logical lines that E: works with. All its state is in the OS's locations, which a program
// may have set to anything.
class Screen final : public Device {
public:
  // Following the rows or columns of a logical line takes fewer steps than this, unless a program has poked the
  // margins or the maps into a state in which the original would hang.
  static constexpr int longest_walk = 256;

  Screen(Board &board, Interrupts &interrupts, basic::Timeline &timeline);

  void open(Channel channel, ByteView name) override;
  basic::Task get(Channel channel, Byte &byte) override;
  void put(Channel channel, Byte byte) override;
  void special(Channel channel, ByteView name) override;

  // `options` are the bits of `access`. If the mode does not fit, it falls back to mode 0 and fails.
  void set_mode(int number, int options);
  [[nodiscard]] const ScreenMode &mode() const { return screen_mode(ram_[at::screen_mode]); }
  void clear();

  // The cursor.
  [[nodiscard]] Byte &row() { return ram_.location(at::cursor_row); }
  [[nodiscard]] int column() const { return ram_.word(at::cursor_column); }
  void set_column(int column) { ram_.set_word(at::cursor_column, column); }
  [[nodiscard]] bool is_cursor_in_range() const;
  // Sends it home and fails if it is not.
  void check_cursor();
  void home();
  void show_cursor();
  void hide_cursor();
  // To the next cell, or the next row.
  void advance();
  void advance_without_room();
  void next_row();
  void new_line();

  // The cell under the cursor, as screen memory has it.
  [[nodiscard]] int cell_address() const { return ram_.word(at::screen_start) + mode().offset_of(column(), row()); }
  [[nodiscard]] Byte cell();
  void set_cell(Byte value);
  void store(int address, Byte value) { interrupts_.poke(ram_.decode(address), value); }
  // The same in ATASCII, or as a colour. The first two move the cursor on.
  [[nodiscard]] Byte read_character();
  void write_character(Byte character);
  void plot(Byte character);

  // Logical lines, of up to three rows. Rows count from 0.
  [[nodiscard]] bool starts_line(int row) const { return flag(first_line_flag + row); }
  // Brings the cursor's column within its logical line up to date, and gives that line's first row.
  Byte find_line();
  void insert_row(bool starts);
  // The cursor's row, and the rest of its logical line.
  void delete_rows();
  // The tab stops, followed by the starts of lines.
  [[nodiscard]] bool flag(int index) const;
  void set_flag(int index, bool value);

  void charge(int cycles) { timeline_.work() += cycles; }

private:
  static constexpr int first_line_flag = (at::line_starts - at::tab_stops) * 8;

  [[nodiscard]] int row() const { return ram_[at::cursor_row]; }
  [[nodiscard]] int text_height() const { return ram_[at::in_window] & 0x80 ? window_rows : full_text_rows; }
  [[nodiscard]] int row_address(int row) const { return ram_.word(at::screen_start) + row * text_columns; }
  [[nodiscard]] int first_column() const;
  [[nodiscard]] int locate_cell();
  [[nodiscard]] bool try_mode(int number, int options);
  void wait_for_scan_line(int line);
  void scroll();
  // Moves the rows below this one up, over it.
  void close_row(int row);
  void draw_line(bool fill);
  void fill_rightwards();

  // These leave out what does not lie in RAM.
  [[nodiscard]] int claim(int address, int length);
  void erase(int address, int length);
  void move(int from, int to, int length);

  Board &board_;
  Memory &ram_;
  Interrupts &interrupts_;
  basic::Timeline &timeline_;
};

} // namespace typein::atari
