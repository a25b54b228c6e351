#pragma once

// What the OS's routines and Turbo's drawing take, in cycles of work, as measured on the original.
namespace typein::atari::os_cost {

// Through the channel blocks, as every call but a single put goes.
inline constexpr int channel_call = 620;
inline constexpr int channel_byte = 180;
inline constexpr int disk_byte = 150;

inline constexpr int range_check = 62;
inline constexpr int plot = 50; // Besides writing the pixel.
inline constexpr int write_pixel = 200;
inline constexpr int read_pixel = 165;
inline constexpr int address_shift = 14; // For each doubling of a mode's columns.
inline constexpr int pixel_shift = 12;   // For each bit that a pixel lies from the right of its byte.
inline constexpr int advance = 50;
inline constexpr int show_cursor = 30;
inline constexpr int next_row = 40;
inline constexpr int line_search = 85; // For each row back to the start of a logical line.

inline constexpr int editor_character = 470;
inline constexpr int editor_control = 380;
inline constexpr int window_swap = 352;
inline constexpr int cleared_byte = 11;
inline constexpr int scrolled_row = 660;
inline constexpr int inserted_row = 690;
inline constexpr int line_flag = 150; // Moving one row's bit in the map of logical lines.

inline constexpr int mode_start = 600;
inline constexpr int mode_block = 50; // Setting aside 40 bytes.
inline constexpr int display_list_byte = 68;

inline constexpr int line_start = 200;
inline constexpr int line_step = 192;
inline constexpr int fill_step = 40;

inline constexpr int circle_start = 1100;
inline constexpr int circle_step = 345;
inline constexpr int circle_point = 105;
inline constexpr int circle_point_missed = 112;
inline constexpr int fast_start = 440; // Working out a place and its masks, for PAINT and for each letter of TEXT.
inline constexpr int paint_pixel = 116;
inline constexpr int paint_probe = 150;
inline constexpr int paint_span = 450;
inline constexpr int text_pixel = 67;

} // namespace typein::atari::os_cost
