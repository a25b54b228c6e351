#pragma once

#include "arena/program.hpp"

namespace typein::arena {

enum class Operation : std::uint8_t {
  // Quick: these take no turn.
  Home,
  Unused, // Behaves as Home.
  GoTo,
  Connector,
  // Like a connector, these leave in any one direction.
  Attack,
  Move,
  TurnLeft,
  TurnRight,
  RandomTurn,
  Spin,
  OverburnOn,
  OverburnOff,
  OverburnToggle,
  SlipLeft,
  SlipRight,
  Destruct,
  Chance, // Leaves down or right.
  // Tests leave down or right.
  IfOverburn,
  IfArmor5,
  IfArmor10,
  IfArmor25,
  IfArmor50,
  IfEnemyHere,
  IfEnemyAhead,
  IfEnemyLeft,
  IfEnemyRight,
  IfObstacleAhead,
  IfObstacleLeft,
  IfObstacleRight,
  IfFriendHere,
  IfFriendAhead,
  IfFriendLeft,
  IfFriendRight,
};

inline constexpr int operation_count = static_cast<int>(Operation::IfFriendRight) + 1;

[[nodiscard]] constexpr bool is_quick(Operation operation) { return operation <= Operation::Connector; }
[[nodiscard]] constexpr bool is_test(Operation operation) { return operation >= Operation::IfOverburn; }
[[nodiscard]] constexpr bool has_four_ways(Operation operation) {
  return operation >= Operation::Connector && operation <= Operation::SlipRight;
}
// Whether its code has a direction in it.
[[nodiscard]] constexpr bool has_arrow(Operation operation) { return has_four_ways(operation) || is_test(operation); }

// What a code means.
struct Instruction {
  Operation operation = Operation::Home;
  Direction direction = Direction::Right; // Where the cursor steps; for a test, on yes.
  int target = home;                      // Of a GoTo.
  bool operator==(const Instruction &) const = default;
};

[[nodiscard]] Instruction decode(Code code);
// A test's direction is taken as Down unless it is Right.
[[nodiscard]] Code encode(const Instruction &instruction);

// Where the cursor may go from a cell. The two differ only for a test and for Chance, whose yes is down. Destruct goes
// nowhere, and has its own cell for both.
struct Exits {
  int yes = home;
  int no = home;
};
[[nodiscard]] Exits exits_of(const Instruction &instruction, int cell);

} // namespace typein::arena
