#pragma once

#include <deque>
#include <optional>

#include "basic/engine/timeline.hpp"
#include "core/bytes.hpp"
#include "core/key.hpp"

namespace typein::sinclair {

class Basic;

struct EditLine {
  Bytes text;
  int cursor = 0;
  std::optional<int> fault; // Where the syntax check stopped.
  Key ended_by = Key::Return;
};

// The line editor at the foot of the screen, for INPUT and for the prompt. Unlike the originals it queues keys as
// they go down, since people now type, and paste, far faster than either machine scans.
class Editor {
public:
  explicit Editor(Basic &basic) : basic_(basic) {}

  void key_changed(Key key, KeyState state);
  // While this is set, keys are kept even between edits.
  void set_typing_ahead(bool typing_ahead) { typing_ahead_ = typing_ahead; }
  [[nodiscard]] bool is_waiting() const { return waiting_; }

  // Waits until there is a key to take, and leaves it there.
  basic::Task wait_for_key();
  // Shows the line and edits it until Return, Up, Down or Edit.
  basic::Task edit(EditLine &line);

private:
  struct Keystroke {
    Key key;
    std::optional<Byte> code; // None for an editing key.
  };

  // False if the key ends the edit.
  static bool apply(const Keystroke &stroke, EditLine &line);

  Basic &basic_;
  std::deque<Keystroke> queue_;
  std::optional<Keystroke> held_;
  Cycles repeat_at_ = 0;
  bool waiting_ = false;
  bool typing_ahead_ = false;
};

} // namespace typein::sinclair
