#pragma once

#include <string>

#include "basic/number/microsoft/calculator.hpp"

namespace typein::microsoft {

struct Parsed {
  Number value;
  int length = 0; // Up to the first byte that is neither part of the number nor a space.
};

// Reads as much of a number as there is, passing over spaces: nothing at all is 0. The sign of an exponent may be
// a character or, in a program, the token for + or -.
[[nodiscard]] Parsed read_number(const Calculator &c, ByteView text);

// What STR$ gives: a space or a minus sign, and up to nine digits.
[[nodiscard]] std::string text_of(const Calculator &c, Number number);

} // namespace typein::microsoft
