#include "hardware/zx81/video.hpp"

#include "hardware/raster.hpp"
#include "hardware/zx81/charset.hpp"
#include "hardware/zx81/hardware.hpp"

namespace typein::zx81 {
namespace {

constexpr CellLayout layout{.columns = columns, .rows = rows, .left = 32, .top = 24};
constexpr std::array<Rgb, 3> palette{{{0, 0, 0}, {240, 240, 240}, {96, 96, 96}}};
constexpr Byte black = 0;
constexpr Byte white = 1;
constexpr Byte grey = 2;

// Every cell's code, with short rows filled out.
Bytes cell_codes(const Memory &memory, int display_file) {
  Bytes codes;
  ByteView rest = memory.view(display_file + 1);
  for (int row = 0; row < rows; ++row) {
    const auto length = static_cast<std::size_t>(std::ranges::find(rest, newline) - rest.begin());
    const std::size_t end = codes.size() + columns;
    append(codes, rest.first(std::min<std::size_t>(length, columns)));
    codes.resize(end);
    rest = rest.subspan(std::min(length + 1, rest.size()));
  }
  return codes;
}

Cell cell_for(Byte code) {
  const bool inverse = (code & inverse_bit) != 0;
  return {.glyph = character_of(code), .ink = inverse ? white : black, .paper = inverse ? black : white};
}

} // namespace

Picture draw_picture(const Memory &memory, std::optional<int> display_file) {
  Picture picture = layout.blank_picture(palette);
  std::ranges::fill(picture.pixels, display_file ? white : grey);
  if (!display_file) return picture;
  int index = 0;
  for (const Byte code : cell_codes(memory, *display_file)) {
    Glyph shape;
    std::ranges::copy(memory.record<cell_size>(font_address + (code & 63) * cell_size), shape.begin());
    const Cell cell = cell_for(code);
    layout.draw_cell(picture, index / columns, index % columns, shape, cell.ink, cell.paper);
    ++index;
  }
  return picture;
}

TextGrid read_text(const Memory &memory, int display_file) {
  TextGrid grid = layout.blank_grid();
  for (const Byte code : cell_codes(memory, display_file)) grid.cells.push_back(cell_for(code));
  return grid;
}

} // namespace typein::zx81
