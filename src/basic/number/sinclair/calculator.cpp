// The cases that the inline arithmetic leaves.

#include "basic/number/sinclair/calculator.hpp"

namespace typein::sinclair {
namespace {

// Too small is zero, but the first half-step down gives the least number there is.
Float underflowed(Float unrounded) {
  if (unrounded.exponent() < 0) return {};
  return Float::from_hex(unrounded.is_negative() ? 0x01'8000'0000 : 0x01'0000'0000);
}

// A product or quotient from 33 bits of mantissa, of which the last only rounds.
Float assemble(Float a, Float b, int exponent, std::uint64_t mantissa) {
  const Float unrounded = Float::from_parts((a.bits() ^ b.bits()) & Float::sign_bit, exponent, mantissa, 33);
  return unrounded.rounded().exponent() > 0 ? unrounded.rounded() : underflowed(unrounded);
}

} // namespace

// Adding a huge number makes the host do the first rounding, and a nudge upwards in the spare bits settles its ties.
Float Calculator::any_sum(Float a, Float b) noexcept {
  if (a.is_zero() || b.abs().is_zero()) return Float::exactly(a.value() + b.value());
  const auto nudged = [](Float x) { return Float::from_bits(x.bits() + 1 - 2 * (x.bits() >> 63U)).value(); };
  const int exponent = std::max(a.exponent(), b.exponent());
  const double huge = Float::exactly(1.5).with_exponent(exponent + Float::spare_bits).value();
  const Float sum = Float::exactly(huge + nudged(a) + nudged(b) - huge);
  if (sum.is_zero()) return sum;
  const auto result = Float::from_bits((sum.bits() + Float::half_unit - (sum.bits() >> 63U)) & Float::stored_bits);
  return result.exponent() > 0 ? result : underflowed(result);
}

Float Calculator::any_product(Float a, Float b) noexcept {
  const std::uint64_t product = std::uint64_t{a.mantissa()} * b.mantissa();
  const auto top = static_cast<int>(product >> 63U);
  return assemble(a, b, a.exponent() + b.exponent() - Float::bias - 1 + top, product >> (30 + top));
}

Float Calculator::any_quotient(Float a, Float b) noexcept {
  const std::uint64_t quotient = mantissa_quotient(a, b);
  const auto top = static_cast<int>(quotient >> 32U);
  return assemble(a, b, a.exponent() - b.exponent() + Float::bias + top, quotient << (1 - top));
}

Number Calculator::floor_of_negative(Number number, Number truncated) const {
  charge(costs_->floor_negative);
  return subtract(number, truncated).is_zero() ? truncated : subtract(truncated, whole(1));
}

Number Calculator::nearest_whole(Number number) const { return floor(add(number, Number::exactly(0.5))); }

} // namespace typein::sinclair
