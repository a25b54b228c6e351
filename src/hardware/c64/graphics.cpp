#include "hardware/c64/graphics.hpp"

#include <bit>

namespace typein::c64 {
namespace {

constexpr int sprite_pointers = 1016; // After the screen.
constexpr int sprite_block_size = 64;
constexpr int sprite_row_size = 3;

// Makes each pixel of the left half two pixels wide.
constexpr PixelMask widen(PixelMask mask) {
  mask >>= 32;
  mask = (mask | mask << 16) & 0x0000'FFFF'0000'FFFF;
  mask = (mask | mask << 8) & 0x00FF'00FF'00FF'00FF;
  mask = (mask | mask << 4) & 0x0F0F'0F0F'0F0F'0F0F;
  mask = (mask | mask << 2) & 0x3333'3333'3333'3333;
  mask = (mask | mask << 1) & 0x5555'5555'5555'5555;
  return mask | mask << 1;
}

// The rows or columns of cells that a stretch of pixels reaches into.
struct Range {
  int first;
  int end;
};
Range cells_reached(int from, int to, int count) {
  return {std::max(from, 0) / cell_size, std::min((to + cell_size - 1) / cell_size, count)};
}

} // namespace

std::optional<Graphics::Row> Graphics::row_on(int line) const {
  const int y = line - registers_.cells_top();
  if (!registers_.window_has(line) || y < 0 || y >= screen_rows * cell_size) return std::nullopt;
  return Row{y / cell_size * screen_columns, y % cell_size};
}

Strip Graphics::cell_strip(int cell, int y) const {
  const PixelMask bits = memory_[shape_address(cell) + y];
  return Strip::of(bits << 56, is_multicolour(cell));
}

Pens Graphics::cell_pens(int cell) const {
  const auto background = [&](int number) { return registers_.colour(VicRegisters::background_colours + number); };
  const Byte upper = code(cell) >> 4;
  const Byte lower = code(cell) & 15;
  if (registers_.is_extended_colour()) {
    if (registers_.is_bitmap() || registers_.is_multicolour()) return {}; // These mixtures come out black.
    return {background(upper >> 2), 0, 0, ink(cell)};
  }
  if (registers_.is_bitmap())
    return is_multicolour(cell) ? Pens{background(0), upper, lower, ink(cell)} : Pens{lower, 0, 0, upper};
  return {background(0), background(1), background(2), low_byte(ink(cell) & (is_multicolour(cell) ? 7 : 15))};
}

PixelMask Graphics::foreground(int line, int left, int width) const {
  const auto row = row_on(line);
  if (!row) return 0;
  const int start = left - registers_.cells_left();
  PixelMask mask = 0;
  const Range columns = cells_reached(start, start + width, screen_columns);
  for (int column = columns.first; column < columns.end; ++column) {
    const int offset = column * cell_size - start;
    const PixelMask pixels = cell_strip(row->first_cell + column, row->y).high;
    mask |= offset < 0 ? pixels << -offset : pixels >> offset;
  }
  return mask;
}

bool Graphics::is_blank(int top, int bottom, int left, int width) const {
  const int start = left - registers_.cells_left();
  const Range columns = cells_reached(start, start + width, screen_columns);
  const Range rows = cells_reached(top - registers_.cells_top(), bottom - registers_.cells_top(), screen_rows);
  int known_blank = -1;
  for (int row = rows.first; row < rows.end; ++row)
    for (int column = columns.first; column < columns.end; ++column) {
      const int address = shape_address(row * screen_columns + column);
      if (address != known_blank && std::bit_cast<PixelMask>(memory_.shape_at(address)) != 0) return false;
      known_blank = address;
    }
  return true;
}

Strip Graphics::sprite_strip(int sprite, int row) const {
  if (registers_.sprite_x(sprite) >= line_width) return {}; // The beam never gets there.
  const int block = memory_[registers_.screen_address() + sprite_pointers + sprite];
  PixelMask bits = 0;
  for (int index = 0; index < sprite_row_size; ++index)
    bits |= PixelMask{memory_[block * sprite_block_size + row * sprite_row_size + index]} << (56 - 8 * index);
  const Strip strip = Strip::of(bits, registers_.bit(VicRegisters::sprites_multicolour, sprite));
  return registers_.bit(VicRegisters::sprites_wide, sprite) ? Strip{widen(strip.high), widen(strip.low)} : strip;
}

Pens Graphics::sprite_pens(int sprite) const {
  const Byte own = registers_.colour(VicRegisters::sprite_colours + sprite);
  if (!registers_.bit(VicRegisters::sprites_multicolour, sprite)) return {0, 0, 0, own};
  return {0, registers_.colour(VicRegisters::shared_sprite_colours), own,
          registers_.colour(VicRegisters::shared_sprite_colours + 1)};
}

int Graphics::sprite_left(int sprite) const {
  const int x = registers_.sprite_x(sprite);
  return x > line_width - widest_sprite ? x - line_width : x;
}

} // namespace typein::c64
