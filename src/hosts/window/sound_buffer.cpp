#include "hosts/window/sound_buffer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace typein::hosts {
namespace {

constexpr double glide_decay = 0.995; // Each sample, so that it halves in 3 ms.

} // namespace

void SoundBuffer::push(std::span<const std::int16_t> samples) {
  queue_.insert(queue_.end(), samples.begin(), samples.end());
  if (queue_.size() <= capacity) return;
  queue_.erase(queue_.begin(), queue_.end() - reserve);
  has_skipped_ = true;
}

void SoundBuffer::pull(std::span<std::int16_t> samples) {
  for (std::int16_t &sample : samples) {
    const bool was_playing = std::exchange(is_playing_, queue_.size() >= (is_playing_ ? 1 : reserve));
    double level = 0;
    if (is_playing_) {
      level = queue_.front();
      queue_.pop_front();
    }
    if (std::exchange(has_skipped_, false) || is_playing_ != was_playing) glide_ = last_ - level;
    glide_ = std::abs(glide_) < 1 ? 0 : glide_ * glide_decay;
    last_ = std::clamp<double>(level + glide_, INT16_MIN, INT16_MAX);
    sample = static_cast<std::int16_t>(last_);
  }
}

} // namespace typein::hosts
