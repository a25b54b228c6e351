#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "basic/number/big_endian.hpp"

namespace typein::atari {

// Four digits in binary-coded decimal.
inline constexpr auto coded_digits = [] {
  std::array<std::uint16_t, 10'000> table{};
  for (unsigned digits = 0; digits < table.size(); ++digits)
    table[digits] = static_cast<std::uint16_t>(digits / 1000 << 12U | digits / 100 % 10 << 8U | digits / 10 % 10 << 4U |
                                               digits % 10);
  return table;
}();

// The machine keeps a number in six bytes: a head of a sign bit and an excess-64 power of 100, then five pairs of
// decimal digits with the point after the first. Here the ten digits are one binary integer, and the first pair is
// never 00 unless all are. Only the head says whether a number is 0, so a negative zero is not.
class Number {
public:
  static constexpr int size = 6;
  static constexpr int pairs = 5;
  static constexpr int bias = 0x40;
  static constexpr int sign_bit = 0x80;
  static constexpr std::array<std::uint64_t, pairs + 1> hundreds{1,         100,         10'000,
                                                                 1'000'000, 100'000'000, 10'000'000'000};
  static constexpr std::uint64_t least_digits = hundreds[pairs - 1];
  static constexpr std::uint64_t digits_limit = hundreds[pairs];
  using Packed = std::array<Byte, size>;

  constexpr Number() = default;
  constexpr Number(int head, std::uint64_t digits) : bits_(std::uint64_t{low_byte(head)} << head_shift | digits) {}

  // For a value of up to eight digits.
  [[nodiscard]] static constexpr Number whole(int value) {
    if (value == 0) return {};
    const auto magnitude = static_cast<std::uint64_t>(value < 0 ? -value : value);
    const auto reaches = [magnitude](int power) { return magnitude >= power_of_100(power) ? 1 : 0; };
    const int more_pairs = reaches(1) + reaches(2) + reaches(3);
    return {(value < 0 ? sign_bit : 0) + bias + more_pairs, magnitude * power_of_100(pairs - 1 - more_pairs)};
  }

  // From the six bytes as one integer. Bytes that no arithmetic would leave become a number near to their value.
  [[nodiscard]] static constexpr Number from_hex(std::uint64_t bytes) {
    int head = low_byte(bytes >> 40U);
    if (head == 0) return {};
    std::uint64_t digits = bytes & 0xFF'FFFF'FFFFU;
    digits -= (0x10 - 10) * (digits >> 4U & 0x0F'0F0F'0F0FU);
    digits -= (0x100 - 100) * (digits >> 8U & 0xFF'00FFU);
    digits = (digits >> 32U) * least_digits + (digits >> 16U & 0xFFFFU) * 10'000 + (digits & 0xFFFFU);
    if (digits >= least_digits && digits < digits_limit) [[likely]]
      return {head, digits};
    if (head == sign_bit) return {sign_bit, 0};
    for (; digits < least_digits; digits *= 100)
      if (digits == 0 || --head % sign_bit == 0) return {};
    return {head, std::min(digits, digits_limit - 1)};
  }
  [[nodiscard]] constexpr std::uint64_t hex() const {
    if (is_zero()) return 0;
    const auto upper = static_cast<std::uint32_t>(digits() / 10'000);
    const std::uint32_t first = upper / 10'000;
    return bits_ >> head_shift << 40U | std::uint64_t{coded_digits[first]} << 32U |
           std::uint64_t{coded_digits[upper % 10'000]} << 16U |
           coded_digits[static_cast<std::size_t>(digits() % 10'000)];
  }

  [[nodiscard]] static constexpr Number unpack(std::span<const Byte, size> bytes) {
    const std::uint32_t low = std::uint32_t{bytes[2]} << 24U | std::uint32_t{bytes[3]} << 16U |
                              std::uint32_t{bytes[4]} << 8U | std::uint32_t{bytes[5]};
    return from_hex(std::uint64_t{bytes[0]} << 40U | std::uint64_t{bytes[1]} << 32U | low);
  }
  [[nodiscard]] constexpr Packed pack() const { return basic::big_endian<size>(hex()); }

  [[nodiscard]] constexpr int head() const { return static_cast<int>(bits_ >> head_shift); }
  [[nodiscard]] constexpr int exponent() const { return static_cast<int>(bits_ << 1U >> (head_shift + 1)); }
  [[nodiscard]] constexpr std::uint64_t digits() const { return bits_ << 8U >> 8U; }
  [[nodiscard]] constexpr bool has_ten_digits() const { return digits() >= 10 * least_digits; }

  [[nodiscard]] constexpr bool is_zero() const { return bits_ == 0; }
  [[nodiscard]] constexpr bool is_negative() const { return static_cast<std::int64_t>(bits_) < 0; }
  [[nodiscard]] constexpr bool has_sign_of(Number other) const { return !from_bits(bits_ ^ other.bits_).is_negative(); }
  [[nodiscard]] constexpr int sign() const { return is_negative() ? -1 : static_cast<int>(!is_zero()); }
  [[nodiscard]] constexpr Number negated() const { return is_zero() ? *this : from_bits(bits_ ^ 1ULL << 63U); }
  [[nodiscard]] constexpr Number abs() const { return from_bits(bits_ << 1U >> 1U); }
  // The change may be negative, and must leave ten digits or fewer.
  [[nodiscard]] constexpr Number with_digits_plus(std::uint64_t change) const { return from_bits(bits_ + change); }
  [[nodiscard]] constexpr Number with_sign(bool negative) const {
    return {exponent() + (negative ? sign_bit : 0), digits()};
  }
  [[nodiscard]] constexpr Number without_last_digit() const { return {head(), digits() / 10 * 10}; }

  // An integer that is ordered as the numbers are.
  [[nodiscard]] constexpr std::int64_t rank() const {
    const auto magnitude = static_cast<std::int64_t>(abs().bits_);
    return is_negative() ? ~magnitude : magnitude;
  }

  [[nodiscard]] static constexpr std::uint64_t power_of_100(int power) {
    return hundreds[static_cast<std::size_t>(power)];
  }
  // The digits without their last `count` pairs, from 0 to 4, by a multiplication: a division is several times slower.
  [[nodiscard]] constexpr std::uint64_t digits_less(int count) const {
    return static_cast<std::uint64_t>(Wide{bits_ << 8U >> 7U} * reciprocals[static_cast<std::size_t>(count)] >> 64U);
  }

  // Without what follows the point.
  [[nodiscard]] constexpr Number truncated() const {
    const int fraction_pairs = bias + pairs - 1 - exponent();
    if (fraction_pairs <= 0) return *this;
    if (fraction_pairs >= pairs) return {};
    return {head(), digits_less(fraction_pairs) * power_of_100(fraction_pairs)};
  }

  constexpr bool operator==(const Number &) const = default;

private:
  using Wide = __uint128_t;

  static constexpr unsigned head_shift = 56;
  static constexpr auto reciprocals = [] {
    std::array<std::uint64_t, pairs> table{};
    for (std::size_t i = 0; i < table.size(); ++i) table[i] = INT64_MAX / hundreds[i] + 1;
    return table;
  }();

  static constexpr Number from_bits(std::uint64_t bits) {
    Number number;
    number.bits_ = bits;
    return number;
  }

  std::uint64_t bits_ = 0;
};

inline constexpr Number one = Number::whole(1);

} // namespace typein::atari
