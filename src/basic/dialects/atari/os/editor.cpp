#include "basic/dialects/atari/os/editor.hpp"

#include <utility>

#include "basic/dialects/atari/os/costs.hpp"

namespace typein::atari {
namespace {

enum Control : Byte {
  Escape = 27,
  Up,
  Down,
  Left,
  Right,
  Backspace = 126,
  Tab,
  DeleteLine = 156,
  InsertLine,
  ClearTab,
  SetTab,
  Bell = 253,
  DeleteCharacter,
  InsertCharacter,
};

constexpr int bell_clicks = 33;
constexpr int warning_column = 113;

} // namespace

// While it lives, the cursor's locations are the text window's, and the window's are the picture's.
class Editor::InWindow {
public:
  explicit InWindow(Editor &editor) : editor_(editor) { exchange(); }
  InWindow(const InWindow &) = delete;
  InWindow &operator=(const InWindow &) = delete;
  ~InWindow() { exchange(); }

  // A picture without a window gives way to mode 0.
  void check_cursor() const {
    if (editor_.ram_[at::text_rows] != window_rows && editor_.ram_[at::screen_mode]) editor_.screen_.set_mode(0, 0);
    editor_.screen_.check_cursor();
  }

private:
  void exchange() const {
    constexpr int size = at::cursor_address + 2 - at::cursor_row;
    Memory &ram = editor_.ram_;
    if (ram[at::text_rows] == full_text_rows) return;
    std::ranges::swap_ranges(std::span{&ram.location(at::cursor_row), size},
                             std::span{&ram.location(at::window_row), size});
    ram.location(at::in_window) ^= 0xFF;
    editor_.screen_.charge(os_cost::window_swap);
  }

