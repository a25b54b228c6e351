#include "basic/number/sinclair/functions.hpp"

namespace typein::sinclair {
namespace {

constexpr Number half = Number::exactly(0.5);
constexpr Float half_pi = pi.with_exponent(pi.exponent() - 1);
constexpr Number log2_of_e = Float::from_hex(0x81'38AA'3B29);
constexpr Number ln_of_2 = Float::from_hex(0x80'3172'17F8);
constexpr Number four_fifths = Float::from_hex(0x80'4CCC'CCCD);
constexpr Number turns_per_radian = Float::from_hex(0x7E'22F9'836E);

using basic::floats;

constexpr auto exp_series = floats<0x63'3600'0000, 0x68'6566'0000, 0x6D'7865'4000, 0x72'6032'C900, 0x77'21F7'AF24,
                                   0x7B'2FB0'B014, 0x7E'7EBB'9458, 0x81'3A7E'F8CF>;
constexpr auto ln_series =
    floats<0x61'AC00'0000, 0x64'0900'0000, 0x66'DAA5'0000, 0x69'30C5'0000, 0x6C'90AA'0000, 0x6E'706F'6100,
           0x71'CBDA'9600, 0x74'319F'B400, 0x77'A0FE'5CFC, 0x7A'1B43'CA36, 0x7D'A79C'7E5E, 0x80'6E23'8093>;
constexpr auto sin_series =
    floats<0x64'E600'0000, 0x6C'1F0B'0000, 0x73'8F38'EE00, 0x79'1563'BB23, 0x7E'920D'CDED, 0x81'235D'1BEA>;
constexpr auto atn_series =
    floats<0x60'B200'0000, 0x63'0E00'0000, 0x65'E48D'0000, 0x68'39BC'0000, 0x6B'98FD'0000, 0x6E'0036'7500,
           0x70'DBE8'B400, 0x73'42C4'0000, 0x76'B509'36BE, 0x79'3673'1B5D, 0x7C'D8DE'63BE, 0x80'61A1'B30C>;

Number twice(const Calculator &c, Number x) { return c.add(x, x); }
Number less_one(const Calculator &c, Number x) { return c.subtract(x, c.whole(1)); }

// A Chebyshev series, by Clenshaw's recurrence.
Number series(const Calculator &c, Number z, std::span<const Float> terms) {
  const Number twice_z = twice(c, z);
  Number latest;
  Number previous;
  Number oldest;
  for (const Float term : terms) {
    oldest = previous;
    previous = latest;
    latest = c.add(c.subtract(c.multiply(previous, twice_z), oldest), term);
  }
  c.charge(c.costs().series_term * size_of(terms));
  return c.subtract(latest, oldest);
}

Number odd_series(const Calculator &c, Number w, std::span<const Float> terms) {
  return c.multiply(w, series(c, less_one(c, twice(c, c.multiply(w, w))), terms));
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

Number exponential(const Calculator &c, Number x) {
  c.charge(c.costs().exp);
  const Number twos = c.multiply(c.to_float(x), log2_of_e);
  const Number whole_twos = c.floor(twos);
  const Float result = series(c, less_one(c, twice(c, c.subtract(twos, whole_twos))), exp_series).real();
  const Whole shift = c.round(whole_twos);
  const int exponent = result.exponent() + (whole_twos.is_negative() ? -shift.magnitude : shift.magnitude);
  if (exponent > 255) basic::overflow();
  return exponent > 0 ? result.with_exponent(exponent) : Float{};
}

Number logarithm(const Calculator &c, Number argument) {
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
  return c.add(c.multiply(twos, ln_of_2), c.multiply(offset, series(c, z, ln_series)));
}

Number power(const Calculator &c, Number base, Number exponent) {
  c.charge(c.costs().power);
  if (!base.is_zero()) return exponential(c, c.multiply(exponent, logarithm(c, base)));
  if (exponent.is_negative()) basic::overflow();
  return c.truth(exponent.is_zero());
}

Number square_root(const Calculator &c, Number x) { return x.is_zero() ? x : power(c, x, half); }

Number sine(const Calculator &c, Number x) { return odd_series(c, reduce(c, x).quarters, sin_series); }

Number cosine(const Calculator &c, Number x) {
  const Reduced angle = reduce(c, x);
  const Number complement = less_one(c, c.abs(angle.quarters));
  return odd_series(c, angle.reflected ? complement : c.negate(complement), sin_series);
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
  if (std::abs(x.value()) < 1) return c.add({}, odd_series(c, x, atn_series));
  const Number reciprocal = c.divide(c.whole(-1), x);
  return c.add(reciprocal.is_negative() ? half_pi : half_pi.negated(), odd_series(c, reciprocal, atn_series));
}

} // namespace typein::sinclair
