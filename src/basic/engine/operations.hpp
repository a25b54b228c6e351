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
inline constexpr auto negative = [](const auto &path, auto in) { return path.negate(in.left()); };
inline constexpr auto magnitude = [](const auto &path, auto in) { return path.abs(in.left()); };
inline constexpr auto floor = [](const auto &path, auto in) { return path.floor(in.left()); };
inline constexpr auto position = [](const auto &path, auto in) { return path.position(in.right()); };
inline constexpr auto line = [](const auto &path, auto in) { return path.line(in.left()); };
inline constexpr auto step = [](const auto &path, auto in) { return path.step(in.slots, in.instruction.left); };
template <Relation relation> struct Holds {
  bool operator()(const auto &path, auto in) const { return path.holds(in.left(), relation, in.right()); }
};
template <Relation relation> struct Truth {
  auto operator()(const auto &path, auto in) const { return path.truth(Holds<relation>{}(path, in)); }
};

// Hands over an instruction's operation, if it has one.
void visit(Op op, const auto &use) {
  switch (op) {
  case Op::Add: return use(sum);
  case Op::Subtract: return use(difference);
  case Op::Multiply: return use(product);
  case Op::Divide: return use(quotient);
  case Op::Negate: return use(negative);
  case Op::Abs: return use(magnitude);
  case Op::Floor: return use(floor);
  case Op::Less: return use(Truth<Relation::Less>{});
  case Op::Equal: return use(Truth<Relation::Equal>{});
  case Op::LessOrEqual: return use(Truth<Relation::LessOrEqual>{});
  case Op::Greater: return use(Truth<Relation::Greater>{});
  case Op::NotEqual: return use(Truth<Relation::NotEqual>{});
  case Op::GreaterOrEqual: return use(Truth<Relation::GreaterOrEqual>{});
  case Op::Index:
  case Op::Fetch:
  case Op::Put: return use(position);
  case Op::IfLess: return use(Holds<Relation::Less>{});
  case Op::IfEqual: return use(Holds<Relation::Equal>{});
  case Op::IfLessOrEqual: return use(Holds<Relation::LessOrEqual>{});
  case Op::IfGreater: return use(Holds<Relation::Greater>{});
  case Op::IfNotEqual: return use(Holds<Relation::NotEqual>{});
  case Op::IfGreaterOrEqual: return use(Holds<Relation::GreaterOrEqual>{});
  case Op::JumpToLine: return use(line);
  case Op::Next: return use(step);
  default: return;
  }
}

} // namespace operation
} // namespace typein::basic
