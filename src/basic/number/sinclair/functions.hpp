#pragma once

#include "basic/number/sinclair/calculator.hpp"

// The ROMs' functions, step by step in their own arithmetic, so that they are wrong in the same last bits.
namespace typein::sinclair {

inline constexpr Float pi = Float::from_hex(0x82'490F'DAA2);

[[nodiscard]] Number exponential(const Calculator &c, Number x);
[[nodiscard]] Number logarithm(const Calculator &c, Number argument);
[[nodiscard]] Number power(const Calculator &c, Number base, Number exponent);
[[nodiscard]] Number square_root(const Calculator &c, Number x);
[[nodiscard]] Number sine(const Calculator &c, Number x);
[[nodiscard]] Number cosine(const Calculator &c, Number x);
[[nodiscard]] Number tangent(const Calculator &c, Number x);
[[nodiscard]] Number arcsine(const Calculator &c, Number x);
[[nodiscard]] Number arccosine(const Calculator &c, Number x);
[[nodiscard]] Number arctangent(const Calculator &c, Number x);

} // namespace typein::sinclair
