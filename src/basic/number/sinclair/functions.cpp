#include "basic/number/sinclair/functions.hpp"

#include "basic/number/sinclair/series.hpp"

namespace typein::sinclair {
namespace {

constexpr Number half = Number::exactly(0.5);

// For a float that is far from overflowing.
Number twice(const Calculator &c, Number x) {
  if (x.is_small()) return c.add(x, x);
  c.charge(c.costs().add - c.costs().normalise_bit + (x.real().is_negative() ? 2 * c.costs().negative_addend : 0));
  return x.real().with_exponent(x.real().exponent() + 1);
}
Number less_one(const Calculator &c, Number x) { return c.subtract(x, c.whole(1)); }

template <const auto &terms> Number odd_series(const Calculator &c, Number w) {
  return c.multiply(w, series<terms>(c, twice(c, less_one(c, twice(c, c.multiply(w, w))))));
}

struct Reduced {
  Number quarters; // An angle with the same sine, in quarter turns from -1 to 1.
  bool reflected;  // The cosine has changed sign.
};

Reduced reduce(const Calculator &c, Number angle) {
  c.charge(c.costs().sine);
  const Number turns = c.multiply(c.to_float(angle), turns_per_radian);
  const Number quarters = twice(c, twice(c, c.subtract(turns, c.floor(c.add(turns, half)))));
  const Number excess = less_one(c, c.abs(quarters));
  if (excess.sign() <= 0) return {quarters, false};
  const Number folded = less_one(c, excess);
  return {quarters.is_negative() ? folded : c.negate(folded), true};
}

} // namespace

[[gnu::flatten]] Number exponential(const Calculator &c, Number x) {
  c.charge(c.costs().exp);
  const Number twos = c.multiply(c.to_float(x), log2_of_e);
  const Number whole_twos = c.floor(twos);
  const Float result = series<exp_series>(c, twice(c, less_one(c, twice(c, c.subtract(twos, whole_twos))))).real();
  const Whole shift = c.round(whole_twos);
  const int exponent = result.exponent() + (whole_twos.is_negative() ? -shift.magnitude : shift.magnitude);
  if (exponent > 255) basic::overflow();
  return exponent > 0 ? result.with_exponent(exponent) : Float{};
}

[[gnu::flatten]] Number logarithm(const Calculator &c, Number argument) {
  c.charge(c.costs().ln);
  const Float x = c.to_float(argument);
  if (x.sign() <= 0) basic::invalid_argument();
  Number twos = c.subtract(c.whole(x.exponent()), Number::exactly(128));
  Number mantissa = x.with_exponent(128);
  if (c.subtract(mantissa, four_fifths).sign() <= 0) {
    twos = less_one(c, twos);
    mantissa = x.with_exponent(129);
  }
  const Number offset = c.subtract(c.subtract(mantissa, half), half);
  const Number z = c.subtract(c.multiply(offset, Number::exactly(2.5)), half);
  return c.add(c.multiply(twos, ln_of_2), c.multiply(offset, series<ln_series>(c, twice(c, z))));
}

Number power(const Calculator &c, Number base, Number exponent) {
  c.charge(c.costs().power);
  if (!base.is_zero()) return exponential(c, c.multiply(exponent, logarithm(c, base)));
  if (exponent.is_negative()) basic::overflow();
  return c.truth(exponent.is_zero());
}

Number square_root(const Calculator &c, Number x) { return x.is_zero() ? x : power(c, x, half); }

[[gnu::flatten]] Number sine(const Calculator &c, Number x) { return odd_series<sin_series>(c, reduce(c, x).quarters); }

[[gnu::flatten]] Number cosine(const Calculator &c, Number x) {
  const Reduced angle = reduce(c, x);
  const Number complement = less_one(c, c.abs(angle.quarters));
  return odd_series<sin_series>(c, angle.reflected ? complement : c.negate(complement));
}

Number tangent(const Calculator &c, Number x) { return c.divide(sine(c, x), cosine(c, x)); }

Number arcsine(const Calculator &c, Number x) {
  const Number adjacent = square_root(c, c.negate(less_one(c, c.multiply(x, x))));
  return twice(c, arctangent(c, c.divide(x, c.add(adjacent, c.whole(1)))));
}

Number arccosine(const Calculator &c, Number x) { return c.negate(c.subtract(arcsine(c, x), half_pi)); }

Number arctangent(const Calculator &c, Number x) {
  c.charge(c.costs().arctangent);
  x = c.to_float(x);
  if (std::abs(x.value()) < 1) return c.add({}, odd_series<atn_series>(c, x));
  const Number reciprocal = c.divide(c.whole(-1), x);
  return c.add(reciprocal.is_negative() ? half_pi : half_pi.negated(), odd_series<atn_series>(c, reciprocal));
}

} // namespace typein::sinclair
