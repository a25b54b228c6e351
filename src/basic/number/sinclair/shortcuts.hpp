#pragma once

#include "basic/number/sinclair/number.hpp"

// The answers of the commonest functions, without their cost, and with only those roundings that can change anything.
// Each gives up on an argument that is out of the ordinary, and returns zero: an optional would go through memory.
namespace typein::sinclair::shortcut {

[[nodiscard]] Number sine(Number x);
[[nodiscard]] Number cosine(Number x);
[[nodiscard]] Number arctangent(Number argument);
[[nodiscard]] Number exponential(Number x);
[[nodiscard]] Number logarithm(Number argument);
[[nodiscard]] Number square_root(Number x);
[[nodiscard]] Number power(Number base, Number exponent);

} // namespace typein::sinclair::shortcut
