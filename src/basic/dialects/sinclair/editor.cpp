#include "basic/dialects/sinclair/editor.hpp"

#include "basic/dialects/sinclair/basic.hpp"
#include "core/contains.hpp"

namespace typein::sinclair {
namespace {

using namespace std::chrono_literals;

constexpr MachineTime repeat_delay = 700ms;
constexpr MachineTime repeat_period = 100ms;

constexpr std::array editing_keys{Key::Return, Key::Backspace, Key::Left, Key::Right, Key::Up, Key::Down, Key::Edit};

} // namespace

void Editor::key_changed(Key key, KeyState state) {
  if (held_ && held_->key == key) held_.reset();
  if (state == KeyState::Up || !(waiting_ || at_prompt_)) return;
  const bool edits = contains(editing_keys, key) || (key == Key::Break && at_prompt_);
  const Keystroke stroke{key, edits ? std::nullopt : basic_.typed_code(key == Key::Break ? Key::Space : key)};
  if (!edits && !stroke.code) return;
  queue_.push_back(stroke);
  held_ = key == Key::Return || key == Key::Break ? std::nullopt : std::optional{stroke};
  repeat_at_ = basic_.timeline.now() + basic_.timeline.clock().cycles_in(repeat_delay);
}

basic::Task Editor::wait_for_key() {
  basic::Timeline &timeline = basic_.timeline;
  basic_.printer.write();
  waiting_ = true;
  while (queue_.empty()) {
    co_await timeline.key_or_time(held_ ? repeat_at_ : basic::Timeline::forever);
    if (!held_ || timeline.now() < repeat_at_) continue;
    queue_.push_back(*held_);
    repeat_at_ = timeline.now() + timeline.clock().cycles_in(repeat_period);
  }
  waiting_ = false;
}

basic::Task Editor::edit(EditLine &line) {
  for (bool editing = true; editing;) {
    if (queue_.empty()) basic_.uncharged([&] { basic_.show_edit_line(line); });
    co_await wait_for_key();
    line.fault.reset();
    editing = apply(queue_.front(), line);
    queue_.pop_front();
  }
}

bool Editor::apply(const Keystroke &stroke, EditLine &line) {
  const auto cursor = line.text.begin() + line.cursor;
  if (stroke.code) {
    if (size_of(line.text) == max_length) return true;
    line.text.insert(cursor, *stroke.code);
    ++line.cursor;
  } else if (stroke.key == Key::Backspace) {
    if (line.cursor == 0) return true;
    line.text.erase(cursor - 1);
    --line.cursor;
  } else if (stroke.key == Key::Left || stroke.key == Key::Right) {
    line.cursor = std::clamp(line.cursor + (stroke.key == Key::Left ? -1 : 1), 0, size_of(line.text));
  } else {
    line.ended_by = stroke.key;
    return false;
  }
  return true;
}

} // namespace typein::sinclair
