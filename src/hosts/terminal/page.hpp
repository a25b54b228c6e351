#pragma once

#include <optional>
#include <vector>

#include "hosts/play/help.hpp"
#include "hosts/terminal/cells.hpp"

namespace typein::hosts {

// Everything that the terminal is to show.
struct Page {
  enum class Style { Plain, Strong, Coloured }; // The first two are in the terminal's own colours.

  struct Character {
    Mark mark;
    Style style = Style::Plain;
    bool operator==(const Character &) const = default;
  };

  explicit Page(Size room) : size(room), characters(flat_index(0, room.height, room.width)) {}
  bool operator==(const Page &) const = default;

  // Leaves off the lines, and ends of lines, that do not fit the box.
  void write(Box box, std::span<const TextLine> lines);

  Size size;
  std::vector<Character> characters;
  Rgb background; // The paper that most of the machine's screen has.
};

// Where things go in a terminal of a given size.
struct Layout {
  Size zoom;  // Terminal characters to a cell of the machine.
  Box screen; // Smaller than the machine's if the terminal is.
  Box border; // Includes the screen.
  Box status; // Empty if there is no room.
};

// A large screen has square cells, as big as will fit. Otherwise a cell is a character, and words read as words.
[[nodiscard]] Layout lay_out(Size terminal, const TextGrid &grid, bool large);

// Draws the screen and its border. If rows must be left out, blank ones go first.
void draw_screen(Page &page, const Layout &layout, const TextGrid &grid, const Picture &picture);

// A notice that its box cannot hold covers part of the screen for as long as it lasts.
void draw_status(Page &page, const Layout &layout, std::span<const TextLine> lines);

} // namespace typein::hosts
