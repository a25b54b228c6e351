#include "hardware/c64/sid.hpp"

#include <algorithm>

namespace typein::c64 {
namespace {

constexpr std::size_t voice_size = 7;
constexpr int paddle_x = 25;
constexpr int paddle_y = 26;
constexpr int third_waveform = 27;
constexpr int third_envelope = 28;

} // namespace

Byte Sid::read(Cycles now, int index) {
  catch_up(now);
  switch (index) {
  case paddle_x:
  case paddle_y: return 0xFF; // None is plugged in.
  case third_waveform: return low_byte(oscillators_[2].output(oscillators_[source_of(2)]) >> 4);
  case third_envelope: return low_byte(envelopes_[2].level());
  default: return 0;
  }
}

void Sid::write(Cycles now, int index, Byte value) {
  catch_up(now);
  registers_[static_cast<std::size_t>(index)] = value;
  const std::size_t voice = static_cast<std::size_t>(index) / voice_size;
  if (voice >= voice_count) return;
  const ByteView own = ByteView(registers_).subspan(voice * voice_size, voice_size);
  oscillators_[voice].frequency = word_at(own, 0);
  oscillators_[voice].pulse_width = word_at(own, 2) & Oscillator::peak;
  oscillators_[voice].set_control(own[4]);
  envelopes_[voice].set_gate((own[4] & 1) != 0);
  envelopes_[voice].attack_decay = own[5];
  envelopes_[voice].sustain_release = own[6];
}

void Sid::catch_up(Cycles now) {
  if (now <= updated_) return;
  const auto before = oscillators_;
  for (std::size_t voice = 0; voice < voice_count; ++voice) {
    oscillators_[voice].advance(now - updated_, before[source_of(voice)]);
    envelopes_[voice].advance(now - updated_);
  }
  updated_ = now;
}

bool Sid::is_silent() const { return std::ranges::all_of(envelopes_, &Envelope::is_silent); }

double Sid::output(std::size_t voice) {
  Oscillator &oscillator = oscillators_[voice];
  const int level = envelopes_[voice].level();
  if (level == 0 || !oscillator.has_waveform()) return 0;
  const int wave = 2 * oscillator.output(oscillators_[source_of(voice)]) - Oscillator::peak;
  return wave * level * (1.0 / (Oscillator::peak * Envelope::peak));
}

} // namespace typein::c64
