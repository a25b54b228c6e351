#pragma once

#include <vector>

#include "hosts/play/key_input.hpp"
#include "hosts/window/sdl.hpp"

namespace typein::hosts {

// The game pads, dealt out in turn to two joysticks. The left stick and the cross steer; the four face buttons fire.
class GamePads {
public:
  GamePads() { rescan(); }

  // Call when one has been plugged in or pulled out.
  void rescan();
  [[nodiscard]] bool empty() const { return pads_.empty(); }
  // What has changed since the last call.
  [[nodiscard]] std::vector<KeyInput> read();

private:
  SdlSubsystem subsystem_{SDL_INIT_GAMECONTROLLER};
  std::vector<SdlPointer<SDL_GameController, SDL_GameControllerClose>> pads_;
  std::vector<Key> held_;
};

} // namespace typein::hosts
