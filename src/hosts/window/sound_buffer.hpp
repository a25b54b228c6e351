#pragma once

#include <cstdint>
#include <deque>
#include <span>

#include "core/time.hpp"

namespace typein::hosts {

// Carries sound from a machine, which makes it a frame at a time, to a device, which takes it by its own clock.
// Wherever the flow is broken, the two ends are joined by a short glide, since a step would be heard as a click.
class SoundBuffer {
public:
  // Gathered before playing starts, to cover a late frame.
  static constexpr std::size_t reserve = sample_rate * 60 / 1000;
  // More than this would be heard to lag behind the picture.
  static constexpr std::size_t capacity = sample_rate / 5;

  void push(std::span<const std::int16_t> samples);
  void pull(std::span<std::int16_t> samples);

private:
  std::deque<std::int16_t> queue_;
  bool is_playing_ = false;
  bool has_skipped_ = false;
  double last_ = 0;
  double glide_ = 0; // Added to the sound, and dying away.
};

} // namespace typein::hosts
