#pragma once

// BASIC's own locations, where programs PEEK and POKE them.
namespace typein::atari::workspace {

// Pointers to the areas of memory, which lie end to end in this order.
inline constexpr int bottom = 128;
inline constexpr int names = 130;
inline constexpr int names_end = 132;
inline constexpr int values = 134;
inline constexpr int lines = 136;
inline constexpr int current_line = 138;
inline constexpr int arrays = 140; // And strings.
inline constexpr int stack = 142;
inline constexpr int top = 144;

inline constexpr int data_items_read = 182; // Of the line in data_line.
inline constexpr int data_line = 183;
inline constexpr int stopped_line = 186;
inline constexpr int trap_line = 188;
inline constexpr int trapped_error = 195;
inline constexpr int tab_width = 201;
inline constexpr int degrees = 251;
inline constexpr int text_buffer = 1408; // For INPUT and STR$.
inline constexpr int character_buffer = 1472;

} // namespace typein::atari::workspace
