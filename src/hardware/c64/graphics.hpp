#pragma once

#include <cstdint>
#include <optional>

#include "core/screen.hpp"
#include "hardware/c64/character_rom.hpp"
#include "hardware/c64/vic_registers.hpp"
#include "hardware/memory.hpp"

namespace typein::c64 {

// Memory as the VIC sees it: one bank of 16K, and the colour RAM.
struct VideoMemory {
  static constexpr int bank_size = 0x4000;

  [[nodiscard]] bool is_rom(int address) const { return ((bank_start | address) & 0x7000) == 0x1000; }
  [[nodiscard]] Byte operator[](int address) const {
    return is_rom(address) ? character_rom(address) : ram[bank_start | address];
  }
  // The eight bytes from a multiple of eight.
  [[nodiscard]] Glyph shape_at(int address) const {
    if (is_rom(address)) return rom_shape_at(address);
    Glyph shape;
    std::ranges::copy(ram.record<cell_size>(bank_start | address), shape.begin());
    return shape;
  }

  const Memory &ram;
  int bank_start = 0;
  std::array<Byte, 1024> colours{};
};

// Up to 64 pixels of a line, the leftmost in the top bit.
using PixelMask = std::uint64_t;
// The colours of pixel pairs 00 to 11. Where a pixel has one bit, clear is the first and set is the last.
using Pens = std::array<Byte, 4>;

// The pixels of one cell or sprite on one line.
struct Strip {
  PixelMask high = 0; // The first bit of each pixel's pair.
  PixelMask low = 0;

  [[nodiscard]] static constexpr Strip of(PixelMask bits, bool multicolour) {
    if (!multicolour) return {bits, bits};
    constexpr PixelMask firsts = 0xAAAA'AAAA'AAAA'AAAA;
    return {(bits & firsts) | (bits & firsts) >> 1, (bits & ~firsts) | (bits & ~firsts) << 1};
  }
  [[nodiscard]] std::size_t pen(int x) const { return (high << x >> 63) * 2 + (low << x >> 63); }
};

// Decodes memory into pixels, for the picture and for collisions alike. Cells are numbered row by row.
class Graphics {
public:
  static constexpr int line_width = 504;
  static constexpr int sprite_rows = 21;
  static constexpr int widest_sprite = 48;

  Graphics(const VicRegisters &registers, const VideoMemory &memory) : registers_(registers), memory_(memory) {}

  [[nodiscard]] Byte code(int cell) const { return memory_[registers_.screen_address() + cell]; }
  // The code without the bits that choose a background.
  [[nodiscard]] Byte character(int cell) const { return code(cell) & (registers_.is_extended_colour() ? 0x3F : 0xFF); }
  [[nodiscard]] Glyph character_shape(int character) const { return memory_.shape_at(character_address(character)); }
  // The cells that a raster line passes through, if any: the first of them, and which row of their pixels.
  struct Row {
    int first_cell;
    int y;
  };
  [[nodiscard]] std::optional<Row> row_on(int line) const;
  [[nodiscard]] Strip cell_strip(int cell, int y) const;
  [[nodiscard]] Pens cell_pens(int cell) const;
  // What a sprite at this place could hit. Pair 01 counts as background, whatever its colour.
  [[nodiscard]] PixelMask foreground(int line, int left, int width) const;
  // Whether every cell that reaches into this area is empty.
  [[nodiscard]] bool is_blank(int top, int bottom, int left, int width) const;

  [[nodiscard]] Strip sprite_strip(int sprite, int row) const;
  [[nodiscard]] Pens sprite_pens(int sprite) const;
  // Negative for a sprite that comes in from the left, having wrapped round.
  [[nodiscard]] int sprite_left(int sprite) const;
  [[nodiscard]] int sprite_width(int sprite) const {
    return registers_.bit(VicRegisters::sprites_wide, sprite) ? widest_sprite : widest_sprite / 2;
  }

private:
  [[nodiscard]] int character_address(int character) const {
    return registers_.characters_address() + character * cell_size;
  }
  [[nodiscard]] int shape_address(int cell) const {
    return registers_.is_bitmap() ? registers_.bitmap_address() + cell * cell_size : character_address(character(cell));
  }
  [[nodiscard]] Byte ink(int cell) const { return memory_.colours[static_cast<std::size_t>(cell)] & 15; }
  [[nodiscard]] bool is_multicolour(int cell) const {
    return registers_.is_multicolour() && (registers_.is_bitmap() || ink(cell) >= 8);
  }

  const VicRegisters &registers_;
  const VideoMemory &memory_;
};

} // namespace typein::c64
