#pragma once

#include <cstdlib>

#include "basic/number/atari/number.hpp"
#include "basic/number/fault.hpp"
#include "basic/number/meter.hpp"
#include "basic/number/relation.hpp"

namespace typein::atari {

// Cycles that the original spends on each step of its arithmetic.
struct ArithmeticCosts {
  int add = 0;
  int add_apart = 0; // Instead, when the smaller operand lies wholly below the larger.
  int swap = 0;      // When the right operand has the greater exponent.
  int align_pair = 0;
  int borrow = 0; // When a difference comes out the wrong way round.
  int carry = 0;
  int normalise_pair = 0;
  int multiply = 0;
  int multiply_step = 0; // For each unit of the left operand's weight.
  int divide = 0;
  int divide_step = 0; // For each unit of the quotient's weight.
  int divide_pair = 0; // Turbo stops when nothing remains.
  int by_zero = 0;
  int floor = 0;
  int to_word = 0;
  int to_word_pair = 0;
  int from_whole = 0;
  int number_in = 0;
  int digit_in = 0;
  int number_out = 0;
  int series_term = 0;
  int root_step = 0;
  int exp = 0;
  int log = 0;
  int square = 0; // In Turbo's whole powers.

  // The same, looked up by the number of pairs.
  std::array<int, Number::pairs> sums =
      basic::tabulated<Number::pairs>([this](int shift) { return add + align_pair * shift; });
  std::array<int, 4> words = basic::tabulated<4>([this](int pairs) { return to_word + to_word_pair * pairs; });
};

// For each group of four digits, how much work it makes as part of a multiplier or a quotient.
using DigitWeights = std::array<Byte, 10'000>;
extern const DigitWeights os_weights;
extern const DigitWeights turbo_weights;

// The four operations of the OS's maths pack and of Turbo-BASIC's, to the last digit, adding what they cost to a
// counter. All of them truncate. The two give the same answers by different methods, and so at different costs.
class Calculator : public basic::Meter {
public:
  static constexpr int least_exponent = Number::bias - 49;
  static constexpr int greatest_exponent = Number::bias + 48;

  Calculator(const ArithmeticCosts &costs, bool turbo, Meter meter) : Meter(meter), costs_(&costs), turbo_(turbo) {}

  [[nodiscard]] const ArithmeticCosts &costs() const { return *costs_; }
  [[nodiscard]] bool is_turbo() const { return turbo_; }

  [[nodiscard]] static Number narrow(Number number) { return number; }
  [[nodiscard]] static Number negate(Number number) { return number.negated(); }
  [[nodiscard]] static Number abs(Number number) { return number.abs(); }
  [[nodiscard]] static Number truth(bool holds) { return holds ? one : Number{}; }

  // The original converts to three pairs of digits, and then normalises.
  [[nodiscard]] Number whole(int value) const {
    const Number number = Number::whole(value);
    const int shifts = value == 0 ? shifts_of_zero : std::max(Number::bias + 2 - number.exponent(), 0);
    return charged(costs_->from_whole + costs_->normalise_pair * shifts, number);
  }

  // The smaller operand loses the pairs that are shifted out of it first, so 1-1E-10 is 1.
  [[nodiscard]] Number add(Number left, Number right) const {
    int shift = left.exponent() - right.exponent();
    if (shift < 0) {
      std::swap(left, right);
      shift = -shift;
      charge(costs_->swap);
    }
    if (shift >= Number::pairs) return charged(costs_->add_apart, left);
    charge(costs_->sums[static_cast<std::size_t>(shift)]);
    const std::uint64_t aligned = right.digits_less(shift);
    if (left.has_sign_of(right)) {
      const std::uint64_t sum = left.digits() + aligned;
      if (sum < Number::digits_limit) [[likely]]
        return left.with_digits_plus(aligned);
      if (left.exponent() >= greatest_exponent) basic::overflow();
      return charged(costs_->carry, {left.head() + 1, sum / 100});
    }
    if (left.digits() >= aligned + Number::least_digits) [[likely]]
      return in_range(left.with_digits_plus(-aligned));
    if (left.digits() >= aligned) return normalised(left.head(), left.digits() - aligned);
    charge(costs_->borrow);
    return normalised(left.head() ^ Number::sign_bit, aligned - left.digits());
  }
  [[nodiscard]] Number subtract(Number left, Number right) const { return add(left, right.negated()); }

  [[nodiscard]] Number multiply(Number left, Number right) const {
    if (left.is_zero() || right.is_zero()) return charged(costs_->by_zero, {});
    const int head = head_of(left, right, left.exponent() + right.exponent() - Number::bias + 1);
    charge(costs_->multiply + costs_->multiply_step * weight(left.digits()));
    return from_six_pairs(head, upper_product(left.digits(), right.digits()));
  }

