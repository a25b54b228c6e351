#pragma once

#include <optional>
#include <string>

#include "basic/number/atari/calculator.hpp"

// The OS's conversions between numbers and text, which both dialects use.
namespace typein::atari {

struct Parsed {
  Number value;
  int length = 0; // With the spaces before it.
};

// Passes over spaces, then reads a sign, digits of which nine count, and an exponent of one or two digits. An exponent
// that comes to 0 is left unread. Gives nothing if no number is there, or it is too great.
[[nodiscard]] std::optional<Parsed> read_number(const Calculator &c, ByteView text);

// What STR$ gives.
[[nodiscard]] std::string text_of(const Calculator &c, Number number);

// What PRINT shows: Atari BASIC leaves out a tenth digit.
[[nodiscard]] std::string printed(const Calculator &c, Number number);

} // namespace typein::atari
