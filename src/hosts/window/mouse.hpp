#pragma once

#include <array>
#include <optional>

#include "hosts/play/key_input.hpp"
#include "hosts/session.hpp"
#include "hosts/window/sdl.hpp"

namespace typein::hosts {

// The mouse as a pair of paddles: the window's width is the whole turn of the first, and its height of the second.
class Mouse {
public:
  void read(const SDL_MouseMotionEvent &event);
  [[nodiscard]] static std::optional<KeyInput> read(const SDL_MouseButtonEvent &event);
  // Once a frame, however often the mouse has reported, which keeps a record short.
  void turn_paddles(Session &session);

private:
  std::array<std::optional<Key>, 2> turns_;
};

} // namespace typein::hosts
