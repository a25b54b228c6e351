#include "hardware/atari/noise.hpp"

#include <array>

namespace typein::atari {
namespace {

// A whole round of a register that feeds back its bits 0 and `tap`, packed, and made when it is first wanted.
template <unsigned length, unsigned tap> Byte bits_at(Cycles moment) {
  constexpr std::size_t period = (std::size_t{1} << length) - 1;
  static const auto round = [] {
    std::array<Byte, period / 8 + 2> bytes{};
    unsigned state = 1;
    for (Byte &byte : bytes)
      for (int bit = 0; bit < 8; ++bit) {
        byte |= low_byte((state & 1) << bit);
        state = state >> 1 | ((state ^ state >> tap) & 1) << (length - 1);
      }
    return bytes;
  }();
  const std::size_t position = static_cast<std::size_t>(moment) % period;
  return low_byte(word_at(round, position / 8) >> position % 8);
}

} // namespace

Byte noise_at(Noise noise, Cycles moment) {
  switch (noise) {
  case Noise::Bits4: return bits_at<4, 1>(moment);
  case Noise::Bits5: return bits_at<5, 2>(moment);
  case Noise::Bits9: return bits_at<9, 5>(moment);
  default: return bits_at<17, 5>(moment);
  }
}

} // namespace typein::atari
