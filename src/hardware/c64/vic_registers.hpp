#pragma once

#include <array>

#include "core/bytes.hpp"

namespace typein::c64 {

inline constexpr int screen_columns = 40;
inline constexpr int screen_rows = 25;
inline constexpr int sprite_count = 8;

// What was last written to the VIC-II, and what it means. Places are in the sprites' X and in raster lines.
class VicRegisters {
public:
  static constexpr int count = 64;

  static constexpr int sprite_x_high = 16;
  static constexpr int vertical_control = 17;
  static constexpr int raster = 18;
  static constexpr int light_pen_x = 19;
  static constexpr int light_pen_y = 20;
  static constexpr int sprites_on = 21;
  static constexpr int horizontal_control = 22;
  static constexpr int sprites_tall = 23;
  static constexpr int memory_pointers = 24;
  static constexpr int interrupt_flags = 25;
  static constexpr int interrupt_mask = 26;
  static constexpr int sprites_behind = 27;
  static constexpr int sprites_multicolour = 28;
  static constexpr int sprites_wide = 29;
  static constexpr int sprite_collisions = 30;
  static constexpr int background_collisions = 31;
  static constexpr int border_colour = 32;
  static constexpr int background_colours = 33;
  static constexpr int shared_sprite_colours = 37;
  static constexpr int sprite_colours = 39;
  static constexpr int first_unused = 47;

  [[nodiscard]] Byte operator[](int index) const { return bytes_[static_cast<std::size_t>(index)]; }
  [[nodiscard]] Byte &operator[](int index) { return bytes_[static_cast<std::size_t>(index)]; }
  [[nodiscard]] bool bit(int index, int number) const { return ((*this)[index] >> number & 1) != 0; }
  [[nodiscard]] Byte colour(int index) const { return (*this)[index] & 15; }

  [[nodiscard]] bool is_display_on() const { return bit(vertical_control, 4); }
  [[nodiscard]] bool is_bitmap() const { return bit(vertical_control, 5); }
  [[nodiscard]] bool is_extended_colour() const { return bit(vertical_control, 6); }
  [[nodiscard]] bool is_multicolour() const { return bit(horizontal_control, 4); }
  [[nodiscard]] int interrupt_line() const { return (*this)[raster] | ((*this)[vertical_control] & 0x80) << 1; }

  // Within the bank.
  [[nodiscard]] int screen_address() const { return ((*this)[memory_pointers] & 0xF0) << 6; }
  [[nodiscard]] int characters_address() const { return ((*this)[memory_pointers] & 0x0E) << 10; }
  [[nodiscard]] int bitmap_address() const { return ((*this)[memory_pointers] & 0x08) << 10; }

  // The corner of the first cell, which fine scrolling moves.
  [[nodiscard]] int cells_left() const { return 24 + ((*this)[horizontal_control] & 7); }
  [[nodiscard]] int cells_top() const { return 48 + ((*this)[vertical_control] & 7); }
  // What the border leaves open.
  [[nodiscard]] int window_left() const { return bit(horizontal_control, 3) ? 24 : 31; }
  [[nodiscard]] int window_right() const { return bit(horizontal_control, 3) ? 344 : 335; }
  [[nodiscard]] bool window_has(int line) const {
    const int margin = bit(vertical_control, 3) ? 0 : 4;
    return is_display_on() && line >= 51 + margin && line < 251 - margin;
  }

  [[nodiscard]] int sprite_x(int sprite) const { return (*this)[2 * sprite] + (bit(sprite_x_high, sprite) ? 256 : 0); }
  [[nodiscard]] int sprite_y(int sprite) const { return (*this)[2 * sprite + 1]; }

private:
  std::array<Byte, count> bytes_{};
};

} // namespace typein::c64
