#pragma once

#include "hardware/clock.hpp"
#include "hardware/memory.hpp"
#include "hardware/sinclair_keyboard.hpp"

namespace typein::spectrum {

inline constexpr Cycles cycles_per_second = 3'500'000;
inline constexpr Cycles line_cycles = 224;
inline constexpr Cycles frame_cycles = 312 * line_cycles;
inline constexpr int ram_start = 16'384;
inline constexpr int font_address = 15'616; // Of the space.

// 48K of RAM above a ROM area that holds Typein's font.
[[nodiscard]] Memory make_memory();

inline constexpr int symbol_shift_key = 36;

[[nodiscard]] const SinclairKeyboard::Layout &keyboard_layout();
// The one key held apart from the shifts, as a capital, a digit, space or ENTER. Both shifts together are 14.
[[nodiscard]] std::optional<Byte> main_code(SinclairKeyboard::Matrix matrix);
// What that key means with the shifts that are held.
[[nodiscard]] std::optional<Byte> key_code(SinclairKeyboard::Matrix matrix, bool caps_lock);

// A Kempston interface's answer for the directions held.
[[nodiscard]] Byte kempston_bits(const SinclairKeyboard &keyboard);

} // namespace typein::spectrum
