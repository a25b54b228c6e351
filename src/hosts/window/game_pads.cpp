#include "hosts/window/game_pads.hpp"

namespace typein::hosts {
namespace {

// A stick must go further to close a switch than to keep it closed, or it would chatter.
constexpr int closing_tilt = 16'000;
constexpr int opening_tilt = 12'000;

bool is_held(SDL_GameController *pad, Key key, int tilt) {
  const auto button = [&](SDL_GameControllerButton which) { return SDL_GameControllerGetButton(pad, which) != 0; };
  const int x = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX);
  const int y = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY);
  switch (key) {
  case Key::JoyUp: return y < -tilt || button(SDL_CONTROLLER_BUTTON_DPAD_UP);
  case Key::JoyDown: return y > tilt || button(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  case Key::JoyLeft: return x < -tilt || button(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
  case Key::JoyRight: return x > tilt || button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  default:
    return button(SDL_CONTROLLER_BUTTON_A) || button(SDL_CONTROLLER_BUTTON_B) || button(SDL_CONTROLLER_BUTTON_X) ||
           button(SDL_CONTROLLER_BUTTON_Y);
  }
}

} // namespace

void GamePads::rescan() {
  decltype(pads_) present;
  for (int index = 0; subsystem_.is_running() && index < SDL_NumJoysticks(); ++index)
    if (SDL_GameController *pad = SDL_GameControllerOpen(index)) present.emplace_back(pad);
  pads_ = std::move(present);
}

std::vector<KeyInput> GamePads::read() {
  std::vector<KeyInput> changes;
  for (const std::size_t joystick : {0U, 1U})
    for (const Key control : {Key::JoyUp, Key::JoyDown, Key::JoyLeft, Key::JoyRight, Key::JoyFire}) {
      const Key key = joystick == 0 ? control : on_second_joystick(control);
      const bool was_down = std::erase(held_, key) > 0;
      bool is_down = false;
      for (std::size_t pad = joystick; pad < pads_.size(); pad += 2)
        is_down |= is_held(pads_[pad].get(), control, was_down ? opening_tilt : closing_tilt);
      if (is_down) held_.push_back(key);
      if (is_down != was_down)
        changes.push_back({is_down ? KeyAction::Press : KeyAction::Release, static_cast<int>(key), {key}});
    }
  return changes;
}

} // namespace typein::hosts
