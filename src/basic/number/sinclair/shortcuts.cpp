#include "basic/number/sinclair/shortcuts.hpp"

#include "basic/number/sinclair/series.hpp"

namespace typein::sinclair::shortcut {
namespace {

using fixed::half_for;
using fixed::rounded;
using fixed::Series;
using fixed::upper_product;

constexpr int places = 61;
constexpr std::int64_t one = std::int64_t{1} << places;

// A product of floats, as a fraction and a whole part.
struct Split {
  static constexpr int places = 48;

  std::int64_t whole;
  std::int64_t fraction; // Rounded to the last place of the whole part, as a subtraction does.
};

// The whole part is rounded down after adding `lift`. The product is from 2 to the -16 to below 2 to the 14.
std::optional<Split> split_product(double x, Float factor, std::int64_t lift) {
  const Float product = Float::exactly(x * factor.value());
  if (static_cast<unsigned>(product.exponent() - (Float::bias - 15)) >= 29 || product.looks_like_a_tie()) return {};
  const std::int64_t total = fixed::from_float(product.rounded(), Split::places);
  const std::int64_t whole = (total + (lift >> (places - Split::places))) & -(std::int64_t{1} << Split::places);
  const std::int64_t fraction = rounded(total, half_for(std::abs(total) | std::abs(whole))) - whole;
  return Split{whole >> Split::places, fraction << (places - Split::places)};
}

// 2(2x - 1), for x from 0 to 1. The difference has the last place of 1.
std::int64_t series_argument(std::int64_t x) { return 2 * (2 * rounded(x, one >> 33) - one); }

struct Angle {
  std::int64_t quarters; // The size of one with the same sine, from 0 to 1.
  bool is_negative;
  bool is_reflected;
};

std::optional<Angle> reduced(Number x) {
  const auto turns = split_product(x.value(), turns_per_radian, one / 2);
  // Just below half a turn, the ROM's own sum may round up to a whole one.
  if (!turns || turns->fraction > one / 2 - (one >> 16)) return {};
  const std::int64_t quarters = 4 * std::abs(turns->fraction);
  return Angle{std::min(quarters, 2 * one - quarters), turns->fraction<0, quarters> one};
}

// For a size from 0 to 1.
template <const auto &terms> Float odd_series(std::int64_t size, bool is_negative) {
  if (size < one >> 14) return {};
  const std::int64_t square = upper_product(2 * size, 2 * size);
  const auto sum = Series<terms>::at(series_argument(2 * rounded(square, half_for(square))));
  if (!sum) return {};
  return fixed::to_float(upper_product(size, *sum), places + Series<terms>::places - 64, is_negative);
}

Number exponential_of(double x) {
  const auto twos = split_product(x, log2_of_e, 0);
  if (!twos || std::abs(twos->whole) > 120) return {};
  const auto sum = Series<exp_series>::at(series_argument(twos->fraction));
  if (!sum) return {};
  return fixed::to_float(*sum, Series<exp_series>::places - static_cast<int>(twos->whole));
}

} // namespace

[[gnu::flatten]] Number sine(Number x) {
  const auto angle = reduced(x);
  return angle ? odd_series<sin_series>(angle->quarters, angle->is_negative) : Float{};
}

[[gnu::flatten]] Number cosine(Number x) {
  const auto angle = reduced(x);
  return angle ? odd_series<sin_series>(one - rounded(angle->quarters, one >> 32), angle->is_reflected) : Float{};
}

[[gnu::flatten]] Number arctangent(Number argument) {
  static constexpr ArithmeticCosts no_costs{};
  const Float x = Float::exactly(argument.value());
  if (!x.has_exponent_in(Float::bias - 14, Float::bias + 14)) return {};
  const bool is_steep = x.exponent() > Float::bias;
  const Float slope = is_steep ? Calculator{no_costs, false, {}}.divide(Float::exactly(-1), x).real() : x;
  const Float angle = odd_series<atn_series>(fixed::from_float(slope.abs(), places), slope.is_negative());
  if (!is_steep || angle.is_zero()) return angle;
  return Calculator::rounded_sum(x.is_negative() ? half_pi.negated() : half_pi, angle);
}

[[gnu::flatten]] Number exponential(Number x) { return exponential_of(x.value()); }

[[gnu::flatten]] Number logarithm(Number argument) {
  if (argument.sign() <= 0) return {};
  const Float x = argument.is_small() ? Float::exactly(argument.integer()) : argument.real();
  const int doubling = x.mantissa() <= four_fifths.mantissa() ? 1 : 0;
  const std::int64_t offset = (std::int64_t{x.mantissa()} << (places - 32 + doubling)) - one;
  const std::int64_t size = std::abs(offset);
  if (size < one >> 20) return {};
  const std::int64_t scaled = rounded(2 * size + size / 2, half_for(2 * size + size / 2));
  const auto sum = Series<ln_series>::at(2 * (rounded(offset < 0 ? -scaled : scaled, one >> 33) - one / 2));
  if (!sum) return {};
  const Float rest =
      fixed::to_float(upper_product(4 * size, *sum), places + Series<ln_series>::places - 62, offset < 0);
  const Float twos = Float::exactly((x.exponent() - Float::bias - doubling) * ln_of_2.value()).rounded();
  return Calculator::rounded_sum(twos, rest);
}

[[gnu::flatten]] Number square_root(Number x) { return exponential_of(logarithm(x).real().value() / 2); }

Number power(Number base, Number exponent) {
  if (std::abs(exponent.value()) > Whole::max) return {};
  const Float product = Float::exactly(exponent.value() * logarithm(base).real().value());
  if (product.looks_like_a_tie() && !Float::exactly(exponent.value()).is_short()) return {};
  return product.is_ordinary() ? exponential(product.rounded()) : Number{};
}

} // namespace typein::sinclair::shortcut
