#pragma once

#include "hardware/clock.hpp"

namespace typein::c64 {

inline constexpr Cycles cycles_per_second = 985'248;
inline constexpr int line_cycles = 63;
inline constexpr int frame_lines = 312;
inline constexpr int frame_cycles = line_cycles * frame_lines;

} // namespace typein::c64
