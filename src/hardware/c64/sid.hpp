#pragma once

#include <array>

#include "hardware/c64/voice.hpp"

namespace typein::c64 {

// The digital half of the SID: three voices, and what a program can read of them.
class Sid {
public:
  static constexpr int register_count = 32;
  static constexpr std::size_t voice_count = 3;

  // These follow the seven registers of each voice.
  static constexpr int cutoff_low = 21;
  static constexpr int cutoff_high = 22;
  static constexpr int resonance_and_routing = 23;
  static constexpr int mode_and_volume = 24;
  static constexpr int first_readable = 25;

  [[nodiscard]] Byte read(Cycles now, int index);
  void write(Cycles now, int index, Byte value);
  // Does nothing if the chip is already past the moment.
  void catch_up(Cycles now);

  [[nodiscard]] Byte written(int index) const { return registers_[static_cast<std::size_t>(index)]; }
  [[nodiscard]] bool is_silent() const;
  // From -1 to 1.
  [[nodiscard]] double output(std::size_t voice);

private:
  [[nodiscard]] static constexpr std::size_t source_of(std::size_t voice) { return (voice + 2) % voice_count; }

  std::array<Byte, register_count> registers_{};
  std::array<Oscillator, voice_count> oscillators_;
  std::array<Envelope, voice_count> envelopes_;
  Cycles updated_ = 0;
};

} // namespace typein::c64
