#include "core/native_machine.hpp"

#include <algorithm>
#include <utility>

#include "core/characters.hpp"

namespace typein {

char32_t KeyPress::character() const {
  const auto small = static_cast<char32_t>(key);
  return shift ? capital_of(small) : small;
}

Key as_keyboard_key(Key key) {
  switch (key) {
  case Key::JoyUp:
  case Key::SecondJoyUp: return Key::Up;
  case Key::JoyDown:
  case Key::SecondJoyDown: return Key::Down;
  case Key::JoyLeft:
  case Key::SecondJoyLeft: return Key::Left;
  case Key::JoyRight:
  case Key::SecondJoyRight: return Key::Right;
  case Key::JoyFire:
  case Key::SecondJoyFire: return Key::Return;
  default: return key;
  }
}

void NativeMachine::run_until(MachineTime deadline) {
  while (is_running() && (frames_ + 1) * frame_time_ <= deadline) {
    run_frame();
    if (!is_running()) return;
  }
  now_ = std::max(now_, deadline);
}

void NativeMachine::set_key(Key key, KeyState state) {
  if (key >= Key::Paddle) return; // A position, not a press.
  if (state == KeyState::Up) {
    held_.erase(key);
    return;
  }
  held_.insert(key);
  if (is_running() && !is_shift(key))
    presses_.push_back({key, is_held(Key::Shift), is_held(Key::Control) || is_held(Key::Symbol)});
}

std::vector<std::string> NativeMachine::take_notices() { return std::exchange(notices_, {}); }

void NativeMachine::finish(Status status, std::string message) { outcome_ = {status, std::move(message), now_}; }

void NativeMachine::run_frame() {
  now_ = ++frames_ * frame_time_;
  for (const KeyPress &press : std::exchange(presses_, {}))
    if (is_running()) on_key(press);
  if (is_running()) on_frame();
}

} // namespace typein
