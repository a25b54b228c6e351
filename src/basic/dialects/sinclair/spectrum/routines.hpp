#pragma once

#include "basic/dialects/sinclair/machine_code/routines.hpp"
#include "basic/dialects/sinclair/spectrum/spectrum.hpp"

namespace typein::sinclair::rom {

// Parts of the Spectrum's table. Its rows have the names that the disassemblies give them; those without one are
// entries part of the way into a routine.
[[nodiscard]] std::span<const Routine> spectrum_keyboard_routines();
[[nodiscard]] std::span<const Routine> spectrum_screen_routines();

// A statement whose operands are on the calculator's stack.
template <auto statement> auto with_two(Spectrum &zx, Cpu & /*z*/) {
  const Number second = pop(zx);
  return statement(zx, pop(zx), second);
}

template <auto statement> Task with_three(Spectrum &zx, Cpu & /*z*/) {
  const Number third = pop(zx);
  const Number second = pop(zx);
  return statement(zx, pop(zx), second, third);
}

} // namespace typein::sinclair::rom
