#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/bytes.hpp"

namespace typein::sinclair {

// A number of the ZX81 or Spectrum. In memory it is five bytes: an exponent plus 128, and a 32-bit mantissa whose
// top bit gives way to the sign. The Spectrum also has small integers: 0, a sign byte, 16 bits and 0.
//
// Here a float is the double of the same value, so that the host's own instructions do most of the work. A small
// integer is an int32 with zeros above it, which no such double is. Zero is both.
class Number {
public:
  static constexpr int size = 5;
  using Packed = std::array<Byte, size>;

  static constexpr int spare_bits = 21; // A double has this many more mantissa bits.
  static constexpr std::uint64_t sign_bit = 1ULL << 63U;
  static constexpr int exponent_offset = 894; // A double's exponent field, less the exponent byte.

  constexpr Number() = default;

  [[nodiscard]] static constexpr Number from_bits(std::uint64_t bits) { return Number{bits}; }
  [[nodiscard]] static constexpr Number small(int value) { return Number{static_cast<std::uint32_t>(value)}; }
  // The value must fit 32 bits of mantissa.
  [[nodiscard]] static constexpr Number exactly(double value) { return Number{std::bit_cast<std::uint64_t>(value)}; }
  // A float written as its five bytes, such as 0x81'490F'DAA2.
  [[nodiscard]] static constexpr Number from_hex(std::uint64_t bytes) {
    const std::uint64_t exponent = (bytes >> 32U) + exponent_offset;
    return Number{(bytes << 32U & sign_bit) | exponent << 52U | (bytes & 0x7FFF'FFFFU) << spare_bits};
  }

  [[nodiscard]] static constexpr Number unpack(std::span<const Byte, size> bytes, bool small_integers) {
    if (bytes[0] == 0) return small_integers ? small(word_at(bytes, 2) - (bytes[1] != 0 ? 0x10000 : 0)) : Number{};
    const auto mantissa = static_cast<std::uint32_t>(bytes[1] << 24 | bytes[2] << 16 | bytes[3] << 8 | bytes[4]);
    return from_hex(std::uint64_t{bytes[0]} << 32U | mantissa);
  }
  [[nodiscard]] constexpr Packed pack() const {
    if (is_small()) return {0, low_byte(integer() >> 31), low_byte(bits_), high_byte(bits_), 0};
    const std::uint32_t word = (mantissa() & 0x7FFF'FFFFU) | (is_negative() ? 0x8000'0000U : 0);
    return {low_byte(exponent()), low_byte(word >> 24U), low_byte(word >> 16U), high_byte(word), low_byte(word)};
  }

  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
  [[nodiscard]] constexpr bool is_zero() const { return bits_ == 0; }
  [[nodiscard]] constexpr bool is_small() const { return bits_ >> 32U == 0; }
  [[nodiscard]] constexpr bool is_negative() const { return is_small() ? integer() < 0 : (bits_ & sign_bit) != 0; }
  [[nodiscard]] constexpr int sign() const { return is_negative() ? -1 : static_cast<int>(!is_zero()); }
  [[nodiscard]] constexpr double value() const { return is_small() ? integer() : real(); }

  // For a small integer.
  [[nodiscard]] constexpr int integer() const { return static_cast<std::int32_t>(bits_); }
  // For a float.
  [[nodiscard]] constexpr double real() const { return std::bit_cast<double>(bits_); }
  [[nodiscard]] constexpr int exponent() const { return static_cast<int>(bits_ >> 52U & 0x7FFU) - exponent_offset; }
  [[nodiscard]] constexpr std::uint32_t mantissa() const {
    return static_cast<std::uint32_t>(bits_ >> spare_bits) | 0x8000'0000U;
  }
  [[nodiscard]] constexpr Number with_exponent(int byte) const {
    return Number{bits_ + (static_cast<std::uint64_t>(byte - exponent()) << 52U)};
  }
  // The exponent byte of either form.
  [[nodiscard]] constexpr int first_byte() const { return is_small() ? 0 : exponent(); }

  // The same bytes, not just the same value.
  bool operator==(const Number &) const = default;

private:
  constexpr explicit Number(std::uint64_t bits) : bits_(bits) {}

  std::uint64_t bits_ = 0;
};

} // namespace typein::sinclair
