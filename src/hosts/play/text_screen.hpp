#pragma once

#include <string_view>

#include "core/screen.hpp"

namespace typein::hosts {

// The block characters, by which quarters are ink: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
inline constexpr std::u32string_view quarter_blocks = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

// The colours of Typein's own screens.
enum class Tint : Byte { Night, Slate, Grey, White, Red, Yellow, Green, Cyan };

// A screen of Typein's own, such as the menu or the help, in the same form as a machine's.
class TextScreen {
public:
  // The border and the leading between rows are in pixels. With leading, the grid no longer maps onto the picture.
  TextScreen(int columns, int rows, int border, Tint paper, int leading = 0);

  // Whatever falls outside the screen is left off, and a character that the font lacks shows as '?'.
  void write(int column, int row, std::u32string_view text, Tint ink, Tint paper);

  [[nodiscard]] const TextGrid &grid() const { return grid_; }
  [[nodiscard]] const Picture &picture() const { return picture_; }

private:
  int row_pitch_;
  TextGrid grid_;
  Picture picture_;
};

} // namespace typein::hosts
