#pragma once

#include <algorithm>
#include <cstdlib>

#include "basic/number/fault.hpp"
#include "basic/number/float.hpp"
#include "basic/number/gap.hpp"
#include "basic/number/meter.hpp"
#include "basic/number/relation.hpp"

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

  [[nodiscard]] constexpr int aligning(int shift) const { return align_byte * (shift / 8) + align_bit * (shift % 8); }
  [[nodiscard]] constexpr int normalising(int shift) const {
    return normalise_byte * (shift / 8) + normalise_bit * (shift % 8);
  }
  [[nodiscard]] constexpr int summing(int distance, bool like_signs, int lost) const {
    return add + aligning(distance) + (like_signs ? 0 : difference) + normalising(std::max(lost, 0));
  }
  // By the zeros at the end of the right operand's five bytes.
  [[nodiscard]] constexpr int multiplying(int zeros) const {
    return multiply + multiply_byte * (5 - zeros / 8) + multiply_bit * (40 - zeros);
  }
};

// The four operations of Microsoft's 6502 BASIC, to the last bit, adding what they cost to a counter.
class Calculator : public basic::Meter {
public:
  Calculator(const ArithmeticCosts &costs, Meter meter) : Meter(meter), costs_(&costs) {}

  [[nodiscard]] const ArithmeticCosts &costs() const { return *costs_; }
  [[nodiscard]] Calculator charging(Cycles &work) const { return {*costs_, work}; }

  [[nodiscard]] static Number narrow(Number number) {
    // The first test is often known from how the number was made.
    if (number.has_exponent_over(254)) [[unlikely]]
      return basic::bounded(number.rounded());
    return number.rounded();
  }

  // From an integer that the original holds in so many bits, and shifts up until its first 1 is at the top.
  [[nodiscard]] Number whole(int value, int bits = 16) const {
    const Number number = Number::exactly(value);
    charge(costs_->from_whole + costs_->normalising(value == 0 ? 32 : Number::bias + bits - number.exponent()));
    return number;
  }
  [[nodiscard]] Number truth(bool holds) const { return holds ? whole(-1, 8) : whole(0, 8); }

  [[nodiscard]] static Number negate(Number number) { return number.negated(); }
  [[nodiscard]] static Number abs(Number number) { return number.abs(); }

  // The smaller operand loses what is shifted past its fifth byte.
  [[nodiscard]] Number add(Number left, Number right) const {
    Number sum = Number::exactly(left.value() + right.value());
    bool may_have_vanished = false;
    if (!Number::are_short(left, right, sum)) {
      left = narrow(left);
      sum = aligned_sum(left, right);
      may_have_vanished = left.exponent() - sum.exponent() >= 31;
    }
    if (is_counting()) charge(sum_cost(left, right, sum));
    if (may_have_vanished || !sum.is_ordinary()) [[unlikely]]
      return sum.is_zero() ? sum : unusual_sum(left, right, sum);
    return sum;
  }
  [[nodiscard]] Number subtract(Number left, Number right) const { return add(left, right.flipped()); }

  // The exponents are checked before the product is normalised, so 1E38*1.7 overflows.
  [[nodiscard]] Number multiply(Number left, Number right) const {
    if (is_counting()) charge(product_cost(left, right));
    if (Number::are_short(left, right))
      if (const Number host = Number::exactly(left.value() * right.value()); is_exact(host)) return host;
    left = narrow(left);
    const Number host = Number::exactly(left.value() * right.value());
    if (!is_usual(host) || has_gap(right.bits() >> unused_bits)) [[unlikely]]
      return host.abs().is_zero() ? Number{} : basic::bounded(any_product(left, right));
    if (host.bits() % (1U << unused_bits) == 0 && left.trailing_zeros() + right.trailing_zeros() < 53) [[unlikely]]
      return basic::bounded(any_product(left, right)); // The host may have rounded up.
    // If the mantissas' product is below a half, the ROM shifts a zero in.
    const std::uint64_t shifted_in =
        (host.bits() ^ left.bits() ^ right.bits()) >> (52 - unused_bits) & 1U << unused_bits;
    return Number::from_bits(host.bits() >> unused_bits << unused_bits & ~shifted_in);
  }

  // The quotient has 34 bits, of which the first may be 0.
  [[nodiscard]] Number divide(Number left, Number right) const {
    if (is_counting()) charge(quotient_cost(left.rounded(), right.rounded()));
    if (Number::are_short(left, right) && !right.is_zero())
      if (const Number host = Number::exactly(left.value() / right.value()); is_exact(host)) return host;
    left = narrow(left);
    right = narrow(right);
    if (right.is_zero()) basic::division_by_zero();
    const Number host = Number::exactly(left.value() / right.value());
    constexpr std::uint64_t unit = Number::half_unit / 2;
    if (!is_usual(host) || (host.bits() % unit == 0 && right.bits() << 30U != 0)) [[unlikely]]
      return basic::bounded(any_quotient(left, right));
    return Number::from_bits(host.bits() & -(left.bits() << 12U >= right.bits() << 12U ? unit : 2 * unit));
  }

  // The rounding byte of `right` is carried into its last stored byte, and no further.
  [[nodiscard]] static bool holds(Number left, basic::Relation relation, Number right) {
    constexpr unsigned last_byte = Number::spare_bits + 8;
    if (has_rounding_byte(left.bits() | right.bits())) {
      left = narrow(left);
      const Number rounded = right.rounded();
      if ((rounded.bits() ^ right.bits()) >> last_byte == 0) [[likely]]
        right = rounded;
      else if (left.bits() == right.bits() >> last_byte << last_byte)
        right = left;
    }
    return basic::satisfies(left.value(), relation, right.value());
  }
  // -1, 0 or 1.
  [[nodiscard]] static int compare(Number left, Number right) {
    return holds(left, basic::Relation::Less, right) ? -1
                                                     : static_cast<int>(holds(left, basic::Relation::Greater, right));
  }

