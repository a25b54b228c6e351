#pragma once

#include <cstdint>

#include "core/bytes.hpp"
#include "hardware/clock.hpp"

namespace typein::c64 {

// The loudness of a SID voice.
class Envelope {
public:
  static constexpr int peak = 255;

  void set_gate(bool open);
  // Takes as long as the level has steps to make, so a long gap costs no more than a note.
  void advance(Cycles cycles);
  [[nodiscard]] int level() const { return level_; }
  [[nodiscard]] bool is_silent() const { return level_ == 0 && stage_ != Stage::Attack; }

  Byte attack_decay = 0;
  Byte sustain_release = 0;

private:
  enum class Stage { Attack, Decay, Release };

  [[nodiscard]] bool is_steady() const;
  [[nodiscard]] Cycles step_cycles() const;

  Stage stage_ = Stage::Release;
  int level_ = 0;
  Cycles waited_ = 0;
};

// The waveform of a SID voice. Its `source` is the voice before it, for sync and ring modulation.
class Oscillator {
public:
  static constexpr int peak = 0xFFF;

  void set_control(Byte control);
  // The source is as it stood before these cycles.
  void advance(Cycles cycles, const Oscillator &source);
  // Several waveforms at once are ANDed.
  [[nodiscard]] int output(const Oscillator &source);
  [[nodiscard]] bool has_waveform() const { return control_ >= 0x10; }

  int frequency = 0;
  int pulse_width = 0;

private:
  [[nodiscard]] std::int64_t step() const;
  [[nodiscard]] int noise();

  Byte control_ = 0;
  std::int64_t phase_ = 0;
  std::uint32_t shift_register_ = 0x7FFFF8;
  std::int64_t shifts_owed_ = 0; // Made only when the noise is wanted.
};

} // namespace typein::c64
