#pragma once

#include <string>

#include "basic/number/sinclair/calculator.hpp"

// Numbers to and from decimal digits. Here the two ROMs part ways, and the Spectrum's is the one with small integers.
namespace typein::sinclair {

// A literal's parts, in ASCII digits. Any of them may be empty.
struct Literal {
  std::string whole;
  std::string fraction;
  std::string exponent;
  bool exponent_negative = false;
};

[[nodiscard]] Number value_of(const Calculator &c, const Literal &literal);

// What PRINT shows, in ASCII.
[[nodiscard]] std::string text_of(const Calculator &c, Number number);

} // namespace typein::sinclair
