#include "hardware/bold_font.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "core/contains.hpp"
#include "core/screen.hpp"

namespace typein {
namespace {

// Some rows of a cell, with the same pixels in each. Bit 7 is the top row.
struct Bar {
  Byte rows = 0;
  Byte pixels = 0;
};

// Lines are two pixels thick, so that they join whichever two characters meet.
constexpr Bar north{0xF8, 0x18};
constexpr Bar south{0x1F, 0x18};
constexpr Bar west{0x18, 0xF8};
constexpr Bar east{0x18, 0x1F};
constexpr Bar across(Byte rows) { return {rows, 0xFF}; }
constexpr Bar upright(Byte pixels) { return {0xFF, pixels}; }

struct Figure {
  std::u32string_view characters;
  std::array<Bar, 3> bars;
};

constexpr auto figures = std::to_array<Figure>({
    {U"─🭸", {west, east}},
    {U"│🭲", {north, south}},
    {U"┌", {south, east}},
    {U"┐", {south, west}},
    {U"└", {north, east}},
    {U"┘", {north, west}},
    {U"├", {north, south, east}},
    {U"┤", {north, south, west}},
    {U"┬", {west, east, south}},
    {U"┴", {west, east, north}},
    {U"┼", {across(0x18), upright(0x18)}},
    {U"╭", {{{0x18, 0x07}, {0x0C, 0x0C}, {0x07, 0x18}}}},
    {U"╮", {{{0x18, 0xE0}, {0x0C, 0x30}, {0x07, 0x18}}}},
    {U"╰", {{{0x18, 0x07}, {0x30, 0x0C}, {0xE0, 0x18}}}},
    {U"╯", {{{0x18, 0xE0}, {0x30, 0x30}, {0xE0, 0x18}}}},
    {U"▔", {across(0x80)}},
    {U"🮂", {across(0xC0)}},
    {U"🮃", {across(0xE0)}},
    {U"🭶", {across(0x60)}},
    {U"🭷", {across(0x30)}},
    {U"🭺", {across(0x0C)}},
    {U"🭻", {across(0x06)}},
    {U"▄", {across(0x0F)}},
    {U"▃", {across(0x07)}},
    {U"▂", {across(0x03)}},
    {U"▁", {across(0x01)}},
    {U"▏▎", {upright(0xC0)}},
    {U"▍", {upright(0xE0)}},
    {U"▌", {upright(0xF0)}},
    {U"🭰", {upright(0x60)}},
    {U"🭱", {upright(0x30)}},
    {U"🭴", {upright(0x0C)}},
    {U"🭵", {upright(0x06)}},
    {U"🮈", {upright(0x07)}},
    {U"▕🮇", {upright(0x03)}},
    {U"🭽", {across(0xC0), upright(0xC0)}},
    {U"🭾", {across(0xC0), upright(0x03)}},
    {U"🭼", {across(0x03), upright(0xC0)}},
    {U"🭿", {across(0x03), upright(0x03)}},
    {U"▘", {{{0xF0, 0xF0}}}},
    {U"▝", {{{0xF0, 0x0F}}}},
    {U"▖", {{{0x0F, 0xF0}}}},
    {U"▗", {{{0x0F, 0x0F}}}},
    {U"▚", {{{0xF0, 0xF0}, {0x0F, 0x0F}}}},
    {U"▒", {{{0xCC, 0xCC}, {0x33, 0x33}}}},
    {U"🮖", {{{0xCC, 0x33}, {0x33, 0xCC}}}},
    {U"🮌", {{{0xCC, 0xC0}, {0x33, 0x30}}}},
    {U"🮏", {{{0x0C, 0xCC}, {0x03, 0x33}}}},
});

struct Drawing {
  char32_t character;
  Glyph shape;
};

constexpr auto drawings = std::to_array<Drawing>({
    {U'♠', {0x18, 0x3C, 0x7E, 0xFF, 0xFF, 0x5A, 0x18, 0x3C}},
    {U'♥', {0x00, 0x66, 0xFF, 0xFF, 0xFF, 0x7E, 0x3C, 0x18}},
    {U'♦', {0x18, 0x3C, 0x7E, 0xFF, 0xFF, 0x7E, 0x3C, 0x18}},
    {U'♣', {0x18, 0x3C, 0x18, 0x5A, 0xFF, 0x5A, 0x18, 0x3C}},
    {U'●', {0x00, 0x3C, 0x7E, 0x7E, 0x7E, 0x7E, 0x3C, 0x00}},
    {U'○', {0x00, 0x3C, 0x66, 0x42, 0x42, 0x66, 0x3C, 0x00}},
    {U'←', {0x00, 0x18, 0x30, 0x7F, 0x30, 0x18, 0x00, 0x00}},
    {U'→', {0x00, 0x18, 0x0C, 0xFE, 0x0C, 0x18, 0x00, 0x00}},
    {U'↓', {0x00, 0x18, 0x18, 0x18, 0x5A, 0x3C, 0x18, 0x00}},
    {U'↰', {0x00, 0x20, 0x60, 0xFC, 0x66, 0x26, 0x06, 0x00}},
    {U'◀', {0x00, 0x06, 0x1E, 0x7E, 0x7E, 0x1E, 0x06, 0x00}},
    {U'▶', {0x00, 0x60, 0x78, 0x7E, 0x7E, 0x78, 0x60, 0x00}},
    {U'▼', {0x00, 0xFF, 0x7E, 0x7E, 0x3C, 0x18, 0x18, 0x00}},
    {U'␛', {0xF0, 0x80, 0xE0, 0x87, 0xF4, 0x04, 0x07, 0x00}},
    {U'π', {0x00, 0x00, 0x7F, 0x36, 0x36, 0x36, 0x63, 0x00}},
    {U'✓', {0x00, 0x03, 0x03, 0x06, 0x66, 0x3C, 0x18, 0x00}},
});

// Whether a slanting character has this pixel; nothing if it is another kind.
std::optional<bool> slant_has(char32_t character, int x, int y) {
  const int above_falling = x - y;
  const int above_rising = cell_size - 1 - x - y;
  switch (character) {
  case U'╲': return std::abs(above_falling) <= 1;
  case U'╱': return std::abs(above_rising) <= 1;
  case U'╳': return std::abs(above_falling) <= 1 || std::abs(above_rising) <= 1;
  case U'◥': return above_falling >= 0;
  case U'◤': return above_rising >= 0;
  case U'◣': return above_falling <= 0;
  case U'◢': return above_rising <= 0;
  case U'🮘': return (above_falling & 2) == 0;
  case U'🮙': return (above_rising & 2) == 0;
  default: return std::nullopt;
  }
}

Glyph plot(auto has_pixel) {
  Glyph shape{};
  for (int y = 0; Byte & row : shape) {
    for (int x = 0; x < cell_size; ++x) row = low_byte(row << 1 | (has_pixel(x, y) ? 1 : 0));
    ++y;
  }
  return shape;
}

// Strokes grow to the right, except into a gap that they would close.
Glyph embolden(Glyph shape) {
  for (Byte &row : shape) row = low_byte(row | (row >> 1 & ~(row << 1)));
  return shape;
}

} // namespace

Glyph bold_glyph_of(char32_t character) {
  for (const Figure &figure : figures)
    if (contains(figure.characters, character))
      return plot([&](int x, int y) {
        return std::ranges::any_of(figure.bars, [&](Bar bar) { return (bar.rows << y & bar.pixels << x & 0x80) != 0; });
      });
  if (const auto *found = std::ranges::find(drawings, character, &Drawing::character); found != drawings.end())
    return found->shape;
  if (slant_has(character, 0, 0).has_value())
    return plot([&](int x, int y) { return slant_has(character, x, y) == true; });
  return embolden(glyph_of(character));
}

} // namespace typein
