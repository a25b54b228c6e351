#pragma once

#include "basic/dialects/atari/errors.hpp"
#include "basic/engine/code.hpp"

namespace typein::atari {

using basic::Place;

// A statement in memory. An offset as great as the line's length stands for its end.
struct Position {
  static constexpr int first_offset = 3; // After the line's number and length.

  int line = 0; // Its address.
  int offset = first_offset;

  bool operator==(const Position &) const = default;
};

// How a place is found. What is stacked goes by line number, since editing moves lines.
enum class Route { Address, Jump, Back, Nowhere };

[[nodiscard]] constexpr Place make_place(Route route, int key, int offset) {
  return static_cast<Place>(static_cast<int>(route) << 24 | (key & 0xFFFF) << 8 | low_byte(offset));
}
[[nodiscard]] constexpr Route route_of(Place place) { return static_cast<Route>(static_cast<int>(place) >> 24); }
[[nodiscard]] constexpr int key_of(Place place) { return static_cast<int>(place) >> 8 & 0xFFFF; }
[[nodiscard]] constexpr int offset_of(Place place) { return static_cast<int>(place) & 0xFF; }

[[nodiscard]] constexpr Place place_at(Position at) { return make_place(Route::Address, at.line, at.offset); }
[[nodiscard]] constexpr Place numbered(int line) { return make_place(Route::Jump, line, Position::first_offset); }
[[nodiscard]] constexpr Place back_to(int line, int offset) { return make_place(Route::Back, line, offset); }
// Going there raises the error.
[[nodiscard]] constexpr Place nowhere(Error error) { return make_place(Route::Nowhere, 0, static_cast<int>(error)); }

} // namespace typein::atari
