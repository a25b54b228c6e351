#include "basic/dialects/atari/os/screen_mode.hpp"

namespace typein::atari {
namespace {

constexpr Byte eight_blank_lines = 0x70;
constexpr Byte load_address = 0x40;
constexpr Byte jump_and_wait = 0x41;
// ANTIC's count of screen bytes wraps at this.
constexpr int fetch_span = 4096;
// Under a picture of this size the OS takes care that the list crosses no boundary, by ending it with a page.
constexpr int large_picture = 4000;

void add_rows(Bytes &list, Byte antic_mode, int address, int count) {
  list.push_back(antic_mode | load_address);
  append_word(list, address);
  list.insert(list.end(), static_cast<std::size_t>(count - 1), antic_mode);
}

} // namespace

ScreenLayout::ScreenLayout(const ScreenMode &mode, bool has_window, int top)
    : picture(top - mode.reserved), window(top - window_rows * text_columns), display_list(3, eight_blank_lines) {
  const int rows = mode.rows - (has_window ? mode.rows * window_rows / full_text_rows : 0);
  const int upper_rows = mode.reserved > fetch_span ? (mode.reserved - fetch_span) / mode.row_size() : rows;
  add_rows(display_list, mode.antic_mode, picture, upper_rows);
  if (upper_rows < rows) add_rows(display_list, mode.antic_mode, top - fetch_span, rows - upper_rows);
  if (has_window) add_rows(display_list, screen_mode(0).antic_mode, window, window_rows);

  display_list.push_back(jump_and_wait);
  const int list_end = mode.reserved >= large_picture ? (picture - 1) & ~0xFF : picture;
  list_start = list_end - size_of(display_list) - 2;
  append_word(display_list, list_start);
}

} // namespace typein::atari