  [[nodiscard]] Number divide(Number left, Number right) const {
    if (right.digits() == 0) basic::division_by_zero();
    if (left.is_zero()) return charged(costs_->by_zero, {});
    const int head = head_of(left, right, left.exponent() - right.exponent() + Number::bias);
    // The dividend does not fit in 64 bits, but the remainder from an estimate that is at most 1 too great does.
    constexpr double margin = 0.01; // Far more than a double can lose here.
    const auto as_double = [](std::uint64_t digits) { return static_cast<double>(static_cast<std::int64_t>(digits)); };
    const auto estimate = static_cast<std::uint64_t>(static_cast<std::int64_t>(
        as_double(left.digits()) * as_double(Number::digits_limit) / as_double(right.digits()) + margin));
    const auto remainder = static_cast<std::int64_t>(left.digits() * Number::digits_limit - estimate * right.digits());
    const std::uint64_t quotient = estimate - (remainder < 0 ? 1 : 0);
    charge(costs_->divide + costs_->divide_step * weight(quotient));
    if (turbo_) charge(Cycles{costs_->divide_pair} * pairs_worked(quotient, remainder == 0));
    return from_six_pairs(head, quotient);
  }

  // Atari BASIC subtracts, so that comparing may overflow, and numbers whose difference underflows are equal.
  [[nodiscard]] bool holds(Number left, basic::Relation relation, Number right) const {
    if (!turbo_) return basic::satisfies<std::int64_t>(subtract(left, right).rank(), relation, 0);
    return basic::satisfies(left.rank(), relation, right.rank());
  }

  [[nodiscard]] Number floor(Number number) const {
    charge(costs_->floor);
    const Number result = number.truncated();
    if (number.is_negative() && result != number) return subtract(result, one);
    return result;
  }

  // Rounded, from 0 to 65535. Below 1 the OS goes by the first digit wherever that stands, so that .005 becomes 1,
  // and it does not look for a carry out of the rounding, so that 65535.5 becomes 0.
  [[nodiscard]] int to_word(Number number) const {
    const int whole_pairs = std::max(number.head() - Number::bias + 1, 0);
    if (whole_pairs > 3) basic::invalid_argument();
    charge(costs_->words[static_cast<std::size_t>(whole_pairs)]);
    const auto hundredths = static_cast<unsigned>(number.digits_less(Number::pairs - 1 - whole_pairs));
    if (turbo_ && number.head() < Number::bias - 1) return 0;
    const unsigned rounded = (hundredths + 50) / 100;
    if (rounded > 0xFFFF && (turbo_ || hundredths / 100 > 0xFFFF)) [[unlikely]]
      basic::invalid_argument();
    return static_cast<std::uint16_t>(rounded);
  }

  // From up to ten digits, of which the first pairs may be 00.
  [[nodiscard]] Number normalised(int head, std::uint64_t digits) const {
    if (digits == 0) return charged(costs_->normalise_pair * shifts_of_zero, {});
    for (; digits < Number::least_digits; digits *= 100, --head) charge(costs_->normalise_pair);
    return in_range({head, digits});
  }

  [[nodiscard]] static Number in_range(Number number) {
    if (number.exponent() >= least_exponent && number.exponent() <= greatest_exponent) [[likely]]
      return number;
    if (number.exponent() > greatest_exponent) basic::overflow();
    return {};
  }

private:
  static constexpr std::uint64_t group = std::tuple_size_v<DigitWeights>;
  static constexpr int shifts_of_zero = Number::pairs - 1;

  [[nodiscard]] Number charged(int cycles, Number result) const { return Meter::charged(cycles, result); }

  // Without its last eight digits. All twenty would not fit in 64 bits, and a wider division is slow, so `right` is
  // scaled first. That can leave the answer 1 too great, which the remainder shows.
  static std::uint64_t upper_product(std::uint64_t left, std::uint64_t right) {
    constexpr auto scale = static_cast<std::uint64_t>((__uint128_t{1} << 90U) / Number::least_digits + 1);
    const auto factor = static_cast<std::uint64_t>(__uint128_t{right << 30U} * scale >> 64U) + 1;
    auto product = static_cast<std::uint64_t>(__uint128_t{left << 8U} * factor >> 64U);
    while (static_cast<std::int64_t>(left * right - product * Number::least_digits) < 0) [[unlikely]]-- product;
    return product;
  }

  // An exponent that leaves its seven bits is an overflow at either end: 1E-70*1E-70 is one.
  static int head_of(Number left, Number right, int exponent) {
    if (exponent < 0 || exponent >= Number::sign_bit) basic::overflow();
    return ((left.head() ^ right.head()) & Number::sign_bit) | exponent;
  }

  [[nodiscard]] Number from_six_pairs(int head, std::uint64_t digits) const {
    if (head == 0 || digits == 0) [[unlikely]]
      return {};
    // Without a branch, as either is as likely.
    const std::uint64_t is_short = digits < Number::digits_limit ? ~0ULL : 0;
    charge(costs_->normalise_pair & static_cast<Cycles>(is_short));
    return in_range({head + static_cast<int>(is_short), (digits & is_short) | (digits / 100 & ~is_short)});
  }

  // Of up to twelve digits.
  [[nodiscard]] int weight(std::uint64_t digits) const {
    const DigitWeights &weights = turbo_ ? turbo_weights : os_weights;
    const auto upper = static_cast<std::uint32_t>(digits / group);
    return weights[upper / 10'000] + weights[upper % 10'000] + weights[digits % group];
  }

  static int pairs_worked(std::uint64_t quotient, bool exact) {
    int count = Number::pairs + 1;
    if (!exact) return quotient < Number::digits_limit ? count : count - 1;
    for (; count > 1 && quotient % 100 == 0; quotient /= 100) --count;
    return count;
  }

  const ArithmeticCosts *costs_;
  bool turbo_;
};

} // namespace typein::atari
