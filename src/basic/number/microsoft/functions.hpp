#pragma once

#include "basic/number/microsoft/calculator.hpp"

// The ROM's functions, step by step in its own arithmetic, so that they are wrong in the same last bits.
namespace typein::microsoft {

inline constexpr Number pi = Number::from_hex(0x82'490F'DAA1);

[[nodiscard]] Number exponential(const Calculator &c, Number x);
[[nodiscard]] Number logarithm(const Calculator &c, Number x);
[[nodiscard]] Number power(const Calculator &c, Number base, Number exponent);
[[nodiscard]] Number square_root(const Calculator &c, Number x);
[[nodiscard]] Number sine(const Calculator &c, Number x);
[[nodiscard]] Number cosine(const Calculator &c, Number x);
[[nodiscard]] Number tangent(const Calculator &c, Number x);
[[nodiscard]] Number arctangent(const Calculator &c, Number x);

// RND: the next seed after this one, and a seed made from a negative argument or from four bytes of a timer.
[[nodiscard]] Number next_random(const Calculator &c, Number seed);
[[nodiscard]] Number random_from(Number argument);
[[nodiscard]] Number random_from_bytes(std::uint32_t bytes, int rounding_byte);

} // namespace typein::microsoft
