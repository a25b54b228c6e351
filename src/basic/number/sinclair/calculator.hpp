#pragma once

#include <algorithm>
#include <cstdlib>

#include "basic/number/fault.hpp"
#include "basic/number/gap.hpp"
#include "basic/number/meter.hpp"
#include "basic/number/relation.hpp"
#include "basic/number/sinclair/number.hpp"

namespace typein::sinclair {

// Cycles that the original spends on each step of its arithmetic.
struct ArithmeticCosts {
  int small_add = 0;
  int small_multiply = 0;
  int small_negate = 0;
  int to_float = 0;
  int add = 0;
  int align_bit = 0;     // For each place that the smaller operand is shifted.
  int normalise_bit = 0; // For each leading zero of a sum; all 32 if it is zero.
  int negative_addend = 0;
  int multiply = 0;
  int multiply_bit = 0; // For each significant bit of the first operand.
  int divide = 0;
  int divide_bit = 0; // For each trailing zero of the quotient.
  int by_zero = 0;    // A product or quotient that is plainly zero.
  int floor = 0;
  int truncate = 0;
  int floor_negative = 0;
  int round = 0;
  int series_term = 0;
  int exp = 0;
  int ln = 0;
  int sine = 0;
  int arctangent = 0;
  int power = 0;
  int digit_in = 0;
  int fraction_digit_in = 0;
  int scale_step = 0;
  int number_out = 0;
  int whole_bit_out = 0;
  int fraction_digit_out = 0;
};

// A number rounded to a whole one, as a subscript or an address needs it.
struct Whole {
  static constexpr int max = 0xFFFF;

  int magnitude = 0; // Over max if the number is out of range.
  bool negative = false;
};

// The four operations as the ROMs do them, to the last bit, adding what they cost to a counter.
class Calculator : public basic::Meter {
public:
  Calculator(const ArithmeticCosts &costs, bool small_integers, Meter meter)
      : Meter(meter), costs_(&costs), small_integers_(small_integers) {}

  [[nodiscard]] const ArithmeticCosts &costs() const { return *costs_; }
  [[nodiscard]] Calculator charging(Cycles &work) const { return {*costs_, small_integers_, work}; }
  [[nodiscard]] bool has_small_integers() const { return small_integers_; }

  // In the machine's natural form, for -65535 to 65535.
  [[nodiscard]] Number whole(int value) const {
    return small_integers_ ? Number::small(value) : Number::exactly(value);
  }
  [[nodiscard]] Number truth(bool holds) const { return holds ? whole(1) : Number{}; }
  [[nodiscard]] Number unpack(std::span<const Byte, Number::size> bytes) const {
    return Number::unpack(bytes, small_integers_);
  }

  [[nodiscard]] Float to_float(Number number) const {
    if (!is_small(number)) return number.real();
    charge(costs_->to_float);
    return Float::exactly(fetch(number));
  }

  [[nodiscard]] Number negate(Number number) const {
    if (!number.is_small()) return Float::from_bits(number.bits() ^ Float::sign_bit);
    charge(costs_->small_negate);
    return Number::small(-fetch(number));
  }
  [[nodiscard]] Number abs(Number number) const { return number.is_negative() ? negate(number) : number; }

  [[nodiscard]] Number add(Number a, Number b) const { return sum<Rounding::Yes>(a, b); }
  [[nodiscard]] Number subtract(Number a, Number b) const { return difference<Rounding::Yes>(a, b); }

  [[nodiscard]] Number multiply(Number a, Number b) const {
    if (both_small(a, b)) {
      charge(costs_->small_multiply);
      const std::int64_t product = std::int64_t{fetch(a)} * fetch(b);
      if (std::abs(product) <= Whole::max) return Number::small(static_cast<int>(product));
    }
    return multiply_floats(to_float(a), to_float(b));
  }

  // The quotient has 33 bits. If its first is 0, none is left to round with: 1/10 comes out a little short.
  [[nodiscard]] Number divide(Number dividend, Number divisor) const {
    const Float a = to_float(dividend);
    const Float b = to_float(divisor);
    if (b.is_zero()) basic::division_by_zero();
    if (a.is_zero()) return charged(costs_->by_zero, a);
    if (is_counting()) charge(costs_->divide + costs_->divide_bit * std::countr_zero(mantissa_quotient(a, b)));
    const Float host = Float::exactly(a.value() / b.value());
    const bool may_have_been_rounded_up = (host.bits() & (Float::half_unit - 1)) == 0 && b.bits() << 30U != 0;
    if (!host.is_ordinary() || may_have_been_rounded_up) [[unlikely]]
      return basic::bounded(any_quotient(a, b));
    return Float::from_bits((host.bits() + (a.bits() << 12U >= b.bits() << 12U ? Float::half_unit : 0)) &
                            Float::stored_bits);
  }