  Editor &editor_;
};

void Editor::open(Channel channel, ByteView /*name*/) {
  channel[Channel::Aux1] &= 15;
  screen_.set_mode(0, 0);
}

void Editor::put(Channel /*channel*/, Byte byte) {
  const InWindow window(*this);
  window.check_cursor();
  show(byte);
}

void Editor::show(Byte character) {
  screen_.charge(is_control(character) ? os_cost::editor_control : os_cost::editor_character);
  ram_.set(at::last_character, character);
  screen_.hide_cursor();
  const bool is_literal = !is_control(character) || ram_[at::escaped] != 0 || ram_[at::show_controls] != 0;
  ram_.set(at::escaped, ram_[at::escaped] << 1);
  if (is_literal || character == end_of_line)
    screen_.write_character(character);
  else
    obey(character);
  screen_.show_cursor();
}

void Editor::obey(Byte control) {
  switch (control) {
  case Escape: return ram_.set(at::escaped, 0x80);
  case Up: return move_up();
  case Down: return move_to_row(screen_.row() + 1 < ram_[at::text_rows] ? screen_.row() + 1 : 0);
  case Left: return move_left();
  case Right: return move_right();
  case clear_screen: return screen_.clear();
  case Backspace: return backspace();
  case Tab: return tab();
  case DeleteLine: screen_.row() = screen_.find_line(); return screen_.delete_rows();
  case InsertLine: return screen_.insert_row(true);
  case ClearTab:
  case SetTab: return screen_.set_flag(line_column(), control == SetTab);
  case Bell: return keyboard_.click(bell_clicks);
  case DeleteCharacter: return delete_character();
  default: return insert_character();
  }
}

// Return now takes the whole logical line, wherever the input began.
void Editor::move_to_row(int row) {
  screen_.row() = low_byte(row);
  ram_.set(at::input_row, screen_.find_line());
  ram_.set(at::input_column, left());
}

void Editor::move_to_column(int column) {
  screen_.set_column(column);
  screen_.find_line();
}

void Editor::move_up() { move_to_row((screen_.row() > 0 ? screen_.row() : ram_[at::text_rows]) - 1); }
void Editor::move_left() { move_to_column(screen_.column() > left() ? screen_.column() - 1 : right()); }
void Editor::move_right() { move_to_column(screen_.column() < right() ? screen_.column() + 1 : left()); }

void Editor::tab() {
  for (int count = 0; count < Screen::longest_walk; ++count) {
    move_right();
    if (screen_.column() == left()) {
      screen_.next_row();
      if (screen_.starts_line(screen_.row())) return;
    }
    if (screen_.flag(line_column())) return;
  }
}

void Editor::backspace() {
  if (!at_line_start()) {
    if (screen_.column() == left()) delete_row_if_blank();
    move_left();
    if (screen_.column() == right() && screen_.row() > 0) move_up();
    ram_.set(at::last_character, ' ');
    screen_.plot(' ');
  }
  screen_.find_line();
}

void Editor::insert_character() {
  const int first_row = screen_.row();
  const int first_column = screen_.column();
  ram_.set(at::scroll_count, 0);
  Byte carried = 0;
  for (int count = 0; count < Screen::longest_walk; ++count) {
    const Byte displaced = screen_.cell();
    screen_.set_cell(std::exchange(carried, displaced));
    ram_.set(at::pushed_character, carried);
    const int before = line_column();
    screen_.advance();
    if (line_column() <= before) break;
  }
  screen_.row() = low_byte(std::max(first_row - ram_[at::scroll_count], 0));
  move_to_column(first_column);
}

void Editor::delete_character() {
  const Byte first_row = screen_.row();
  const int first_column = screen_.column();
  for (int count = 0; count < Screen::longest_walk; ++count) {
    const int emptied = screen_.cell_address();
    const int before = line_column();
    screen_.advance_without_room();
    const bool is_last = line_column() <= before || screen_.row() >= ram_[at::text_rows];
    screen_.charge(os_cost::write_pixel);
    screen_.store(emptied, is_last ? 0 : screen_.cell());
    if (is_last) break;
  }
  if (at_line_start()) --screen_.row();
  screen_.find_line();
  delete_row_if_blank();
  screen_.row() = first_row;
  move_to_column(first_column);
}

// The first row of a logical line stays.
void Editor::delete_row_if_blank() {
  const ByteView cells = ram_.view(screen_.cell_address(), right() - left() + 1);
  if (!at_line_start() && std::ranges::all_of(cells, [](Byte cell) { return cell == 0; })) screen_.delete_rows();
}

basic::Task Editor::get(Channel channel, Byte &byte) {
  InWindow(*this).check_cursor();
  Byte &unread = ram_.location(at::unread_count);
  if (unread == 0) co_await edit_line(channel);
  const InWindow window(*this);
  if (unread > 0 && --unread > 0) {
    byte = screen_.read_character();
  } else {
    end_input();
    byte = end_of_line;
  }
}

// Leaves the cursor at the start of what is to be read.
basic::Task Editor::edit_line(Channel channel) {
  {
    const InWindow window(*this);
    ram_.set(at::input_row, screen_.row());
    ram_.set(at::input_column, screen_.column());
  }
  std::optional<Failed> failure;
  try {
    for (Byte key = 0;;) {
      co_await keyboard_.get(channel, key);
      if (key == end_of_line) break;
      const InWindow window(*this);
      show(key);
      if (line_column() == warning_column) keyboard_.click(bell_clicks);
    }
  } catch (const Failed &failed) {
    failure = failed;
  }
  const InWindow window(*this);
  screen_.hide_cursor();
  ram_.set(at::unread_count, failure ? 0 : input_length());
  go_to_input();
  if (!failure) co_return;
  end_input();
  fail(failure->error);
}

void Editor::go_to_input() {
  screen_.row() = ram_[at::input_row];
  screen_.set_column(ram_[at::input_column]);
}

// To the last cell of the logical line that is not blank, and one more for the end of the line.
int Editor::input_length() {
  const int cursor_line_column = line_column();
  const int last_row = (ram_[at::in_window] ? window_rows : full_text_rows) - 1;
  go_to_input();
  int length = 1;
  while (++length < Screen::longest_walk && (screen_.row() != last_row || screen_.column() != right())) {
    screen_.advance_without_room();
    if (!at_line_start()) continue;
    --screen_.row();
    move_left();
    break;
  }
  while (length > 0 && screen_.cell() == 0) {
    --length;
    if (at_line_start()) break;
    move_left();
    if (screen_.column() == right()) --screen_.row();
  }
  ram_.set(at::line_column, cursor_line_column);
  return length;
}

void Editor::end_input() {
  screen_.new_line();
  ram_.set(at::last_character, end_of_line);
  screen_.show_cursor();
}

} // namespace typein::atari
