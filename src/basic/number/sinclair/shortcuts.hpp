#pragma once

#include <optional>

#include "basic/number/sinclair/number.hpp"

// The answers of the commonest functions, without their cost, and with only those roundings that can change anything.
// Each gives up on an argument that is out of the ordinary.
namespace typein::sinclair::shortcut {

[[nodiscard]] std::optional<Number> sine(Number x);
[[nodiscard]] std::optional<Number> cosine(Number x);
[[nodiscard]] std::optional<Number> exponential(Number x);
[[nodiscard]] std::optional<Number> logarithm(Number argument);
[[nodiscard]] std::optional<Number> square_root(Number x);
[[nodiscard]] std::optional<Number> power(Number base, Number exponent);

} // namespace typein::sinclair::shortcut
