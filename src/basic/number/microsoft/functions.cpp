#include "basic/number/microsoft/functions.hpp"

#include "basic/number/microsoft/series.hpp"

namespace typein::microsoft {
namespace {

constexpr Number one = Number::exactly(1);
constexpr Number half = Number::exactly(0.5);
constexpr Number quarter = Number::exactly(0.25);

template <const auto &terms> Number odd_polynomial(const Calculator &c, Number x) {
  x = Calculator::narrow(x);
  return c.multiply(x, polynomial<terms>(c, c.multiply(x, x)));
}

Number negated_if(bool condition, Number x) { return condition ? x.negated() : x; }

struct Reduced {
  Number turns; // An angle with the same sine, from -1/4 to 1/4 of a turn.
  bool cosine_negative;
};

Reduced reduce(const Calculator &c, Number angle) {
  c.charge(c.costs().sine);
  const Number turns = Calculator::narrow(c.divide(angle, two_pi));
  Number rest = c.subtract(quarter, c.subtract(turns, c.floor(turns)));
  const bool past_quarter = rest.is_negative();
  if (past_quarter) rest = c.add(half, rest);
  const bool last_quarter = rest.is_negative();
  return {negated_if(past_quarter, c.add(quarter, rest.abs().negated())), past_quarter && !last_quarter};
}

} // namespace

Number exponential(const Calculator &c, Number x) {
  c.charge(c.costs().exp);
  Number twos = c.multiply(log2_of_e, x);
  if (!twos.is_zero()) twos = Number::from_bits(twos.bits() + exp_nudge);
  if (std::abs(twos.value()) >= 128 && twos.is_negative()) return {};
  if (twos.value() >= 127) basic::overflow();
  const Number whole_twos = c.floor(Number::from_bits(twos.bits() & Number::stored_bits));
  const Number result = polynomial<exp_series>(c, c.subtract(whole_twos, twos).negated());
  const auto shift = static_cast<int>(whole_twos.value());
  if (result.exponent() + shift > 255) basic::overflow();
  return shift == -128 || result.exponent() + shift < 1 ? Number{} : result.with_exponent(result.exponent() + shift);
}

Number logarithm(const Calculator &c, Number x) {
  if (x.sign() <= 0) basic::invalid_argument();
  c.charge(c.costs().log);
  const Number ratio = c.subtract(one, c.divide(root_two, c.add(root_half, x.with_exponent(Number::bias))));
  const Number log2_of_mantissa = c.add(half.negated(), odd_polynomial<log_series>(c, ratio));
  return c.multiply(ln_of_2, c.add(log2_of_mantissa, c.whole(x.exponent() - Number::bias, 8)));
}

Number power(const Calculator &c, Number base, Number exponent) {
  c.charge(c.costs().power);
  base = Calculator::narrow(base);
  if (exponent.is_zero()) return exponential(c, exponent);
  if (base.is_zero()) return {};
  exponent = Calculator::narrow(exponent);
  bool odd = false;
  if (base.is_negative() && c.floor(exponent) == exponent) {
    base = base.abs();
    odd = exponent.exponent() < Number::bias + 32 && static_cast<std::int64_t>(exponent.value()) % 2 != 0;
  }
  return negated_if(odd, exponential(c, c.multiply(exponent, logarithm(c, base))));
}

Number square_root(const Calculator &c, Number x) { return power(c, x, half); }

Number sine(const Calculator &c, Number x) { return odd_polynomial<sin_series>(c, reduce(c, x).turns); }

Number cosine(const Calculator &c, Number x) { return sine(c, c.add(half_pi, x)); }

Number tangent(const Calculator &c, Number x) {
  const Reduced angle = reduce(c, x);
  const Number complement = c.add(quarter, Calculator::narrow(angle.turns).abs().negated());
  return c.divide(odd_polynomial<sin_series>(c, angle.turns),
                  odd_polynomial<sin_series>(c, negated_if(angle.cosine_negative, complement)));
}

Number arctangent(const Calculator &c, Number x) {
  const bool steep = std::abs(x.value()) >= 1;
  const Number angle = odd_polynomial<atn_series>(c, steep ? c.divide(one, x.abs()) : x.abs());
  return negated_if(x.is_negative(), steep ? c.subtract(half_pi, angle) : angle);
}

Number next_random(const Calculator &c, Number seed) {
  return random_from(c.add(Number::from_hex(0x68'28B1'4600), c.multiply(Number::from_hex(0x98'3544'7A00), seed)));
}

// The mantissa's bytes are reversed, and the exponent goes in below them.
Number random_from(Number argument) {
  const std::uint32_t m = argument.mantissa();
  return random_from_bytes(m << 24U | (m << 8U & 0xFF'0000U) | (m >> 8U & 0xFF00U) | m >> 24U, argument.exponent());
}

Number random_from_bytes(std::uint32_t bytes, int rounding_byte) {
  if (bytes == 0) return {};
  return Number::exactly((bytes * 256.0 + low_byte(rounding_byte)) / 0x1p40).rounded();
}

} // namespace typein::microsoft
