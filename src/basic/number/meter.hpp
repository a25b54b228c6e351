#pragma once

#include <array>

#include "hardware/clock.hpp"

namespace typein::basic {

template <std::size_t count> constexpr auto tabulated(const auto &function) {
  std::array<decltype(function(0)), count> table{};
  for (std::size_t index = 0; index < count; ++index) table[index] = function(static_cast<int>(index));
  return table;
}

// Adds what arithmetic costs the original to a counter.
class Meter {
public:
  // Without a counter, inline arithmetic compiles to the answer alone.
  Meter() = default;
  Meter(Cycles &work) : work_(&work) {}

  [[nodiscard]] bool is_counting() const { return work_ != nullptr; }
  void charge(Cycles cycles) const {
    if (is_counting()) *work_ += cycles;
  }

protected:
  template <class Result> [[nodiscard]] Result charged(Cycles cycles, Result result) const {
    charge(cycles);
    return result;
  }

  // Calls a member that is not inline. It gets a counter of its own, so that the VM's can stay in a register.
  template <class Result, class Calculator, class... Operands>
  [[nodiscard]] Result aside(Result (Calculator::*operation)(Operands...) const, Operands... operands) const {
    Cycles cycles = 0;
    const Result result = (static_cast<const Calculator &>(*this).charging(cycles).*operation)(operands...);
    return charged(cycles, result);
  }

private:
  Cycles *work_ = nullptr;
};

} // namespace typein::basic
