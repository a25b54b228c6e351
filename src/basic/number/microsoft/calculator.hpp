#pragma once

#include <algorithm>
#include <cstdlib>

#include "basic/number/fault.hpp"
#include "basic/number/float.hpp"
#include "basic/number/relation.hpp"
#include "hardware/clock.hpp"

namespace typein::microsoft {

// Within an expression a number has a fifth byte of mantissa. It is rounded away when the number is stored, when it
// is a left operand and when it is a divisor; the right operand of + - and * and a function's argument keep it.
using Number = basic::Float;

// Cycles that the original spends on each step of its arithmetic.
struct ArithmeticCosts {
  int add = 0;
  int align_bit = 0;
  int align_byte = 0;
  int normalise_bit = 0;
  int normalise_byte = 0;
  int difference = 0; // For operands of opposite signs.
  int multiply = 0;
  int multiply_byte = 0; // For each byte of the right operand up to its last that is not 0.
  int multiply_bit = 0;
  int divide = 0;
  int divide_bit = 0;
  int by_zero = 0;
  int to_whole = 0; // Then it shifts as addition does.
  int from_whole = 0;
  int floor = 0;
  int times_ten = 0;
  int digit_in = 0;
  int series_term = 0;
  int exp = 0;
  int log = 0;
  int sine = 0;
  int power = 0;
  int number_out = 0;
  int digit_step_out = 0;
};

// The four operations of Microsoft's 6502 BASIC, to the last bit, adding what they cost to a counter.
class Calculator {
public:
  Calculator(const ArithmeticCosts &costs, Cycles &work) : costs_(&costs), work_(&work) {}

  [[nodiscard]] const ArithmeticCosts &costs() const { return *costs_; }
  void charge(int cycles) const { *work_ += cycles; }

  [[nodiscard]] static Number narrow(Number number) {
    const Number rounded = number.rounded();
    if (rounded.exponent() > 255) [[unlikely]]
      basic::overflow();
    return rounded;
  }

  // From an integer that the original holds in so many bits, and shifts up until its first 1 is at the top.
  [[nodiscard]] Number whole(int value, int bits = 16) const {
    const Number number = Number::exactly(value);
    charge(costs_->from_whole + normalising(value == 0 ? 32 : Number::bias + bits - number.exponent()));
    return number;
  }
  [[nodiscard]] Number truth(bool holds) const { return holds ? whole(-1, 8) : whole(0, 8); }

  // The smaller operand loses what is shifted past its fifth byte. With equal exponents a stray carry adds one there.
  [[nodiscard]] Number add(Number left, Number right) const {
    left = narrow(left);
    if (left.is_zero() || right.is_zero())
      return charged(costs_->by_zero, Number::from_bits(left.bits() | right.bits()));
    const bool left_leads = left.exponent() > right.exponent();
    const Number larger = left_leads ? left : right;
    const Number smaller = left_leads ? right : left;
    const int shift = larger.exponent() - smaller.exponent();
    const bool same_sign = left.is_negative() == right.is_negative();
    charge(costs_->add + aligning(shift) + (same_sign ? 0 : costs_->difference));
    if (shift >= width) return larger;
    const std::uint64_t carry = shift == 0 && same_sign ? 1U << unused_bits : 0;
    const double aligned = Number::from_bits(smaller.bits() >> (unused_bits + shift) << (unused_bits + shift)).value();
    const Number sum = Number::exactly(Number::from_bits(larger.bits() + carry).value() + aligned);
    const int lost = sum.is_zero() ? 32 : std::max(larger.exponent() - sum.exponent(), 0);
    charge(normalising(lost));
    return lost >= 32 ? Number{} : settled(Number::from_bits(sum.bits() >> unused_bits << unused_bits));
  }
  [[nodiscard]] Number subtract(Number left, Number right) const { return add(left, right.negated()); }

  // The exponents are checked before the product is normalised, so 1E38*1.7 overflows.
  [[nodiscard]] Number multiply(Number left, Number right) const {
    left = narrow(left);
    if (left.is_zero() || right.is_zero()) return charged(costs_->by_zero, {});
    const int exponent = left.exponent() + right.exponent() - Number::bias;
    if (exponent > 255) basic::overflow();
    const std::uint64_t multiplier = long_mantissa(right);
    const int trailing_zeros = std::countr_zero(multiplier);
    charge(costs_->multiply + costs_->multiply_byte * (5 - trailing_zeros / 8) +
           costs_->multiply_bit * (width - trailing_zeros));
    return normalised(left, right, exponent, product(left.mantissa(), multiplier));
  }

  // The quotient has 34 bits.
  [[nodiscard]] Number divide(Number left, Number right) const {
    left = narrow(left);
    right = narrow(right);
    if (right.is_zero()) basic::division_by_zero();
    const int exponent = left.exponent() - right.exponent() + Number::bias + 1;
    if (left.is_zero() || exponent < 1) return charged(costs_->by_zero, {});
    if (exponent > 255) basic::overflow();
    const std::uint64_t dividend = std::uint64_t{left.mantissa()} << 32U;
    const std::uint64_t quotient =
        dividend / right.mantissa() * 2 + (dividend % right.mantissa() * 2 >= right.mantissa() ? 1 : 0);
    charge(costs_->divide + costs_->divide_bit * (34 - std::countr_zero(quotient)));
    const Number result = normalised(left, right, exponent, quotient << 6U);
    return exponent == 1 ? result.abs() : result; // At the very bottom of the range the sign is lost.
  }

