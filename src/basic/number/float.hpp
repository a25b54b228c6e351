#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "basic/number/big_endian.hpp"
#include "basic/number/fault.hpp"

namespace typein::basic {

// The five-byte float of Sinclair and Microsoft alike: an exponent plus 128, and a 32-bit mantissa whose top bit
// gives way to the sign. It is held as the double of the same value, so that the host's own instructions do most of
// the work; the double's spare bits have room for Microsoft's rounding byte.
class Float {
public:
  static constexpr int size = 5;
  using Packed = std::array<Byte, size>;

  static constexpr int bias = 128;
  static constexpr int spare_bits = 21;
  static constexpr std::uint64_t sign_bit = 1ULL << 63U;
  static constexpr std::uint64_t half_unit = 1ULL << (spare_bits - 1); // Of the mantissa's last place.
  static constexpr std::uint64_t stored_bits = ~(2 * half_unit - 1);

  constexpr Float() = default;

  [[nodiscard]] static constexpr Float from_bits(std::uint64_t bits) { return Float{bits}; }
  [[nodiscard]] static constexpr Float exactly(double value) { return Float{std::bit_cast<std::uint64_t>(value)}; }
  // From a mantissa of `width` bits whose top one is set. The exponent may be out of the five bytes' range.
  [[nodiscard]] static constexpr Float from_parts(std::uint64_t sign, int exponent, std::uint64_t mantissa, int width) {
    return Float{sign + (static_cast<std::uint64_t>(exponent + exponent_offset - 1) << 52U) +
                 (mantissa << (53 - width))};
  }
  // From the five bytes of a number other than zero, such as 0x81'490F'DAA2.
  [[nodiscard]] static constexpr Float from_hex(std::uint64_t bytes) {
    return from_word(low_byte(bytes >> 32U), static_cast<std::uint32_t>(bytes));
  }

  [[nodiscard]] static constexpr Float unpack(std::span<const Byte, size> bytes) {
    const auto word = static_cast<std::uint32_t>(bytes[1] << 24 | bytes[2] << 16 | bytes[3] << 8 | bytes[4]);
    return bytes[0] == 0 ? Float{} : from_word(bytes[0], word);
  }
  [[nodiscard]] constexpr std::uint64_t hex() const {
    const auto word = static_cast<std::uint32_t>((bits_ >> spare_bits & 0x7FFF'FFFFU) | (bits_ >> 32U & 0x8000'0000U));
    return std::uint64_t{is_zero() ? Byte{0} : low_byte(exponent())} << 32U | word;
  }
  [[nodiscard]] constexpr Packed pack() const { return big_endian<size>(hex()); }

  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
  [[nodiscard]] constexpr double value() const { return std::bit_cast<double>(bits_); }
  [[nodiscard]] constexpr bool is_zero() const { return bits_ == 0; }
  [[nodiscard]] constexpr bool is_negative() const { return (bits_ & sign_bit) != 0; }
  [[nodiscard]] constexpr int sign() const { return is_negative() ? -1 : static_cast<int>(!is_zero()); }
  [[nodiscard]] constexpr Float negated() const { return is_zero() ? *this : Float{bits_ ^ sign_bit}; }
  [[nodiscard]] constexpr Float abs() const { return Float{bits_ & ~sign_bit}; }

  // The host's sign and exponent fields together, and the second alone. Both are 0 for zero.
  [[nodiscard]] constexpr std::size_t head() const { return static_cast<std::size_t>(bits_ >> 52U); }
  [[nodiscard]] constexpr std::size_t raw_exponent() const { return head() & 0x7FFU; }
  [[nodiscard]] constexpr bool has_exponent_in(unsigned least, unsigned greatest) const {
    return upper_bits() - ((exponent_offset + least) << 21U) < (greatest + 1 - least) << 21U;
  }
  [[nodiscard]] constexpr bool has_exponent_over(unsigned byte) const {
    return upper_bits() >= (exponent_offset + byte + 1) << 21U;
  }
  // Whether it is neither zero nor in the first or last binade, so that rounding cannot take it out of range.
  [[nodiscard]] constexpr bool is_ordinary() const { return has_exponent_in(2, 254); }
  // Whether it is zero or has an exponent byte from 34 to 193. That is one test, so data with zeros causes no jumps.
  [[nodiscard]] constexpr bool is_moderate() const { return ((0x1FULL << 29U | 1U) >> (bits_ >> 57U & 63U) & 1U) != 0; }
  // Whether it has at most 21 significant bits, as most whole numbers have. A short sum of short numbers is exact.
  [[nodiscard]] constexpr bool is_short() const { return static_cast<std::uint32_t>(bits_) == 0; }
  [[nodiscard]] static constexpr bool are_short(auto... all) { return Float{(all.bits_ | ...)}.is_short(); }
  // The host has rounded it already, which matters to rounded() only if that has made it look like a tie.
  [[nodiscard]] constexpr bool looks_like_a_tie() const { return (bits_ & ~stored_bits) == half_unit; }
  // For an operand of a sum, where the host's negative zero does no harm.
  [[nodiscard]] constexpr Float flipped() const { return Float{bits_ ^ sign_bit}; }

  // These are for numbers other than zero.
  [[nodiscard]] constexpr int exponent() const { return static_cast<int>(raw_exponent()) - exponent_offset; }
  [[nodiscard]] constexpr std::uint32_t mantissa() const {
    return static_cast<std::uint32_t>(bits_ >> spare_bits) | 0x8000'0000U;
  }
  [[nodiscard]] constexpr Float with_exponent(int byte) const {
    return Float{bits_ + (static_cast<std::uint64_t>(byte - exponent()) << 52U)};
  }
  // From 0 to 52, counting the spare bits.
  [[nodiscard]] constexpr int trailing_zeros() const { return std::countr_zero(bits_ | 1ULL << 52U); }
  // To 32 bits of mantissa, halves away from zero.
  [[nodiscard]] constexpr Float rounded() const { return Float{(bits_ + half_unit) & stored_bits}; }

  bool operator==(const Float &) const = default;

private:
  static constexpr int exponent_offset = 894; // A double's exponent field, less the exponent byte.

  constexpr explicit Float(std::uint64_t bits) : bits_(bits) {}

  // The exponent and what follows it, in one instruction.
  [[nodiscard]] constexpr std::uint32_t upper_bits() const { return static_cast<std::uint32_t>(bits_ >> 31U); }

  [[nodiscard]] static constexpr Float from_word(Byte exponent, std::uint32_t word) {
    // The sign spreads over the host's exponent, from which it is cleared.
    const auto spread = static_cast<std::uint64_t>(std::int64_t{static_cast<std::int32_t>(word)} << spare_bits);
    return Float{(spread & ~(0x7FFULL << 52U)) | std::uint64_t{exponent + unsigned{exponent_offset}} << 52U};
  }

  std::uint64_t bits_ = 0;
};

// The VM can keep nothing in a register across a call that may throw, so rare cases leave their overflows to this.
[[nodiscard]] inline Float bounded(Float number) {
  if (number.has_exponent_over(255)) overflow();
  return number;
}

// A table of constants, each as its five bytes.
template <std::uint64_t... bytes> inline constexpr std::array floats{Float::from_hex(bytes)...};

} // namespace typein::basic
