#include "hosts/window/mouse.hpp"

#include <algorithm>
#include <utility>

namespace typein::hosts {
namespace {

// Clear of the keys' and the game pads'.
constexpr int first_button_id = -100;

Key turned(Key paddle, int place, int room) {
  constexpr int last = paddle_steps - 1;
  return key_after(paddle, last - std::clamp(place * paddle_steps / std::max(room, 1), 0, last));
}

} // namespace

void Mouse::read(const SDL_MouseMotionEvent &event) {
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(SDL_GetWindowFromID(event.windowID), &width, &height);
  if (event.xrel != 0) turns_[0] = turned(Key::Paddle, event.x, width);
  if (event.yrel != 0) turns_[1] = turned(Key::SecondPaddle, event.y, height);
}

// The paddles' buttons are wired as a joystick's left and right.
std::optional<KeyInput> Mouse::read(const SDL_MouseButtonEvent &event) {
  if (event.button != SDL_BUTTON_LEFT && event.button != SDL_BUTTON_RIGHT) return std::nullopt;
  return KeyInput{event.state == SDL_PRESSED ? KeyAction::Press : KeyAction::Release,
                  first_button_id - event.button,
                  {event.button == SDL_BUTTON_LEFT ? Key::JoyLeft : Key::JoyRight}};
}

void Mouse::turn_paddles(Session &session) {
  for (std::optional<Key> &turn : turns_)
    if (const auto key = std::exchange(turn, std::nullopt)) session.press(*key, KeyState::Down);
}

} // namespace typein::hosts
