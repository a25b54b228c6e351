#pragma once

#include <optional>

#include "hosts/window/sdl.hpp"
#include "hosts/window/sound_buffer.hpp"

namespace typein::hosts {

// The audio device. It is opened at the first sound, so a silent program never troubles it; without one, all is quiet.
class Speaker {
public:
  Speaker() = default;
  ~Speaker();
  Speaker(const Speaker &) = delete;
  Speaker &operator=(const Speaker &) = delete;

  void play(std::span<const std::int16_t> samples);

private:
  void open();

  std::optional<SdlSubsystem> audio_;
  SDL_AudioDeviceID device_ = 0;
  SoundBuffer buffer_; // Shared with SDL's audio thread, under the device's lock.
};

} // namespace typein::hosts