  [[nodiscard]] Number floor(Number number) const {
    charge(costs_->floor);
    if (number.exponent() >= Number::bias + 32) return number;
    if (!number.is_zero()) charge(truncation_cost(number));
    const Number result = rounded_down(number);
    charge(costs_->normalising(result.is_zero() ? 32 : std::max(Number::bias + 32 - result.exponent(), 0)));
    return result;
  }

  // Rounded down, for a number below 2 to the 32.
  [[nodiscard]] std::int64_t to_whole(Number number) const {
    if (number.is_zero()) return 0;
    charge(truncation_cost(number));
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
    // As bits, a negative number is larger than any other.
    if (number.bits() >= Number::exactly(limit).bits()) basic::invalid_argument();
    if (!number.is_zero()) charge(truncation_cost(number));
    return static_cast<int>(number.value());
  }
  [[nodiscard]] int to_address(Number number) const { return to_unsigned(number, 0x10000); }
  [[nodiscard]] int to_subscript(Number number) const { return to_unsigned(number, 0x8000); }
  [[nodiscard]] Byte to_byte(Number number) const { return low_byte(to_unsigned(number, 0x100)); }

  static constexpr int width = 40; // Of the mantissa with its rounding byte.
  static constexpr int unused_bits = 53 - width;

  [[nodiscard]] static std::uint64_t long_mantissa(Number number) {
    return std::uint64_t{number.mantissa()} << 8U | low_byte(number.bits() >> unused_bits);
  }

  // Whether two bytes of a long mantissa in a row are zero, with one that is not below them.
  [[nodiscard]] static bool has_gap(std::uint64_t multiplier) {
    if ((multiplier & 0xFF'0000U) != 0 || (multiplier & 0xFFFFU) == 0) [[likely]]
      return false;
    return (multiplier & 0xFF00U) == 0 || (multiplier & 0xFF00'0000U) == 0;
  }

private:
  // How many low bits each operand of a sum loses, and what is added to it.
  struct Alignment {
    Byte left = 0;
    Byte right = 0;
    std::uint16_t carry = 0;
  };
  static const std::array<Alignment, basic::Gap::count> alignments;

  static bool has_rounding_byte(std::uint64_t bits) { return (bits & ~Number::stored_bits) != 0; }
  // For a number below 2 to the 32. A mask is quicker than the way through an integer.
  static Number rounded_down(Number number) {
    const int whole_bits = number.exponent() - Number::bias;
    if (whole_bits <= 0) return Number::exactly(number.is_negative() ? -1 : 0);
    const std::uint64_t fraction = ~0ULL >> (11 + whole_bits);
    return Number::from_bits((number.bits() + (number.is_negative() ? fraction : 0)) & ~fraction);
  }
  static Number aligned_sum(Number left, Number right) {
    const Alignment &cut = alignments[basic::Gap(left, right).index()];
    const double sum = Number::from_bits(left.bits() >> cut.left << cut.left).value() +
                       Number::from_bits((right.bits() >> cut.right << cut.right) + cut.carry).value();
    return Number::from_bits(Number::exactly(sum).bits() >> unused_bits << unused_bits);
  }
  [[nodiscard]] static Number unusual_sum(Number left, Number right, Number sum) {
    return places_lost(left, right, sum) >= 32 || sum.exponent() < 1 ? Number{} : basic::bounded(sum);
  }
  // How far a sum has to be shifted up. The original gives up after four bytes.
  [[nodiscard]] static int places_lost(Number left, Number right, Number sum) {
    return sum.is_zero() ? 32 : std::max(left.exponent(), right.exponent()) - sum.exponent();
  }
  [[nodiscard]] Cycles sum_cost(Number left, Number right, Number sum) const {
    if (left.abs().is_zero() || right.abs().is_zero()) return costs_->by_zero;
    const basic::Gap gap(left, right);
    return costs_->summing(gap.distance(), gap.has_like_signs(), places_lost(left, right, sum));
  }
  [[nodiscard]] Cycles truncation_cost(Number number) const {
    return costs_->to_whole + costs_->aligning(Number::bias + 32 - number.exponent());
  }

  [[nodiscard]] Cycles product_cost(Number left, Number right) const {
    if (left.is_zero() || right.is_zero()) return costs_->by_zero;
    return costs_->multiplying(right.trailing_zeros() - unused_bits);
  }
  [[nodiscard]] Cycles quotient_cost(Number left, Number right) const {
    if (left.is_zero() || right.is_zero() || left.exponent() - right.exponent() + Number::bias < 0)
      return costs_->by_zero;
    return costs_->divide + costs_->divide_bit * (34 - std::countr_zero(mantissa_quotient(left, right)));
  }

  // Well away from the ends of the range, where the ROM looks at exponents before it normalises.
  [[nodiscard]] static bool is_usual(Number number) { return number.has_exponent_in(8, 248); }
  // Of the host's product or quotient of short numbers, which is then the ROM's too.
  [[nodiscard]] static bool is_exact(Number host) { return host.is_short() && is_usual(host); }
  [[nodiscard]] static std::uint64_t mantissa_quotient(Number left, Number right);
  [[nodiscard, gnu::cold]] static Number any_product(Number left, Number right) noexcept;
  [[nodiscard, gnu::cold]] static Number any_quotient(Number left, Number right) noexcept;

  const ArithmeticCosts *costs_;
};

} // namespace typein::microsoft
