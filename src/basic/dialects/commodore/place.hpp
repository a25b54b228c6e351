#pragma once

#include "basic/engine/code.hpp"
#include "core/bytes.hpp"

namespace typein::commodore {

using basic::Place;

// A place is what the ROM stacks: a line's number, and the address of the colon or zero before a statement.

inline constexpr int direct_line = 0xFF00;

[[nodiscard]] constexpr Place place_at(int line, int address) {
  return static_cast<Place>(static_cast<std::uint32_t>(line) << 16U | static_cast<std::uint16_t>(address));
}
[[nodiscard]] constexpr int line_of(Place place) { return static_cast<int>(static_cast<std::uint32_t>(place) >> 16U); }
[[nodiscard]] constexpr int address_of(Place place) { return static_cast<std::uint16_t>(place); }
[[nodiscard]] constexpr bool is_direct(int line) { return high_byte(line) == high_byte(direct_line); }

} // namespace typein::commodore
