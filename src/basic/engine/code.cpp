#include "basic/engine/code.hpp"

#include <limits>

namespace typein::basic {

Cycles cost_of_rest(const Instruction *first) noexcept {
  for (Cycles cycles = 0;; ++first) {
    cycles += first->cost + first->operand_cost;
    if (first->ends_stretch()) return cycles;
  }
}

Slot Code::add_slot(Value value) {
  if (slots.size() > std::numeric_limits<Slot>::max()) throw OutOfSlots{};
  slots.push_back(value);
  return static_cast<Slot>(slots.size() - 1);
}

void Code::clear() {
  instructions.clear();
  origins.clear();
  calls.clear();
  functions.clear();
  slots.resize(temporaries);
}

void Code::start_sample(Instruction *first, const void *measuring) noexcept {
  sampled_ = static_cast<std::size_t>(first - instructions.data());
  first->stretch.schedule_next();
  first->stretch.cycles = cost_of_rest(first);
  do first->label = measuring;
  while (!first++->ends_stretch());
}

// Other entries keep their own totals, since each may bring its own kind of operands.
void Code::finish_sample() { instructions[sampled_].stretch.cycles = cost_of_rest(&instructions[sampled_]); }

} // namespace typein::basic
