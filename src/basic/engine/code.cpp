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

} // namespace typein::basic
