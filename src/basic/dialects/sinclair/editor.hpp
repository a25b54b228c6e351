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
  static constexpr int max_length = 8192; // Far past the longest line that a screen shows.

  explicit Editor(Basic &basic) : basic_(basic) {}

  void key_changed(Key key, KeyState state);
  // At the prompt, keys are kept even between edits, and BREAK ends an edit. In INPUT it is just the space key.
  void set_at_prompt(bool at_prompt) { at_prompt_ = at_prompt; }
  // Not once it has been given Return, even before it wakes: what follows may be for the program.
  [[nodiscard]] bool is_waiting() const { return waiting_ && (queue_.empty() || queue_.back().key != Key::Return); }

  // Waits until there is a key to take, and leaves it there.
  basic::Task wait_for_key();
  // Shows the line and edits it until Return, Up, Down, Edit or BREAK.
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
  bool at_prompt_ = false;
};

} // namespace typein::sinclair
