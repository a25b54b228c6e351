#pragma once

#include "basic/dialects/atari/os/keyboard_device.hpp"
#include "basic/dialects/atari/os/screen.hpp"

namespace typein::atari {

// E:, the screen editor, which works on the text window if there is one. A line that is read comes back from the
// screen once Return is pressed on it.
class Editor final : public Device {
public:
  Editor(Memory &ram, Screen &screen, KeyboardDevice &keyboard) : ram_(ram), screen_(screen), keyboard_(keyboard) {}

  void open(Channel channel, ByteView name) override;
  basic::Task get(Channel channel, Byte &byte) override;
  void put(Channel channel, Byte byte) override;

private:
  class InWindow;

  void show(Byte character);
  void obey(Byte control);
  void move_to_row(int row);
  void move_to_column(int column);
  void move_up();
  void move_left();
  void move_right();
  void tab();
  void backspace();
  void insert_character();
  void delete_character();
  void delete_row_if_blank();

  basic::Task edit_line(Channel channel);
  void go_to_input();
  [[nodiscard]] int input_length();
  void end_input();

  [[nodiscard]] int left() const { return ram_[at::left_margin]; }
  [[nodiscard]] int right() const { return ram_[at::right_margin]; }
  [[nodiscard]] int line_column() const { return ram_[at::line_column]; }
  [[nodiscard]] bool at_line_start() const { return line_column() == left(); }

  Memory &ram_;
  Screen &screen_;
  KeyboardDevice &keyboard_;
};

} // namespace typein::atari
