#include "hardware/c64/voice.hpp"

#include <algorithm>
#include <array>

namespace typein::c64 {
namespace {

constexpr Byte sync_bit = 0x02;
constexpr Byte ring_bit = 0x04;
constexpr Byte test_bit = 0x08;
constexpr Byte triangle_bit = 0x10;
constexpr Byte sawtooth_bit = 0x20;
constexpr Byte pulse_bit = 0x40;
constexpr Byte noise_bit = 0x80;

constexpr std::int64_t turn = 1 << 24; // Of the phase.
constexpr std::int64_t noise_step = 1 << 20;
constexpr int noise_bits = 23;
constexpr int noise_tap = 18;
constexpr std::int64_t noise_period = (1 << noise_bits) - 1;

// Cycles to a step of the envelope, for each of the sixteen rates.
constexpr std::array<int, 16> rate_cycles{9,   32,  63,   95,   149,  220,   267,   313,
                                          392, 977, 1954, 3126, 3907, 11720, 19532, 31251};

// A falling level slows down at these points, which imitates an exponential curve.
constexpr auto slowness = [] {
  std::array<Byte, Envelope::peak + 1> factors{};
  for (const auto &[up_to, factor] : {std::pair{255, 1}, {93, 2}, {54, 4}, {26, 8}, {14, 16}, {6, 30}})
    std::fill_n(factors.begin(), up_to + 1, low_byte(factor));
  return factors;
}();

// How often the bit worth half of `period` rises while the phase goes from one value to another.
std::int64_t rises(std::int64_t from, std::int64_t to, std::int64_t period) {
  return (to + period / 2) / period - (from + period / 2) / period;
}

} // namespace

void Envelope::set_gate(bool open) {
  if (open == (stage_ != Stage::Release)) return;
  stage_ = open ? Stage::Attack : Stage::Release;
  waited_ = 0;
}

void Envelope::advance(Cycles cycles) {
  while (!is_steady()) {
    const Cycles due = std::max<Cycles>(step_cycles() - waited_, 1);
    if (cycles < due) {
      waited_ += cycles;
      return;
    }
    cycles -= due;
    waited_ = 0;
    level_ = stage_ == Stage::Attack ? std::min(level_ + 1, peak) : level_ - 1;
    if (level_ == peak) stage_ = Stage::Decay;
  }
}

// The chip tests for the sustain level exactly, so raising it under a held note lets the note die away.
bool Envelope::is_steady() const {
  return is_silent() || (stage_ == Stage::Decay && level_ == (sustain_release >> 4) * 0x11);
}

Cycles Envelope::step_cycles() const {
  if (stage_ == Stage::Attack) return rate_cycles[attack_decay >> 4];
  const Cycles rate = rate_cycles[(stage_ == Stage::Decay ? attack_decay : sustain_release) & 15];
  return rate * slowness[static_cast<std::size_t>(level_)];
}

void Oscillator::set_control(Byte control) {
  control_ = control;
  if ((control & test_bit) != 0) phase_ = 0;
}

void Oscillator::advance(Cycles cycles, const Oscillator &source) {
  std::int64_t phase = phase_ + step() * cycles;
  shifts_owed_ += rises(phase_, phase, noise_step);
  if ((control_ & sync_bit) != 0) {
    const std::int64_t source_phase = source.phase_ + source.step() * cycles;
    if (rises(source.phase_, source_phase, turn) > 0) phase = (source_phase + turn / 2) % turn / source.step() * step();
  }
  phase_ = phase % turn;
}

int Oscillator::output(const Oscillator &source) {
  if (!has_waveform()) return 0;
  const auto ramp = static_cast<int>(phase_ >> 12);
  int value = peak;
  if ((control_ & triangle_bit) != 0) {
    const bool falling = (phase_ ^ ((control_ & ring_bit) != 0 ? source.phase_ : 0)) >= turn / 2;
    value &= static_cast<int>((falling ? ~phase_ : phase_) >> 11);
  }
  if ((control_ & sawtooth_bit) != 0) value &= ramp;
  if ((control_ & pulse_bit) != 0 && (control_ & test_bit) == 0 && ramp < pulse_width) value = 0;
  return (control_ & noise_bit) != 0 ? value & noise() : value;
}

std::int64_t Oscillator::step() const { return (control_ & test_bit) != 0 ? 0 : frequency; }

int Oscillator::noise() {
  if (shifts_owed_ >= noise_period) shifts_owed_ %= noise_period;
  while (shifts_owed_ > 0) {
    // A new bit takes this long to reach the nearer tap, so that many can be made at once.
    const auto count = static_cast<int>(std::min<std::int64_t>(shifts_owed_, noise_tap));
    const std::uint32_t fresh = shift_register_ >> (noise_bits - count) ^ shift_register_ >> (noise_tap - count);
    shift_register_ = shift_register_ << count | (fresh & ((1U << count) - 1));
    shifts_owed_ -= count;
  }
  std::uint32_t value = 0;
  for (const int bit : {20, 18, 14, 11, 9, 5, 2, 0}) value = value << 1 | (shift_register_ >> bit & 1);
  return static_cast<int>(value << 4);
}

} // namespace typein::c64
