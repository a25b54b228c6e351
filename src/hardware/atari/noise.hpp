#pragma once

#include "core/bytes.hpp"
#include "hardware/clock.hpp"

namespace typein::atari {

// POKEY's four shift registers, by their length in bits. Each moves on every cycle.
enum class Noise { Bits4, Bits5, Bits9, Bits17 };

// The next eight bits to come out of one.
[[nodiscard]] Byte noise_at(Noise noise, Cycles moment);

} // namespace typein::atari