  // Comparison subtracts, and so is lopsided: .5=1/2 holds, but 1/2=.5 does not.
  [[nodiscard]] bool holds(Number a, basic::Relation relation, Number b) const {
    const bool reversed = relation == basic::Relation::Less || relation == basic::Relation::GreaterOrEqual;
    if (reversed) std::swap(a, b);
    const auto verdict = [&](auto first, auto second) {
      return reversed ? basic::satisfies(second, relation, first) : basic::satisfies(first, relation, second);
    };
    if (are_plain_integers(a, b))
      return charged(costs_->small_negate + costs_->small_add, verdict(a.integer(), b.integer()));
    // A moderate number's difference from any other is in range.
    if (!is_counting() && !is_small(a) && !is_small(b) && a.real().is_moderate() &&
        !may_be_neighbours(a.real(), b.real())) [[likely]]
      return verdict(a.real().value(), b.real().value());
    return verdict(order_of(difference<Rounding::No>(a, b)), std::int64_t{0});
  }
  [[nodiscard]] bool is_negative(Number number) const {
    return small_integers_ ? number.is_negative() : number.real().is_negative();
  }

  [[nodiscard]] Number truncate(Number number) const {
    if (number.is_small()) return number;
    charge(costs_->truncate);
    const int whole_bits = number.first_byte() - Float::bias;
    if (whole_bits <= 0) return {};
    if (whole_bits >= 32) return number;
    const auto truncated = Float::from_bits(number.bits() >> (53 - whole_bits) << (53 - whole_bits));
    const bool fits = small_integers_ && truncated.value() >= illegal_small && truncated.value() <= Whole::max;
    return fits ? Number::small(static_cast<int>(truncated.value())) : Number{truncated};
  }

  [[nodiscard]] Number floor(Number number) const {
    charge(costs_->floor);
    const Number truncated = truncate(number);
    return is_negative(number) ? aside(&Calculator::floor_of_negative, number, truncated) : truncated;
  }

  // The Spectrum takes INT (x+.5). The ZX81 rounds the magnitude, so to it -.3 is negative.
  [[nodiscard]] Whole round(Number number) const {
    if (!small_integers_) return {word_of_float(number.real().abs()), number.real().is_negative()};
    number = as_small(number);
    return {number.is_small() ? std::abs(fetch(number)) : Whole::max + 1, number.is_small() && number.is_negative()};
  }
  // The same where a negative number is out of range too.
  [[nodiscard]] int to_word(Number number) const {
    if (!small_integers_) return word_of_float(number.real());
    if (number.bits() <= Whole::max) [[likely]]
      return number.integer();
    number = as_small(number);
    return number.bits() <= Whole::max ? number.integer() : Whole::max + 1;
  }

  // There are no guard bits: the smaller operand is rounded to the larger one's last place, and a carry is rounded
  // again, both by floor(x + .5). That comes to one cut of the exact sum.
  [[nodiscard]] static Float rounded_sum(Float a, Float b) {
    const Float exact = Float::exactly(a.value() + b.value());
    if (!exact.is_moderate()) [[unlikely]]
      return basic::bounded(any_sum(a, b));
    if (Float::are_short(a, b, exact)) return exact;
    const std::size_t row = a.raw_exponent() + leads[basic::Gap(a, b).index()] - exact.raw_exponent();
    if (row >= rows) [[unlikely]]
      return a.is_zero() || b.abs().is_zero() || exact.is_zero() ? exact : basic::bounded(any_sum(a, b));
    const Cut &cut = cuts[2 * row + (exact.bits() >> 63U)];
    return Float::from_bits((exact.bits() + cut.bias) & cut.kept);
  }

private:
  // -65535-1 makes this. It adds properly, but whatever takes its magnitude finds 0.
  static constexpr int illegal_small = -0x10000;

  enum class Rounding { No, Yes }; // A comparison needs only the sign.

  // A sum's row is 0 if it has carried, 1 if it has the larger operand's exponent, and one more for each place lost.
  static constexpr std::size_t rows = 32;
  // What to add to the left exponent for that. The host's sum is exact only as far as its spare bits reach.
  static constexpr auto leads = basic::tabulated<basic::Gap::count>([](int index) {
    const basic::Gap gap(static_cast<std::size_t>(index));
    return static_cast<std::uint16_t>(gap.distance() < Float::spare_bits ? 1 + std::max(-gap.shift(), 0) : 0x4000);
  });
  // What to add to the host's sum, and what to keep of it: by its row, and then by its sign.
  struct Cut {
    std::uint64_t bias;
    std::uint64_t kept;
  };
  static constexpr auto cuts = [] {
    std::array<Cut, 2 * rows> table{
        {{Float::half_unit * 3 / 2, Float::stored_bits}, {Float::half_unit / 2 - 1, Float::stored_bits}}};
    for (std::size_t index = 2; index < table.size(); ++index)
      table[index] = {(Float::half_unit << (index / 2 - 1)) - index % 2, Float::stored_bits << (index / 2 - 1)};
    return table;
  }();

