#pragma once

#include "basic/engine/code.hpp"
#include "basic/number/relation.hpp"

// The parts of instructions whose cost depends on their operands, in terms of a dialect's FastPath. Each may be done
// twice in a row, once for its cost and once for its answer.
namespace typein::basic {

template <class Number> struct Operands {
  const Instruction &instruction;
  const Value *slots;

  [[nodiscard]] Number left() const { return from_value<Number>(slots[instruction.left]); }
  [[nodiscard]] Number right() const { return from_value<Number>(slots[instruction.right]); }
};

// What a NEXT comes to.
struct Step {
  Slot counter = 0;
  Value value{};
  bool goes_on = false;
  Place start{};
};

namespace operation {

inline constexpr auto sum = [](const auto &path, auto in) { return path.add(in.left(), in.right()); };
inline constexpr auto difference = [](const auto &path, auto in) { return path.subtract(in.left(), in.right()); };
inline constexpr auto product = [](const auto &path, auto in) { return path.multiply(in.left(), in.right()); };
inline constexpr auto quotient = [](const auto &path, auto in) { return path.divide(in.left(), in.right()); };
inline constexpr auto floor = [](const auto &path, auto in) { return path.floor(in.left()); };
inline constexpr auto position = [](const auto &path, auto in) { return path.position(in.right()); };
inline constexpr auto line = [](const auto &path, auto in) { return path.line(in.left()); };
inline constexpr auto step = [](const auto &path, auto in) { return path.step(in.slots, in.instruction.left); };
inline constexpr auto truth = [](const auto &path, auto in) {
  return path.truth(path.holds(in.left(), static_cast<Relation>(in.instruction.variant), in.right()));
};
template <Relation relation> struct Holds {
  bool operator()(const auto &path, auto in) const { return path.holds(in.left(), relation, in.right()); }
};

} // namespace operation
} // namespace typein::basic
