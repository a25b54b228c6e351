#include "hardware/text_screen.hpp"

#include <algorithm>

#include "core/characters.hpp"
#include "hardware/bold_font.hpp"
#include "hardware/raster.hpp"

namespace typein {
namespace {

constexpr auto tints = std::to_array<Rgb>({
    {0x12, 0x12, 0x1C},
    {0x30, 0x30, 0x44},
    {0xA8, 0xA8, 0xB4},
    {0xFF, 0xFF, 0xFF},
    {0xFF, 0x5F, 0x5F},
    {0xFF, 0xD7, 0x5F},
    {0x5F, 0xD7, 0x5F},
    {0x5F, 0xD7, 0xFF},
    {0x5F, 0x87, 0xFF},
    {0xE7, 0x6F, 0xFF},
    {0xFF, 0x87, 0x1F},
    {0x1E, 0x1E, 0x2C},
    {0x68, 0x6C, 0x88},
    {0x8C, 0x22, 0x2C},
    {0x14, 0x5F, 0x2C},
    {0x1C, 0x48, 0x8C},
    {0x80, 0x20, 0x94},
    {0x87, 0x54, 0x0C},
});

// These reach the edges of their cell, and so run on through the leading.
constexpr std::u32string_view line_art = U"─│┌┐└┘├┤┬┴┼╭╮╰╯";
constexpr std::u32string_view signs = U"←↑→↓◀▲▶▼●○▃";

Glyph shape_of(char32_t character) {
  if (character <= U'~') return glyph_of(character);
  if (character == U'↑' || character == U'▲') {
    Glyph shape = bold_glyph_of(character == U'↑' ? U'↓' : U'▼');
    std::ranges::reverse(shape);
    return shape;
  }
  if (is_one_of(character, line_art) || is_one_of(character, signs)) return bold_glyph_of(character);
  if (!is_one_of(character, quarter_blocks)) return glyph_of(character);
  const std::size_t quarters = quarter_blocks.find(character);
  return block_glyph((quarters & 1U) != 0, (quarters & 2U) != 0, (quarters & 4U) != 0, (quarters & 8U) != 0);
}

} // namespace

std::vector<std::u32string> wrap(std::u32string_view text, int width) {
  const auto room = static_cast<std::size_t>(std::max(width, 1));
  std::vector<std::u32string> lines;
  while (text.size() > room) {
    const std::size_t space = text.rfind(U' ', room);
    const bool has_space = space != std::u32string_view::npos;
    lines.emplace_back(text.substr(0, has_space ? space : room));
    text.remove_prefix(has_space ? space + 1 : room);
  }
  lines.emplace_back(text);
  return lines;
}

TextScreen::TextScreen(int columns, int rows, int border, Tint paper, int leading)
    : leading_(leading), grid_{columns, rows, border, border, true, {}} {
  picture_ = {columns * cell_size + 2 * border, rows * (cell_size + leading) - leading + 2 * border, {}, tints};
  const auto colour = static_cast<Byte>(paper);
  grid_.cells.assign(flat_index(0, rows, columns), {U' ', colour, colour});
  picture_.pixels.assign(flat_index(0, picture_.height, picture_.width), colour);
}

void TextScreen::write(int column, int row, std::u32string_view text, Tint ink, Tint paper) {
  if (row < 0 || row >= grid_.rows) return;
  for (int x = std::max(column, 0); x < std::min(column + size_of(text), grid_.columns); ++x) {
    char32_t character = text[static_cast<std::size_t>(x - column)];
    Glyph shape = character == U' ' ? Glyph{} : shape_of(character);
    if (character != U' ' && shape == Glyph{}) shape = glyph_of(character = U'?');
    grid_.cells[flat_index(x, row, grid_.columns)] = {character, static_cast<Byte>(ink), static_cast<Byte>(paper)};

    const Box box = pixels_of({x, row, 1, 1});
    const int top = box.top + leading_ / 2;
    paint(box, paper);
    paint(box.left, top, shape, ink);
    if (!is_one_of(character, line_art) && !is_one_of(character, quarter_blocks.substr(1))) continue;
    for (int y = box.top; y < top; ++y) paint(box.left, y, Glyph{shape.front()}, ink);
    for (int y = top + cell_size; y < box.bottom(); ++y) paint(box.left, y, Glyph{shape.back()}, ink);
  }
}

void TextScreen::fill(Box cells, Tint paper) {
  const auto colour = static_cast<Byte>(paper);
  cells = overlap(cells, {0, 0, grid_.columns, grid_.rows});
  for (int row = cells.top; row < cells.bottom(); ++row)
    std::fill_n(grid_.cells.data() + flat_index(cells.left, row, grid_.columns), cells.width,
                Cell{U' ', colour, colour});
  paint(pixels_of(cells), paper);
}

void TextScreen::paint(Box pixels, Tint tint) {
  pixels = overlap(pixels, {0, 0, picture_.width, picture_.height});
  for (int y = pixels.top; y < pixels.bottom(); ++y)
    std::fill_n(picture_.pixels.data() + flat_index(pixels.left, y, picture_.width), pixels.width,
                static_cast<Byte>(tint));
}

void TextScreen::paint(int left, int top, const Glyph &shape, Tint ink) {
  const Box box = overlap({left, top, cell_size, cell_size}, {0, 0, picture_.width, picture_.height});
  for (int y = box.top; y < box.bottom(); ++y) {
    const Byte bits = shape[static_cast<std::size_t>(y - top)];
    for (int x = box.left; bits != 0 && x < box.right(); ++x)
      if (bits & 0x80 >> (x - left)) picture_.pixels[flat_index(x, y, picture_.width)] = static_cast<Byte>(ink);
  }
}

Box TextScreen::pixels_of(Box cells) const {
  const int pitch = cell_size + leading_;
  return {grid_.left + cells.left * cell_size, grid_.top + cells.top * pitch - leading_ / 2, cells.width * cell_size,
          cells.height * pitch};
}

} // namespace typein
