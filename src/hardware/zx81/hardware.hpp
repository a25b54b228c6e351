#pragma once

#include "hardware/clock.hpp"
#include "hardware/memory.hpp"
#include "hardware/sinclair_keyboard.hpp"

namespace typein::zx81 {

inline constexpr Cycles cycles_per_second = 3'250'000;
// The ROM times the picture itself, and makes a frame a little longer while it runs a program too.
inline constexpr Cycles frame_cycles = 64'163;
inline constexpr Cycles slow_frame_cycles = 65'100;
inline constexpr Cycles key_delay = frame_cycles * 3 / 2; // A key counts once two scans have seen it.
inline constexpr int ram_start = 16'384;
inline constexpr int ram_end = 32'768;
inline constexpr int font_address = 7680;

// 16K of RAM above a ROM area that holds Typein's font.
[[nodiscard]] Memory make_memory();

[[nodiscard]] const SinclairKeyboard::Layout &keyboard_layout();
// The code of the one key held, with or without SHIFT.
[[nodiscard]] std::optional<Byte> key_code(SinclairKeyboard::Matrix matrix);
// The keyboard as LAST_K records it: a 0 bit for each half-row held in the low byte, and for SHIFT and each column
// in the high byte.
[[nodiscard]] int key_scan(SinclairKeyboard::Matrix matrix);

} // namespace typein::zx81
