#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/bytes.hpp"

namespace typein {

struct Rgb {
  Byte red = 0;
  Byte green = 0;
  Byte blue = 0;
  bool operator==(const Rgb &) const = default;
};

// What the television shows, border included.
struct Picture {
  int width = 0;
  int height = 0;
  Bytes pixels;                 // Indices into the palette, row by row.
  std::span<const Rgb> palette; // Lasts as long as the program, and is the same for every frame of a machine.
};

inline constexpr char32_t unknown_glyph = U'\uFFFD';
inline constexpr char32_t rest_of_glyph = U'\u2060'; // In the other cells of a letter that is larger than one.
inline constexpr int cell_size = 8;                  // Pixels across and down.

struct Cell {
  char32_t glyph = U' '; // Never a control character. For an unknown_glyph, only the picture has the shape.
  Byte ink = 0;          // Palette indices as they show now, so after inverse video and flashing.
  Byte paper = 0;
  bool is_cursor = false;
  char32_t likeness = 0; // What it looks like, if not like the glyph: it may be redefined, or under a sprite.

  [[nodiscard]] char32_t look() const { return likeness != 0 ? likeness : glyph; }
  // For a cursor that is a character of its own, which is seen but is no part of the text.
  void take_for_cursor() {
    likeness = look();
    glyph = U' ';
    is_cursor = true;
  }
  bool operator==(const Cell &) const = default;
};

// The screen read as characters.
struct TextGrid {
  int columns = 0;
  int rows = 0;
  int left = 0; // Where the first cell lies in the picture.
  int top = 0;
  bool visible = true; // False while the machine holds this text but shows no picture, as a ZX81 does in FAST.
  std::vector<Cell> cells;
  // The rows of text, on a machine whose letters differ in size or have graphics between them.
  std::optional<std::vector<std::u32string>> transcript{};
};

// One UTF-8 string a row, without trailing spaces.
[[nodiscard]] std::vector<std::string> text_rows(const TextGrid &grid);

} // namespace typein
