#include "hardware/spectrum/video.hpp"

#include <bit>

#include "hardware/raster.hpp"
#include "hardware/spectrum/charset.hpp"
#include "hardware/spectrum/hardware.hpp"

namespace typein::spectrum {
namespace {

constexpr CellLayout layout{.columns = columns, .rows = rows, .left = 32, .top = 24};
constexpr int lines_above_bitmap = 64;
constexpr int flash_frames = 16;

constexpr auto palette = [] {
  std::array<Rgb, 16> colours;
  for (std::size_t index = 0; index < colours.size(); ++index) {
    const auto level = [&](unsigned gun) { return low_byte((index & gun) == 0 ? 0 : 215 + index / 8 * 40); };
    colours[index] = {.red = level(2), .green = level(4), .blue = level(1)};
  }
  return colours;
}();

Cell colours_at(const Memory &memory, int address, Cycles now) {
  const Byte attribute = memory[attribute_address(address)];
  const int bright = (attribute & bright_bit) >> 3;
  Cell cell{.ink = low_byte((attribute & ink_bits) | bright),
            .paper = low_byte((attribute & paper_bits) >> 3 | bright)};
  if ((attribute & flash_bit) != 0 && now / frame_cycles / flash_frames % 2 == 1) std::swap(cell.ink, cell.paper);
  return cell;
}

void recognise(Cell &cell, const Memory &memory, const Glyph &shape, int program_font) {
  const auto try_font = [&](int font) {
    const auto code = match_font(memory, font, shape);
    if (!code) return false;
    cell.glyph = character_of(*code);
    if (memory[font + (*code - ' ') * cell_size] != shape[0]) std::swap(cell.ink, cell.paper);
    return true;
  };
  const auto block =
      low_byte(first_block | (shape[0] & 1) | (shape[0] >> 6 & 2) | (shape[7] & 1) << 2 | (shape[7] >> 4 & 8));
  if (shape == block_shape(block))
    cell.glyph = character_of(block);
  else if (!try_font(font_address) && !try_font(program_font))
    cell.glyph = unknown_glyph;
}

} // namespace

Glyph cell_shape(const Memory &memory, int address) {
  Glyph shape;
  for (Byte &bits : shape) {
    bits = memory[address];
    address += scan_line_step;
  }
  return shape;
}

Glyph block_shape(Byte code) { return block_glyph((code & 2) != 0, (code & 1) != 0, (code & 8) != 0, (code & 4) != 0); }

std::optional<Byte> match_font(const Memory &memory, int font, const Glyph &shape) {
  const auto wanted = std::bit_cast<std::uint64_t>(shape);
  for (Byte code = ' '; code < first_block; ++code, font += cell_size) {
    std::uint64_t found = 0;
    std::memcpy(&found, memory.record<cell_size>(font).data(), cell_size);
    if (found == wanted || found == ~wanted) return code;
  }
  return std::nullopt;
}

void Video::set_border(Cycles now, int colour) {
  if (colour == border_.back().colour) return;
  border_.push_back({now, low_byte(colour)});
  while (border_[1].time < now - frame_cycles) border_.pop_front();
}

Byte Video::border_of_line(int y, Cycles now) const {
  // A single change is shown whole: only a program that keeps changing the border means to draw stripes.
  const bool striped = border_.size() > 2 && border_[border_.size() - 2].time > now - frame_cycles;
  if (!striped) return border_.back().colour;
  const Cycles into_frame = (y - layout.top + lines_above_bitmap) * line_cycles;
  const Cycles drawn = now - (now - into_frame + frame_cycles) % frame_cycles;
  return std::prev(std::ranges::upper_bound(border_.begin() + 1, border_.end(), drawn, {}, &BorderChange::time))
      ->colour;
}

Picture Video::draw_picture(const Memory &memory, Cycles now) const {
  Picture picture = layout.blank_picture(palette);
  auto pixel = picture.pixels.begin();
  for (int y = 0; y < picture.height; ++y) pixel = std::fill_n(pixel, picture.width, border_of_line(y, now));
  for (int row = 0; row < rows; ++row)
    for (int column = 0; column < columns; ++column) {
      const int address = cell_address(row, column);
      const Cell cell = colours_at(memory, address, now);
      layout.draw_cell(picture, row, column, cell_shape(memory, address), cell.ink, cell.paper);
    }
  return picture;
}

TextGrid Video::read_text(const Memory &memory, Cycles now, int program_font) {
  TextGrid grid = layout.blank_grid();
  for (int row = 0; row < rows; ++row)
    for (int column = 0; column < columns; ++column) {
      const int address = cell_address(row, column);
      recognise(grid.cells.emplace_back(colours_at(memory, address, now)), memory, cell_shape(memory, address),
                program_font);
    }
  return grid;
}

} // namespace typein::spectrum