  static constexpr int fetch(Number number) { return number.integer() == illegal_small ? 0 : number.integer(); }
  [[nodiscard]] bool is_small(Number number) const { return small_integers_ && number.is_small(); }
  [[nodiscard]] bool both_small(Number a, Number b) const { return is_small(Float::from_bits(a.bits() | b.bits())); }
  // From 0 to 65535, so that their difference is a small integer too.
  [[nodiscard]] bool are_plain_integers(Number a, Number b) const {
    return small_integers_ && (a.bits() | b.bits()) <= Whole::max;
  }
  [[nodiscard]] std::int64_t order_of(Number number) const {
    return is_small(number) ? number.integer() : static_cast<std::int64_t>(number.bits());
  }

  [[nodiscard]] Number as_small(Number number) const {
    if (number.is_small()) [[likely]]
      return number;
    return aside(&Calculator::nearest_whole, number);
  }
  // As bits, a negative number is larger than any other.
  [[nodiscard]] int word_of_float(Float number) const {
    if (!number.is_zero()) [[likely]]
      charge(costs_->round);
    if (number.bits() >= Float::exactly(Whole::max + 0.5).bits()) [[unlikely]]
      return Whole::max + 1;
    const double raised = number.value() + 0.5; // Exactly, as there are bits to spare.
    return static_cast<std::uint16_t>(static_cast<int>(raised));
  }

  template <Rounding rounding> [[nodiscard]] Number difference(Number a, Number b) const {
    if (are_plain_integers(a, b))
      return charged(costs_->small_negate + costs_->small_add, Number::small(a.integer() - b.integer()));
    return sum<rounding>(a, small_integers_ ? negate(b) : b.real().flipped());
  }
  template <Rounding rounding> [[nodiscard]] Number sum(Number a, Number b) const {
    if (both_small(a, b)) {
      const int total = a.integer() + b.integer();
      if (total >= illegal_small && total <= Whole::max) [[likely]]
        return charged(costs_->small_add, Number::small(total));
    }
    return float_sum<rounding>(to_float(a), to_float(b));
  }

  template <Rounding rounding> [[nodiscard]] Float float_sum(Float a, Float b) const {
    if (is_counting()) charge(sum_cost(a, b, Float::exactly(a.value() + b.value())));
    return rounding == Rounding::Yes ? rounded_sum(a, b) : rough_sum(a, b);
  }
  // Only a power of two and the number just below it can be rounded to each other.
  [[nodiscard]] static bool may_be_neighbours(Float a, Float b) {
    return static_cast<std::uint32_t>(a.bits() ^ b.bits()) == static_cast<std::uint32_t>(Float::stored_bits);
  }
  // With the right sign.
  [[nodiscard]] static Float rough_sum(Float a, Float b) {
    const Float exact = Float::exactly(a.value() + b.value());
    if ((!exact.is_ordinary() && !exact.is_zero()) || may_be_neighbours(a, b)) [[unlikely]]
      return basic::bounded(any_sum(a, b));
    return exact;
  }
  [[nodiscard]] Cycles sum_cost(Float a, Float b, Float sum) const {
    const int distance = std::abs(a.exponent() - b.exponent());
    const int lost = sum.is_zero() ? 32 : std::max(a.exponent(), b.exponent()) - sum.exponent();
    const auto negatives = static_cast<int>((a.bits() >> 63U) + (b.bits() >> 63U));
    return costs_->add + (distance <= 32 ? costs_->align_bit * distance : 0) + costs_->normalise_bit * lost +
           (small_integers_ ? costs_->negative_addend * negatives : 0);
  }

  [[nodiscard]] Number multiply_floats(Float a, Float b) const {
    const Float product = Float::exactly(a.value() * b.value());
    const Cycles cost = costs_->multiply + costs_->multiply_bit * (53 - a.trailing_zeros());
    const bool may_be_false_tie = !a.is_short() && !b.is_short() && product.looks_like_a_tie();
    if (product.is_ordinary() && !may_be_false_tie) [[likely]]
      return charged(cost, product.rounded());
    return a.is_zero() || b.is_zero() ? charged(costs_->by_zero, Float{})
                                      : charged(cost, basic::bounded(any_product(a, b)));
  }

  static std::uint64_t mantissa_quotient(Float a, Float b) {
    return (std::uint64_t{a.mantissa()} << 32U) / b.mantissa();
  }

  [[nodiscard, gnu::cold]] static Float any_sum(Float a, Float b) noexcept;
  [[nodiscard, gnu::cold]] static Float any_quotient(Float a, Float b) noexcept;
  [[nodiscard, gnu::cold]] static Float any_product(Float a, Float b) noexcept;
  [[nodiscard]] Number floor_of_negative(Number number, Number truncated) const;
  [[nodiscard]] Number nearest_whole(Number number) const;

  const ArithmeticCosts *costs_;
  bool small_integers_;
};

} // namespace typein::sinclair
