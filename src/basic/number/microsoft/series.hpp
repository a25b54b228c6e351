#pragma once

#include <optional>

#include "basic/number/microsoft/calculator.hpp"

// The ROM's polynomials, highest power first, summed by Horner's rule.
namespace typein::microsoft {

inline constexpr Number half_pi = Number::from_hex(0x81'490F'DAA2);
inline constexpr Number two_pi = Number::from_hex(0x83'490F'DAA2);
inline constexpr Number root_half = Number::from_hex(0x80'3504'F334);
inline constexpr Number root_two = Number::from_hex(0x81'3504'F334);
inline constexpr Number ln_of_2 = Number::from_hex(0x80'3172'17F8);
inline constexpr Number log2_of_e = Number::from_hex(0x81'38AA'3B29);
inline constexpr std::uint64_t exp_nudge = std::uint64_t{0x50} << Calculator::unused_bits; // Added to a rounding byte.

inline constexpr auto log_series = basic::floats<0x7F'5E56'CB79, 0x80'139B'0B64, 0x80'7638'9316, 0x82'38AA'3B20>;
inline constexpr auto exp_series = basic::floats<0x71'3458'3E56, 0x74'167E'B31B, 0x77'2FEE'E385, 0x7A'1D84'1C2A,
                                                 0x7C'6359'580A, 0x7E'75FD'E7C6, 0x80'3172'1810, 0x81'0000'0000>;
inline constexpr auto sin_series =
    basic::floats<0x84'E61A'2D1B, 0x86'2807'FBF8, 0x87'9968'8901, 0x87'2335'DFE1, 0x86'A55D'E728, 0x83'490F'DAA2>;
inline constexpr auto atn_series =
    basic::floats<0x76'B383'BDD3, 0x79'1EF4'A6F5, 0x7B'83FC'B010, 0x7C'0C1F'67CA, 0x7C'DE53'CBC1, 0x7D'1464'704C,
                  0x7D'B7EA'517A, 0x7D'6330'887E, 0x7E'9244'993A, 0x7E'4CCC'91C7, 0x7F'AAAA'AA13, 0x81'0000'0000>;

// One operation at a time, as the ROM has it.
[[gnu::noinline]] inline Number plain_polynomial(const Calculator &c, Number x, std::span<const Number> terms) {
  Number sum = c.add(terms[1], c.multiply(terms[0], x));
  for (const Number term : terms.subspan(2)) sum = c.add(term, c.multiply(x, sum));
  return sum;
}

struct Rises {
  int least = Number::bias;
  int most = -Number::bias;
};

// From each term's exponent to the next. The least allows for a sum that has carried.
constexpr Rises exponent_rises(std::span<const Number> terms) {
  Rises rises;
  for (std::size_t step = 1; step < terms.size(); ++step) {
    const int rise = terms[step].exponent() - terms[step - 1].exponent();
    const bool may_have_carried = step > 1 && terms[step - 1].is_negative() == terms[step - 2].is_negative();
    rises = {std::min(rises.least, rise - static_cast<int>(may_have_carried)), std::max(rises.most, rise)};
  }
  return rises;
}

// The same answer and cost in fixed point, in a third of the time, for a positive x without a rounding byte. Each sum
// is counted in its term's fifth byte. Gives up, with nothing charged, unless every term outweighs the rest.
template <const auto &terms> std::optional<Number> fixed_polynomial(const Calculator &c, Number x) {
  constexpr int width = Calculator::width;
  constexpr auto rises = exponent_rises(terms);
  const int below_one = Number::bias - x.exponent();
  if (rises.least + below_one < 0 || rises.most + below_one >= width - 4) return std::nullopt;
  const std::uint64_t factor = std::uint64_t{x.mantissa()} << 32U;
  const auto places_lost = [](std::uint64_t sum) { return std::countl_zero(sum) - (64 - width); };
  const auto normalised = [&](std::uint64_t sum) { return sum << (places_lost(sum) + 1) >> 1U; };
  std::uint64_t sum = Calculator::long_mantissa(terms[0]);
  std::uint64_t multiplier = Calculator::long_mantissa(x);
  Cycles cost = 0;
#pragma GCC unroll 12
  for (std::size_t step = 1; step < terms.size(); ++step) {
    // However the multiplier is shifted, a gap in it would take in these bits.
    if (((step == 1 ? multiplier : sum) & 0x7E'0000U) == 0 && Calculator::has_gap(multiplier)) [[unlikely]]
      return std::nullopt;
    const int places = terms[step].exponent() - terms[step - 1].exponent() + below_one;
    const auto product = static_cast<std::uint64_t>(__uint128_t{factor} * (sum << 23U) >> 64U);
    const std::uint64_t aligned = product >> (23 + places);
    const bool like_signs = terms[step].is_negative() == terms[step - 1].is_negative();
    sum = Calculator::long_mantissa(terms[step]) + (like_signs ? aligned : -aligned);
    if (like_signs) sum &= ~(sum >> width); // A carry pushes the last bit out.
    if (aligned >> (width - 1) != 0 || (!like_signs && sum >> (width - 2) == 0)) [[unlikely]]
      return std::nullopt;
    if (c.is_counting())
      cost += c.costs().multiplying(std::countr_zero(multiplier)) +
              c.costs().summing(places + std::countl_zero(product) - 1, like_signs, places_lost(sum));
    multiplier = normalised(sum);
  }
  c.charge(cost);
  const int exponent = terms.back().exponent() - places_lost(sum);
  return Number::from_parts(terms.back().bits() & Number::sign_bit, exponent, multiplier, width);
}

template <const auto &terms> Number polynomial(const Calculator &c, Number x) {
  x = Calculator::narrow(x);
  c.charge(Cycles{c.costs().series_term} * size_of(terms));
  if (const auto sum = x.sign() > 0 ? fixed_polynomial<terms>(c, x) : std::nullopt) return *sum;
  return plain_polynomial(c, x, terms);
}

} // namespace typein::microsoft
