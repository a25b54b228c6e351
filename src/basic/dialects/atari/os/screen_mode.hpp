#pragma once

#include <array>

#include "core/bytes.hpp"

namespace typein::atari {

inline constexpr int text_columns = 40;
inline constexpr int full_text_rows = 24;
inline constexpr int window_rows = 4;

// One of the sixteen modes of GRAPHICS.
struct ScreenMode {
  Byte antic_mode;
  int columns;
  int rows;
  int depth;    // Bits to a pixel, or 8 for a character.
  int reserved; // Bytes below RAMTOP, with those of a text window.
  Byte gtia_bits = 0;

  [[nodiscard]] constexpr bool is_text() const { return depth == 8; }
  [[nodiscard]] constexpr int row_size() const { return columns * depth / 8; }
  [[nodiscard]] constexpr int offset_of(int x, int y) const { return y * row_size() + (x * depth >> 3); }
  // How far up its byte a pixel lies.
  [[nodiscard]] constexpr int shift_of(int x) const { return 8 - depth - (x * depth & 7); }
  [[nodiscard]] constexpr int mask() const { return (1 << depth) - 1; }
  [[nodiscard]] constexpr Byte pixel_in(Byte byte, int x) const { return low_byte(byte >> shift_of(x) & mask()); }
  [[nodiscard]] constexpr Byte with_pixel(Byte byte, int x, int pixel) const {
    return low_byte((byte & ~(mask() << shift_of(x))) | (pixel & mask()) << shift_of(x));
  }
};

inline constexpr std::array<ScreenMode, 16> screen_modes{{
    {2, 40, 24, 8, 960},
    {6, 20, 24, 8, 640},
    {7, 20, 12, 8, 400},
    {8, 40, 24, 2, 400},
    {9, 80, 48, 1, 640},
    {10, 80, 48, 2, 1120},
    {11, 160, 96, 1, 2080},
    {13, 160, 96, 2, 4000},
    {15, 320, 192, 1, 7856},
    {15, 80, 192, 4, 7856, 0x40},
    {15, 80, 192, 4, 7856, 0x80},
    {15, 80, 192, 4, 7856, 0xC0},
    {4, 40, 24, 8, 1120},
    {5, 40, 12, 8, 640},
    {12, 160, 192, 1, 4000},
    {14, 160, 192, 2, 7856},
}};

[[nodiscard]] constexpr const ScreenMode &screen_mode(int number) {
  return screen_modes[static_cast<std::size_t>(number) % screen_modes.size()];
}

// Where a mode lies below the top of RAM. Addresses are negative if there is too little of it.
struct ScreenLayout {
  ScreenLayout(const ScreenMode &mode, bool has_window, int top);

  int picture;
  int window;
  int list_start = 0;
  Bytes display_list;
};

} // namespace typein::atari
