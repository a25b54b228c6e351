#pragma once

#include "basic/engine/engine.hpp"
#include "basic/engine/operations.hpp"

namespace typein::basic {

struct Applied {
  Value value;
  Cycles cost;
};

// What the function charges is taken off the clock again.
[[nodiscard]] inline Applied applied(Engine &engine, const Function &function, Value left, Value right) {
  const Cycles before = engine.timeline.work();
  const Value value = function.apply(engine, left, right);
  return {value, std::exchange(engine.timeline.work(), before) - before};
}

// The part of an instruction's cost that depends on its operands, found by a trial run. It throws what the real one
// would. An Apply has none, since it is charged each time.
template <class FastPath, class Dialect> Cycles operand_cost(Dialect &dialect, const Instruction &instruction) {
  Engine &engine = dialect;
  const Value *const slots = engine.bytecode.slots.data();
  const Op op = instruction.op;
  if (op == Op::Shortcut || op == Op::Both || op == Op::Either) {
    const Function &function = engine.bytecode.functions[static_cast<std::size_t>(instruction.operand)];
    const Value left = slots[instruction.left];
    const Value right = slots[instruction.right];
    // Unusual arguments have unusual costs, so only those that a shortcut takes stand for others.
    if (op == Op::Shortcut && function.shortcut(left, right) == Value{}) return instruction.operand_cost;
    return applied(engine, function, left, right).cost;
  }
  Cycles cycles = 0;
  operation::visit(op, [&](auto operation) {
    static_cast<void>(operation(FastPath{dialect, cycles}, Operands<typename FastPath::Number>{instruction, slots}));
  });
  if (op == Op::Index || op == Op::Fetch || op == Op::Put)
    cycles += FastPath::axis_of(dialect, static_cast<int>(instruction.operand), instruction.dimension).cost;
  return cycles;
}

// Measures an instruction that is about to run, and gives the change from last time.
template <class FastPath, class Dialect>
[[gnu::noinline, gnu::flatten]] Cycles measure(Dialect &dialect, Instruction &instruction) {
  const auto cycles = static_cast<std::int32_t>(operand_cost<FastPath>(dialect, instruction));
  const Cycles change = cycles - std::exchange(instruction.operand_cost, cycles);
  if (instruction.ends_stretch()) dialect.bytecode.finish_sample();
  return change;
}

} // namespace typein::basic
