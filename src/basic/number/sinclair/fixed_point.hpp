#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "basic/number/float.hpp"

// The ROMs' roundings in fixed point, where each takes a cycle or two. All of them round halves up.
namespace typein::sinclair::fixed {

using basic::Float;

[[nodiscard]] constexpr std::int64_t rounded(std::int64_t x, std::int64_t half) { return (x + half) & -(2 * half); }
// Half the last place of a float of this size, which must be at least 2 to the 32.
[[nodiscard]] constexpr std::int64_t half_for(std::int64_t size) {
  return std::int64_t{1} << 31 >> __builtin_clzll(static_cast<std::uint64_t>(size));
}
[[nodiscard]] constexpr std::int64_t upper_product(std::int64_t a, std::int64_t b) {
  return static_cast<std::int64_t>(__int128_t{a} * b >> 64U);
}

// The last of Clenshaw's sums at its greatest, which is where the argument is 1 or -1, and then the one before it.
[[nodiscard]] constexpr std::array<double, 2> greatest_sums(std::span<const Float> terms) {
  std::array<double, 2> sums{};
  for (const Float term : terms) sums = {term.abs().value() + 2 * sums[0] - sums[1], sums[0]};
  return sums;
}

// Clenshaw's recurrence, with each step scaled so that its term's first bit is bit 59.
//
// A step rounds a product, a difference and a sum, and rounds the last two again if they carry. Each rounding is to a
// multiple of the place before, so together they are one cut of a total to which all their halves have been added.
template <const auto &terms> class Series {
public:
  static constexpr int argument_places = 61;
  static constexpr int places = 60 + Float::bias - terms.back().exponent(); // Of the answer.

  // For twice the argument, from -2 to 2. Nothing if that is too near 0, or a product rounds up to a power of two.
  [[nodiscard]] static std::optional<std::int64_t> at(std::int64_t twice_z) {
    if (std::abs(twice_z) < least_argument || std::abs(twice_z) >= argument_limit) return std::nullopt;
    Series series(twice_z);
    [&]<std::size_t... index>(std::index_sequence<index...>) { (series.template step<index + 1>(), ...); }
    (std::make_index_sequence<terms.size() - 1>{});
    if (series.is_doubtful_) return std::nullopt;
    static_assert(!terms.back().is_negative());
    const std::int64_t half = half_for(series.latest_);
    const std::int64_t total = series.latest_ - series.oldest_;
    return total < half << 33 ? rounded(total, half) : rounded(total + half, 2 * half);
  }

private:
  // With less, a product would have bits below those of the fixed point.
  static constexpr std::int64_t least_argument = std::int64_t{1} << (argument_places - 16);
  static constexpr std::int64_t argument_limit = std::int64_t{2} << argument_places;
  static constexpr std::int64_t term_half = std::int64_t{1} << 27;

  static constexpr std::int64_t of(Float term) { return 2 * term_half * term.sign() * term.mantissa(); }
  // Whether a size may reach the next power of two above a term, less so many places.
  static constexpr bool may_reach(double size, Float term, int less) {
    return size * 1.001 >= Float::exactly(1).with_exponent(term.exponent() + 1 - less).value();
  }

  explicit Series(std::int64_t twice_z) : factor_(2 * std::abs(twice_z)), sign_(twice_z >> 63) {}

  template <std::size_t index> void step() {
    constexpr Float term = terms[index];
    constexpr Float before = terms[index - 1];
    constexpr int shift = term.exponent() - before.exponent();
    constexpr auto greatest = greatest_sums(std::span{terms}.first(index + 1));
    static_assert(!may_reach(2 * greatest[1], term, 1), "the term must settle the sign and the last place");

    const std::int64_t size = upper_product(before.sign() * latest_, factor_ >> (shift - 2));
    oldest_ = previous_ >> shift;
    previous_ = latest_ >> shift;
    const std::int64_t half = half_for(size);
    is_doubtful_ |= ((size + half) ^ size) > size;
    // One less than a negative product, so that its ties go away from zero.
    const std::int64_t product = size ^ (before.is_negative() ? ~sign_ : sign_);
    std::int64_t total = of(term) + product + half;
    if constexpr (index > 1) {
      const std::int64_t coarse = std::max(half, half_for(terms[index - 2].sign() * oldest_));
      const std::int64_t difference = product - oldest_;
      const std::int64_t carry = (difference ^ difference >> 63) >= coarse << 33 ? 2 * coarse : 0;
      total += rounded(-oldest_, half) + (coarse & ~half) + carry;
    }
    // The small roundings seldom change the cut, so the processor is told to go on to the next step without them.
    const std::int64_t likely_half = factor_ >> (shift + 35);
    latest_ = rounded(of(term) - oldest_ + likely_half + product, term_half);
    const bool has_carried = may_reach(greatest[0], term, 0) && term.sign() * total >= term_half << 33;
    if (has_carried)
      latest_ = rounded(total + term_half, 2 * term_half);
    else if (__builtin_expect_with_probability(static_cast<std::uint64_t>(total + term_half - latest_) >= 2 * term_half,
                                               1, 0.001))
      latest_ = rounded(total, term_half);
  }

  std::int64_t factor_;
  std::int64_t sign_; // All ones for a negative argument.
  std::int64_t latest_ = of(terms[0]);
  std::int64_t previous_ = 0;
  std::int64_t oldest_ = 0;
  bool is_doubtful_ = false;
};

// A size with so many places, rounded to a float.
[[nodiscard]] constexpr Float to_float(std::int64_t size, int places, bool is_negative = false) {
  const int zeros = __builtin_clzll(static_cast<std::uint64_t>(size));
  const std::uint64_t mantissa = static_cast<std::uint64_t>(size) << zeros >> 11U;
  return Float::from_parts(is_negative ? Float::sign_bit : 0, Float::bias + 64 - zeros - places, mantissa, 53)
      .rounded();
}
// A float with so many places. It must fit.
[[nodiscard]] constexpr std::int64_t from_float(Float x, int places) {
  const auto size =
      static_cast<std::int64_t>(std::uint64_t{x.mantissa()} << 32U >> (Float::bias + 64 - places - x.exponent()));
  return x.is_negative() ? -size : size;
}

} // namespace typein::sinclair::fixed
