#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "hardware/font.hpp"

namespace typein::games::maze {

// One of the characters that a maze is printed with.
struct Tile {
  Byte code = 0; // PETSCII, and not a control code.
  bool reversed = false;
  double weight = 1;

  [[nodiscard]] const Glyph &shape() const;
  // The nearest Unicode character, leaving aside reverse video.
  [[nodiscard]] char32_t character() const;
};

// At least one tile has weight.
using Pattern = std::vector<Tile>;

inline constexpr std::size_t max_tiles = 256; // A cell is a byte that says which tile it has.

struct NamedPattern {
  std::string name;
  Pattern pattern;
};

// The original comes first.
[[nodiscard]] std::vector<NamedPattern> named_patterns();

inline constexpr double no_bias = 0.5;

// Weighs the later half of the tiles by `bias`, which is from 0 to 1, and the earlier half by the rest.
[[nodiscard]] Pattern biased(Pattern pattern, double bias);

// For each tile, the share of the cells that have it or an earlier one.
[[nodiscard]] std::vector<double> running_shares(const Pattern &pattern);

} // namespace typein::games::maze
