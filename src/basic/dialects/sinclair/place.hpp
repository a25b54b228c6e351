#pragma once

#include "basic/engine/code.hpp"

namespace typein::sinclair {

using basic::Place;

// A place is a line and a statement, counted from 1; 0 asks for the start of that line or of the next that exists.
// The line is given by its number, as a jump has it, or by its address, when the program just runs on.

inline constexpr int command_line_number = 0xFFFE;
inline constexpr int command_line_address = 0; // The direct command moves, so it has a stand-in.
inline constexpr int after_command_address = 1;

[[nodiscard]] constexpr Place numbered(int line, int statement = 0) {
  return static_cast<Place>((line & 0xFFFF) << 8 | (statement & 0xFF));
}
[[nodiscard]] constexpr Place addressed(int address, int statement = 0) {
  return static_cast<Place>(1 << 24 | static_cast<int>(numbered(address, statement)));
}

[[nodiscard]] constexpr bool is_addressed(Place place) { return static_cast<int>(place) >> 24 != 0; }
[[nodiscard]] constexpr int line_of(Place place) { return static_cast<int>(place) >> 8 & 0xFFFF; }
[[nodiscard]] constexpr int statement_of(Place place) { return static_cast<int>(place) & 0xFF; }

} // namespace typein::sinclair