  // -1, 0 or 1. The rounding byte is carried into the last stored byte of `right`, and no further.
  [[nodiscard]] static int compare(Number left, Number right) {
    constexpr unsigned last_byte = Number::spare_bits + 8;
    left = narrow(left);
    if (left.bits() >> last_byte == right.bits() >> last_byte) {
      if (low_byte(left.mantissa()) == low_byte(right.rounded().mantissa())) return 0;
      right = right.rounded();
    }
    return left.value() < right.value() ? -1 : 1;
  }
  [[nodiscard]] static bool holds(Number left, basic::Relation relation, Number right) {
    return basic::satisfies(relation, compare(left, right));
  }

  [[nodiscard]] Number floor(Number number) const {
    charge(costs_->floor);
    if (number.exponent() >= Number::bias + 32) return number;
    const Number result = Number::exactly(static_cast<double>(to_whole(number)));
    charge(normalising(result.is_zero() ? 32 : std::max(Number::bias + 32 - result.exponent(), 0)));
    return result;
  }

  // Rounded down, for a number below 2 to the 32.
  [[nodiscard]] std::int64_t to_whole(Number number) const {
    if (number.is_zero()) return 0;
    charge(costs_->to_whole + aligning(Number::bias + 32 - number.exponent()));
    const auto truncated = static_cast<std::int64_t>(number.value());
    return truncated - (static_cast<double>(truncated) > number.value() ? 1 : 0);
  }
  // Each of these throws if the number is out of range.
  [[nodiscard]] int to_integer(Number number) const {
    constexpr Number least = Number::exactly(-32'768);
    if (number.exponent() >= least.exponent() && compare(least, number) != 0) basic::invalid_argument();
    return static_cast<std::int16_t>(to_whole(number));
  }
  [[nodiscard]] int to_unsigned(Number number, int limit) const {
    if (number.is_negative() || number.value() >= limit) basic::invalid_argument();
    return static_cast<int>(to_whole(number));
  }
  [[nodiscard]] int to_address(Number number) const { return to_unsigned(number, 0x10000); }
  [[nodiscard]] int to_subscript(Number number) const { return to_unsigned(number, 0x8000); }
  [[nodiscard]] Byte to_byte(Number number) const { return low_byte(to_unsigned(number, 0x100)); }

  static constexpr int width = 40; // Of the mantissa with its rounding byte.
  static constexpr int unused_bits = 53 - width;

  [[nodiscard]] static std::uint64_t long_mantissa(Number number) {
    return std::uint64_t{number.mantissa()} << 8U | low_byte(number.bits() >> unused_bits);
  }

private:
  [[nodiscard]] int aligning(int shift) const {
    return costs_->align_byte * (shift / 8) + costs_->align_bit * (shift % 8);
  }
  [[nodiscard]] int normalising(int shift) const {
    return costs_->normalise_byte * (shift / 8) + costs_->normalise_bit * (shift % 8);
  }
  [[nodiscard]] Number charged(int cycles, Number result) const {
    charge(cycles);
    return result;
  }

  static Number settled(Number number) {
    if (number.in_range()) [[likely]]
      return number;
    if (number.exponent() > 0) basic::overflow();
    return {};
  }

  static Number normalised(Number left, Number right, int exponent, std::uint64_t mantissa) {
    const int shift = mantissa >> (width - 1) != 0 ? 0 : 1;
    return settled(Number::from_parts((left.bits() ^ right.bits()) & Number::sign_bit, exponent - shift,
                                      mantissa << shift, width));
  }

  // The multiplier is taken a byte at a time from its low end, and a zero byte after a zero byte shifts what has been
  // summed one bit too far. So with A=16777217, A*1 is right and 1*A is 16777216.5.
  static std::uint64_t product(std::uint64_t multiplicand, std::uint64_t multiplier) {
    const bool has_gap = (multiplier & 0xFF'FF00U) == 0 ? (multiplier & 0xFFU) != 0 : (multiplier & 0xFFFF'0000U) == 0;
    if (!has_gap) [[likely]]
      return (multiplicand * (multiplier >> 8U) + (multiplicand * (multiplier & 0xFFU) >> 8U)) >> 24U;
    std::uint64_t sum = 0;
    for (bool after_zero = false; multiplier != 0; multiplier >>= 8U) {
      const std::uint64_t digit = multiplier & 0xFFU;
      sum = (sum >> (digit == 0 && after_zero ? 9U : 8U)) + multiplicand * digit;
      after_zero = digit == 0;
    }
    return sum;
  }

  const ArithmeticCosts *costs_;
  Cycles *work_;
};

} // namespace typein::microsoft
