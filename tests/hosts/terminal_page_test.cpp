#include <gtest/gtest.h>

#include "core/unicode.hpp"
#include "hosts/terminal/colours.hpp"
#include "hosts/terminal/page.hpp"
#include "support/fake_machine.hpp"

namespace typein::hosts {
namespace {

constexpr Rgb black{0, 0, 0};
constexpr Rgb white{255, 255, 255};

struct PageTest : ::testing::Test {
  testing::FakeMachine machine;
  TextGrid &grid = machine.grid;

  void print(int row, std::u32string_view text) {
    for (int column = 0; const char32_t glyph : text) grid.cells[flat_index(column++, row, grid.columns)].glyph = glyph;
  }
  // Draws in the first cell.
  void plot(Box box) {
    print(0, {&unknown_glyph, 1});
    for (int y = box.top; y < box.bottom(); ++y)
      for (int x = box.left; x < box.right(); ++x)
        machine.frame.pixels[flat_index(grid.left + x, grid.top + y, machine.frame.width)] = 0;
  }
  [[nodiscard]] Mark mark(Size zoom, int x, int y) const { return ZoomedScreen(grid, machine.frame, zoom).at(x, y); }
  [[nodiscard]] std::string first_cell(Size zoom) const {
    std::u32string text;
    for (int y = 0; y < zoom.height; ++y, text += U'|')
      for (int x = 0; x < zoom.width; ++x) text += mark(zoom, x, y).glyph;
    return to_utf8(text);
  }
  [[nodiscard]] std::string shown(Size terminal, bool large = false, const std::u32string &notice = U"") const {
    Page page(terminal);
    const Layout layout = lay_out(terminal, grid, large);
    draw_screen(page, layout, grid, machine.frame);
    if (!notice.empty()) draw_status(page, layout, std::vector<TextLine>(3, {notice, Emphasis::Strong}));
    std::u32string text;
    for (const Page::Character &character : page.characters)
      if (character.mark.glyph != U' ') text += character.mark.glyph;
    return to_utf8(text);
  }
};

TEST_F(PageTest, AThinLineAndASinglePixelShowAtEverySize) {
  plot({0, 1, 8, 1});
  EXPECT_EQ(first_cell({1, 1}), "▀|");
  EXPECT_EQ(first_cell({2, 1}), "▀▀|");
  plot({7, 7, 1, 1});
  EXPECT_EQ(first_cell({4, 2}), "▀▀▀▀|   ▗|");
  EXPECT_EQ(first_cell({8, 4}), "▄▄▄▄▄▄▄▄|        |        |       ▄|");
}

TEST_F(PageTest, AMostlyInkedCellKeepsItsPaperBehind) {
  plot({0, 0, 8, 4});
  plot({0, 4, 4, 4});
  EXPECT_EQ(mark({1, 1}, 0, 0), (Mark{U'▛', black, white}));
}

TEST_F(PageTest, ASolidShapeHasNoHolesButAnEvenPatternIsAShade) {
  for (int y = 0; y < cell_size; y += 2) plot({0, y, 8, 1});
  EXPECT_EQ(first_cell({2, 1}), "▒▒|");
  plot({1, 0, 7, 7});
  EXPECT_EQ(first_cell({2, 1}), "██|");
}

TEST_F(PageTest, LinesReachTheEdgesOfALargeCell) {
  print(0, U"┌");
  EXPECT_EQ(first_cell({1, 1}), "┌|");
  EXPECT_EQ(first_cell({4, 2}), " ┌──| │  |");
  print(0, U"🭸");
  EXPECT_EQ(first_cell({2, 1}), "──|");
}

TEST_F(PageTest, ADiagonalIsItselfOrElseItsPixels) {
  for (int step = 0; step < cell_size; ++step) plot({step, step, 1, 1});
  print(0, U"╲");
  EXPECT_EQ(first_cell({1, 1}), "╲|");
  EXPECT_EQ(first_cell({2, 1}), "▀▄|");
  EXPECT_EQ(ascii_stand_in(U'╲'), U'\\');
}

TEST_F(PageTest, ARedefinedLetterIsDrawnFromThePicture) {
  plot({0, 0, 8, 4});
  print(0, U"A");
  grid.cells[0].likeness = unknown_glyph;
  EXPECT_EQ(first_cell({1, 1}), "▀|");
}

TEST_F(PageTest, RareGlyphsGetStandIns) {
  print(0, U"\U0001FB8F\U0001FB91\U0001FB90Ⓑ");
  constexpr Rgb grey{127, 127, 127};
  EXPECT_EQ(mark({1, 1}, 0, 0), (Mark{U'▄', grey, white}));
  EXPECT_EQ(mark({1, 1}, 1, 0), (Mark{U'▄', grey, black}));
  EXPECT_EQ(mark({1, 1}, 2, 0).glyph, U'▒');
  EXPECT_EQ(mark({1, 1}, 3, 0).glyph, U'B');
  EXPECT_EQ(mark({4, 2}, 0, 1), (Mark{U' ', black, grey}));
  EXPECT_EQ(ascii_stand_in(U'▞'), U'/');
  EXPECT_EQ(ascii_stand_in(U'\33'), U'?');
}

TEST_F(PageTest, HiddenTextStaysHidden) {
  print(0, U"AB");
  grid.cells[0].ink = grid.cells[0].paper;
  EXPECT_EQ(shown({80, 24}), "B");
  grid.visible = false;
  EXPECT_EQ(shown({80, 24}), "");
}

TEST_F(PageTest, AStandardTerminalHasRoomForTheScreenAndNoticesBesideIt) {
  for (const bool large : {false, true}) {
    const Layout layout = lay_out({80, 24}, grid, large);
    EXPECT_EQ(layout.screen.width, large ? 64 : 32);
    EXPECT_EQ(layout.screen.height, 24);
    EXPECT_GT(layout.border.width, layout.screen.width);
    EXPECT_GE(layout.status.left, layout.border.right());
    EXPECT_GE(layout.status.width, 10);
  }
}

TEST_F(PageTest, ABigTerminalGivesABiggerScreen) {
  const Layout layout = lay_out({200, 60}, grid, true);
  EXPECT_EQ(layout.zoom, (Size{4, 2}));
  EXPECT_GT(layout.border.height, layout.screen.height);
  EXPECT_EQ(layout.status.top, layout.border.bottom());
}

TEST_F(PageTest, ASmallTerminalLosesBlankRowsFirstAndKeepsTheCursor) {
  print(0, U"A");
  print(10, U"B");
  print(23, U"0123456789");
  EXPECT_EQ(shown({32, 3}), "AB0123456789");
  EXPECT_EQ(shown({32, 2}), "AB");
  grid.cells[flat_index(9, 23, grid.columns)].is_cursor = true;
  EXPECT_EQ(shown({4, 1}), "6789");
}

TEST_F(PageTest, EverythingStaysInsideATerminalOfAnySize) {
  for (const int width : {1, 2, 31, 32, 33, 42, 43, 44, 63, 64, 65, 75, 128, 139, 270})
    for (const int height : {1, 2, 23, 24, 25, 26, 48, 49, 97})
      for (const bool large : {false, true}) {
        const Layout layout = lay_out({width, height}, grid, large);
        for (const Box &box : {layout.screen, layout.border, layout.status})
          ASSERT_TRUE(box.left >= 0 && box.top >= 0 && box.right() <= width && box.bottom() <= height);
        EXPECT_TRUE(shown({width, height}, large, U"notice").starts_with('n'));
      }
}

TEST(Colours, AreTheNearestThatTheTerminalHas) {
  const Mark mark{U'x', {0, 0, 215}, {255, 255, 0}};
  EXPECT_EQ(colour_numbers(mark, 1 << 24), (ColourNumbers{0x0100D7, 0xFFFF00}));
  EXPECT_EQ(colour_numbers(mark, 256), (ColourNumbers{20, 226}));
  EXPECT_EQ(colour_numbers(mark, 16), (ColourNumbers{4, 11}));
  EXPECT_EQ(colour_numbers(mark, 8), (ColourNumbers{4, 3}));
  EXPECT_EQ(colour_numbers({U'x', {128, 128, 128}, black}, 256), (ColourNumbers{244, 16}));
}

TEST(Colours, InkNeverVanishesIntoItsPaper) {
  EXPECT_EQ(colour_numbers({U'x', {215, 215, 215}, white}, 8), (ColourNumbers{0, 7}));
}

} // namespace
} // namespace typein::hosts
