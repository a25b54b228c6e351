#include "hardware/c64/sound.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "hardware/c64/timing.hpp"

namespace typein::c64 {
namespace {

constexpr double voice_amplitude = 7000; // Leaves three voices room to resonate.
constexpr int full_volume = 15;
constexpr int looks_per_sample = 4; // Averaging them keeps high notes from aliasing harshly.
constexpr double offset_leak = 2 * std::numbers::pi * 16 / sample_rate;

// Moving the volume clicks, and listings tick and buzz by moving it to and fro. A change on its own is only a
// program setting the volume, and is kept quiet.
constexpr Cycles click_memory = cycles_per_second / 2;
constexpr double click_height = 0.5;

constexpr Byte low_pass_bit = 0x10;
constexpr Byte band_pass_bit = 0x20;
constexpr Byte high_pass_bit = 0x40;
constexpr Byte third_voice_off_bit = 0x80;

// A dying level would otherwise end among the denormal numbers, which are slow.
double flushed(double level) { return std::abs(level) < 1e-9 ? 0 : level; }

} // namespace

// The data sheet's straight line from 30 Hz to 12 kHz. Real chips stray far from it, and from each other.
void Sound::Filter::tune(int cutoff, int resonance) {
  gain = std::tan(std::numbers::pi * (30 + cutoff * 5.8) / sample_rate);
  damping = 1 / (std::numbers::sqrt2 / 2 + resonance / 15.0);
}

double Sound::Filter::pass(double input, Byte mode) {
  const double high = (input - (damping + gain) * band_state - low_state) / (1 + gain * (damping + gain));
  const double band = band_state + gain * high;
  const double low = low_state + gain * band;
  band_state = flushed(band + gain * high);
  low_state = flushed(low + gain * band);
  const auto part = [&](Byte bit, double level) { return (mode & bit) != 0 ? level : 0; };
  return part(low_pass_bit, low) + part(band_pass_bit, band) + part(high_pass_bit, high);
}

void Sound::write(Cycles now, int index, Byte value) {
  if (waiting_.size() == max_waiting_writes) play_oldest();
  waiting_.push_back({now, index, value});
}

void Sound::render(Cycles origin, std::int64_t first, std::span<std::int16_t> samples) {
  const auto start_of = [&](std::int64_t sample) { return origin + sample * cycles_per_second / sample_rate; };
  play_until(start_of(first));
  if (first != next_sample_) offset_ = 0; // Clicks in a gap are not heard after it.
  next_sample_ = first;
  for (std::int16_t &sample : samples) {
    const double mixed = mix(start_of(next_sample_), start_of(next_sample_ + 1));
    const double level = mixed - offset_;
    offset_ = flushed(offset_ + level * offset_leak);
    sample = static_cast<std::int16_t>(std::clamp(level * voice_amplitude, -32768.0, 32767.0));
    ++next_sample_;
  }
}

void Sound::play_oldest() {
  const auto [time, index, value] = waiting_.front();
  waiting_.pop_front();
  if (const int rise = (value & full_volume) - (sid_.written(index) & full_volume);
      index == Sid::mode_and_volume && rise != 0) {
    if (volume_changed_ && time - *volume_changed_ < click_memory) offset_ -= click_height * rise / full_volume;
    volume_changed_ = time;
  }
  if (index >= Sid::cutoff_low) is_tuned_ = false;
  sid_.write(time, index, value);
}

void Sound::play_until(Cycles moment) {
  while (!waiting_.empty() && waiting_.front().time < moment) play_oldest();
}

double Sound::mix(Cycles from, Cycles to) {
  play_until(to);
  const Byte routing = sid_.written(Sid::resonance_and_routing);
  const Byte mode = sid_.written(Sid::mode_and_volume);
  if (!is_tuned_) filter_.tune(sid_.written(Sid::cutoff_high) << 3 | (sid_.written(Sid::cutoff_low) & 7), routing >> 4);
  is_tuned_ = true;

  double direct = 0;
  double filtered = 0;
  for (int look = 1; look <= looks_per_sample && !sid_.is_silent(); ++look) {
    sid_.catch_up(from + (to - from) * look / looks_per_sample);
    for (std::size_t voice = 0; voice < Sid::voice_count; ++voice) {
      if ((routing >> voice & 1) != 0)
        filtered += sid_.output(voice);
      else if (voice != 2 || (mode & third_voice_off_bit) == 0)
        direct += sid_.output(voice);
    }
  }
  return (direct + filter_.pass(filtered, mode)) * (mode & full_volume) / (full_volume * looks_per_sample);
}

} // namespace typein::c64
