#pragma once

#include <chrono>

namespace typein {

// Time on the original machine, counted from the start of the run. Finer than any machine's cycle, so that a
// moment read from a machine names that same cycle when it is played back.
using MachineTime = std::chrono::nanoseconds;

inline constexpr int sample_rate = 44'100;

} // namespace typein
