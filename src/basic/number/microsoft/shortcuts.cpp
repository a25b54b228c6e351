#include "basic/number/microsoft/shortcuts.hpp"

#include <cmath>

#include "basic/number/microsoft/series.hpp"

namespace typein::microsoft::shortcut {
namespace {

Calculator unmetered() {
  static constexpr ArithmeticCosts no_costs{};
  return {no_costs, {}};
}

bool is_between(double x, double least, double limit) { return std::abs(x) >= least && std::abs(x) < limit; }

double nearest_whole(double x) {
  constexpr double too_large_for_fractions = 0x1.8p52;
  return x + too_large_for_fractions - too_large_for_fractions;
}

// For an x without a rounding byte, that is not near the ends of the range.
template <const auto &terms> Number odd_polynomial(const Calculator &c, Number x) {
  const Number square = Number::exactly(x.value() * x.value());
  if (square.looks_like_a_tie() || Calculator::has_gap(Calculator::long_mantissa(x))) return {};
  const auto sum = fixed_polynomial<terms>(c, square.rounded());
  return sum ? c.multiply(x, *sum) : Number{};
}

// From this size on, none of the ROM's sums in folding the angle loses a bit.
constexpr double least_turns = 0x1p-8;

Number sine_of(const Calculator &c, Number x) {
  const Number quotient = Number::exactly(x.rounded().value() / two_pi.value());
  if (!is_between(quotient.value(), least_turns, 0x1p20) || quotient.looks_like_a_tie()) return {};
  const double turns = quotient.rounded().value();
  const double fraction = turns - nearest_whole(turns);
  const double folded = std::min(std::abs(fraction), 0.5 - std::abs(fraction));
  // Nearer to either end, one of those sums would vanish.
  if (!is_between(folded, 0x1p-30, 0.25 - 0x1p-30)) return {};
  return odd_polynomial<sin_series>(c, Number::exactly(std::copysign(folded, fraction)).rounded());
}

Number exponential_of(const Calculator &c, Number x) {
  if (!is_between(x.value(), 0x1p-16, 80)) return {};
  const Number twos = Number::from_bits(c.multiply(log2_of_e, x).bits() + exp_nudge);
  const double whole = nearest_whole(twos.value() - 0.5);
  const Number rest =
      twos.is_negative() ? c.subtract(Number::exactly(whole), twos).negated() : Number::exactly(twos.value() - whole);
  if (!is_between(rest.value(), 0x1p-20, 1 - 0x1p-20)) return {};
  const auto sum = fixed_polynomial<exp_series>(c, rest.rounded());
  return sum ? sum->with_exponent(sum->exponent() + static_cast<int>(whole)) : Number{};
}

Number logarithm_of(const Calculator &c, Number x) {
  if (x.sign() <= 0) return {};
  const std::uint64_t total = Calculator::long_mantissa(root_half) + Calculator::long_mantissa(x) + 1;
  const Number divisor = Number::from_parts(0, Number::bias + 1, total, Calculator::width + 1).rounded();
  const Number ratio = Number::exactly(1 - c.divide(root_two, divisor).value());
  const Number sum = ratio.is_zero() ? ratio : odd_polynomial<log_series>(c, ratio);
  if (sum.is_zero()) return {};
  return c.multiply(ln_of_2, c.add(c.add(Number::exactly(-0.5), sum), Number::exactly(x.exponent() - Number::bias)));
}

Number power_of(const Calculator &c, Number base, Number exponent) {
  if (!base.is_ordinary() || !is_between(exponent.value(), 0x1p-32, 0x1p32)) return {};
  return exponential_of(c, c.multiply(exponent, logarithm_of(c, base.rounded())));
}

} // namespace

[[gnu::flatten]] Number sine(Number x) { return sine_of(unmetered(), x); }

[[gnu::flatten]] Number cosine(Number x) {
  return std::abs(x.value()) < 0x1p20 ? sine(unmetered().add(half_pi, x)) : Number{};
}

[[gnu::flatten]] Number arctangent(Number x) {
  if (!is_between(x.value(), 0x1p-16, 0x1p16)) return {};
  const Calculator c = unmetered();
  const bool is_steep = std::abs(x.value()) >= 1;
  Number angle = odd_polynomial<atn_series>(c, (is_steep ? c.divide(Number::exactly(1), x.abs()) : x.abs()).rounded());
  if (is_steep && !angle.is_zero()) angle = c.subtract(half_pi, angle);
  return x.is_negative() ? angle.negated() : angle;
}

[[gnu::flatten]] Number exponential(Number x) { return exponential_of(unmetered(), x); }
[[gnu::flatten]] Number logarithm(Number x) { return logarithm_of(unmetered(), x); }
[[gnu::flatten]] Number square_root(Number x) { return power(x, Number::exactly(0.5)); }
[[gnu::flatten]] Number power(Number base, Number exponent) { return power_of(unmetered(), base, exponent); }

} // namespace typein::microsoft::shortcut
