#include "hosts/window/speaker.hpp"

#include <algorithm>
#include <functional>

namespace typein::hosts {
namespace {

constexpr Uint16 samples_per_call = 512;

} // namespace

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::play(std::span<const std::int16_t> samples) {
  if (!audio_ && std::ranges::adjacent_find(samples, std::not_equal_to{}) != samples.end()) open();
  if (device_ == 0) return;
  SDL_LockAudioDevice(device_);
  buffer_.push(samples);
  SDL_UnlockAudioDevice(device_);
}

void Speaker::open() {
  if (!audio_.emplace(SDL_INIT_AUDIO).is_running()) return;
  SDL_AudioSpec wanted{};
  wanted.freq = sample_rate;
  wanted.format = AUDIO_S16SYS;
  wanted.channels = 1;
  wanted.samples = samples_per_call;
  wanted.userdata = &buffer_;
  wanted.callback = [](void *buffer, Uint8 *stream, int size) {
    static_cast<SoundBuffer *>(buffer)->pull(
        {reinterpret_cast<std::int16_t *>(stream), static_cast<std::size_t>(size) / sizeof(std::int16_t)});
  };
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

} // namespace typein::hosts
