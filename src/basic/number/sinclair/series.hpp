#pragma once

#include "basic/number/sinclair/calculator.hpp"
#include "basic/number/sinclair/fixed_point.hpp"

// The ROMs' Chebyshev series, highest term first, summed by Clenshaw's recurrence for an argument z from -1 to 1.
namespace typein::sinclair {

inline constexpr Float half_pi = Float::from_hex(0x81'490F'DAA2);
inline constexpr Float log2_of_e = Float::from_hex(0x81'38AA'3B29);
inline constexpr Float ln_of_2 = Float::from_hex(0x80'3172'17F8);
inline constexpr Float four_fifths = Float::from_hex(0x80'4CCC'CCCD);
inline constexpr Float turns_per_radian = Float::from_hex(0x7E'22F9'836E);

inline constexpr auto exp_series = basic::floats<0x63'3600'0000, 0x68'6566'0000, 0x6D'7865'4000, 0x72'6032'C900,
                                                 0x77'21F7'AF24, 0x7B'2FB0'B014, 0x7E'7EBB'9458, 0x81'3A7E'F8CF>;
inline constexpr auto ln_series =
    basic::floats<0x61'AC00'0000, 0x64'0900'0000, 0x66'DAA5'0000, 0x69'30C5'0000, 0x6C'90AA'0000, 0x6E'706F'6100,
                  0x71'CBDA'9600, 0x74'319F'B400, 0x77'A0FE'5CFC, 0x7A'1B43'CA36, 0x7D'A79C'7E5E, 0x80'6E23'8093>;
inline constexpr auto sin_series =
    basic::floats<0x64'E600'0000, 0x6C'1F0B'0000, 0x73'8F38'EE00, 0x79'1563'BB23, 0x7E'920D'CDED, 0x81'235D'1BEA>;
inline constexpr auto atn_series =
    basic::floats<0x60'B200'0000, 0x63'0E00'0000, 0x65'E48D'0000, 0x68'39BC'0000, 0x6B'98FD'0000, 0x6E'0036'7500,
                  0x70'DBE8'B400, 0x73'42C4'0000, 0x76'B509'36BE, 0x79'3673'1B5D, 0x7C'D8DE'63BE, 0x80'61A1'B30C>;

// One operation at a time, as the ROM has it.
[[gnu::noinline]] inline Number plain_series(const Calculator &c, Number twice_z, std::span<const Float> terms) {
  Number latest;
  Number previous;
  Number oldest;
  for (const Float term : terms) {
    oldest = previous;
    previous = latest;
    latest = c.add(c.subtract(c.multiply(previous, twice_z), oldest), term);
  }
  c.charge(Cycles{c.costs().series_term} * size_of(terms));
  return c.subtract(latest, oldest);
}

// What plain_series() costs on average. Its arguments change that by about 1%.
template <const auto &terms> Cycles series_cost(const Calculator &c) {
  const ArithmeticCosts &costs = c.costs();
  const Cycles steps = std::ssize(terms);
  const Cycles places = terms.back().exponent() - terms.front().exponent();
  const int zero_less_zero = c.has_small_integers() ? costs.small_negate + costs.small_add + 4 * costs.to_float
                                                    : costs.add + 32 * costs.normalise_bit;
  return steps * (costs.series_term + 2 * costs.add + 2 * costs.negative_addend) + costs.by_zero + zero_less_zero +
         (steps - 1) * (costs.multiply + 29 * costs.multiply_bit) + 2 * places * costs.align_bit;
}

template <const auto &terms> Number series(const Calculator &c, Number twice_z) {
  using Fixed = fixed::Series<terms>;
  const Float z = twice_z.real();
  const bool fits = !twice_z.is_small() && z.exponent() > Float::bias - 16 && z.abs().value() <= 2;
  const auto sum = fits ? Fixed::at(fixed::from_float(z, Fixed::argument_places)) : std::nullopt;
  if (!sum) return plain_series(c, twice_z, terms);
  c.charge(series_cost<terms>(c));
  return fixed::to_float(*sum, Fixed::places);
}

} // namespace typein::sinclair
