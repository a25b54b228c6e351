// The parts of the ZX81 and the Spectrum, and the clock and memory under them.
#include <gtest/gtest.h>

#include "hardware/spectrum/beeper.hpp"
#include "hardware/spectrum/hardware.hpp"
#include "hardware/spectrum/video.hpp"
#include "hardware/zx81/charset.hpp"
#include "hardware/zx81/hardware.hpp"
#include "hardware/zx81/video.hpp"

namespace typein {
namespace {

using namespace std::chrono_literals;

TEST(Clock, StretchesOnlyTheWorkThatFollows) {
  Clock clock(1000);
  clock.work = 100;
  clock.set_stretch(4 * Clock::unstretched);
  clock.work += 10;
  EXPECT_EQ(clock.now(), 140);
  clock.idle_until(500);
  EXPECT_EQ(clock.work_at(504), 111);
  EXPECT_EQ(clock.work_at(505), 112);
}

TEST(Clock, GivesACycleBackFromItsTimeEvenAfterThirtyYears) {
  const Clock clock(zx81::cycles_per_second);
  for (const Cycles start : {Cycles{0}, clock.cycles_in(1'000'000'000s)})
    for (Cycles cycle = start; cycle < start + 100; ++cycle) ASSERT_EQ(clock.cycles_in(clock.time_of(cycle)), cycle);
}

TEST(Memory, MirrorsRamAndKeepsRomAsItIs) {
  Memory memory = zx81::make_memory();
  const Byte rom = memory[16383];
  memory.set(16383, rom + 1);
  memory.write(16383, Bytes{low_byte(rom + 1), 7});
  memory.set_word(49153, 0x0908);
  EXPECT_EQ(memory.copy(16383, 4), (Bytes{rom, 7, 8, 9}));
}

TEST(Memory, CutsABlockWhereMemoryEnds) {
  Memory memory = spectrum::make_memory();
  const Byte first = memory[0];
  memory.fill(65534, 100'000, 1);
  memory.write(65535, Bytes(99, 2));
  EXPECT_EQ(memory.copy(65534, 100), (Bytes{1, 2}));
  EXPECT_EQ(memory[0], first);
  EXPECT_TRUE(memory.view(20000, -5).empty());
}

TEST(Memory, MovesOverlappingBlocks) {
  Memory memory = spectrum::make_memory();
  memory.write(20000, Bytes{1, 2, 3});
  memory.move(20000, 20001, 3);
  EXPECT_EQ(memory.copy(20000, 4), (Bytes{1, 1, 2, 3}));
}

SinclairKeyboard holding(const SinclairKeyboard::Layout &layout, std::initializer_list<Key> keys) {
  SinclairKeyboard keyboard(layout);
  for (const Key key : keys) keyboard.set(key, KeyState::Down);
  return keyboard;
}

TEST(SinclairKeyboard, AnswersForTheHalfRowsSelected) {
  const auto keyboard = holding(spectrum::keyboard_layout(), {key_for(U'q'), key_for(U'o'), Key::Left});
  EXPECT_EQ(keyboard.columns(0xFB), 0x01);
  EXPECT_EQ(keyboard.columns(0xDF), 0x02);
  EXPECT_EQ(keyboard.columns(0xF7), 0x10);
  EXPECT_EQ(keyboard.columns(0x00), 0x13);
  EXPECT_EQ(keyboard.columns(0xFF), 0);
}

TEST(SinclairKeyboard, KeepsAShiftDownWhileAnyKeyNeedsIt) {
  auto keyboard = holding(spectrum::keyboard_layout(), {Key::Backspace, Key::Break});
  keyboard.set(Key::Backspace, KeyState::Up);
  EXPECT_TRUE(keyboard.break_held());
  EXPECT_FALSE(holding(spectrum::keyboard_layout(), {Key::Space}).break_held());
  EXPECT_TRUE(holding(zx81::keyboard_layout(), {Key::Space}).break_held());
}

TEST(SinclairKeyboard, MakesEachSignFromTheMachinesOwnKeys) {
  for (const char32_t sign : std::u32string_view{U"!\"#$%&'()*+,-./:;<=>?@^_"}) {
    const auto matrix = holding(spectrum::keyboard_layout(), {Key::Shift, key_for(sign)}).matrix();
    EXPECT_EQ(spectrum::key_code(matrix, false), low_byte(sign));
  }
  for (const char32_t sign : std::u32string_view{U"\"£$:?()><=+-*/;,."})
    EXPECT_EQ(zx81::key_code(holding(zx81::keyboard_layout(), {key_for(sign)}).matrix()), zx81::code_of(sign));
}

TEST(SinclairKeyboard, ReadsTwoLettersAsNoKey) {
  const auto matrix = holding(zx81::keyboard_layout(), {key_for(U'a'), key_for(U'w')}).matrix();
  EXPECT_EQ(zx81::key_code(matrix), std::nullopt);
  EXPECT_EQ(zx81::key_scan(matrix), 0xF9F9);
}

Byte pixel(const Picture &picture, int x, int y) {
  const int index = (24 + y) * picture.width + 32 + x;
  return picture.pixels.at(static_cast<std::size_t>(index));
}

TEST(Zx81Video, FillsOutShortRowsAndInvertsCells) {
  Memory memory = zx81::make_memory();
  memory.fill(20000, 30, zx81::newline);
  memory.write(20002, Bytes{zx81::inverse_bit, *zx81::code_of(U'A')});
  const auto rows = text_rows(zx81::read_text(memory, 20000));
  ASSERT_EQ(rows.size(), zx81::rows);
  EXPECT_EQ(rows[0] + '|' + rows[1] + '|' + rows[2], "| A|");
  const Picture picture = zx81::draw_picture(memory, 20000);
  EXPECT_EQ(picture.palette[pixel(picture, 0, 8)], Rgb{});
  EXPECT_NE(picture.palette[pixel(picture, 0, 7)], Rgb{});
}

TEST(SpectrumVideo, ColoursAPixelFromItsAttributeAndFlashes) {
  Memory memory = spectrum::make_memory();
  memory.set(0x4B22, 0x40); // The second pixel on the fourth line of row 9, column 2.
  memory.set(22528 + 9 * 32 + 2, spectrum::flash_bit | spectrum::bright_bit | 1 << 3 | 2);
  const spectrum::Video video;
  const Picture picture = video.draw_picture(memory, 15 * spectrum::frame_cycles);
  EXPECT_EQ(picture.palette[pixel(picture, 17, 75)], (Rgb{255, 0, 0}));
  EXPECT_EQ(picture.palette[pixel(picture, 16, 75)], (Rgb{0, 0, 255}));
  EXPECT_EQ(pixel(video.draw_picture(memory, 16 * spectrum::frame_cycles), 17, 75), pixel(picture, 16, 75));
}

TEST(SpectrumVideo, StripesTheBorderOnlyWhileItKeepsChanging) {
  const Memory memory = spectrum::make_memory();
  spectrum::Video video;
  const auto top_and_bottom = [&](Cycles now) {
    const Picture picture = video.draw_picture(memory, now);
    return Bytes{picture.pixels.front(), picture.pixels.back()};
  };
  video.set_border(10, 1);
  EXPECT_EQ(top_and_bottom(20), (Bytes{1, 1}));
  video.set_border(spectrum::frame_cycles / 2, 2);
  EXPECT_EQ(top_and_bottom(spectrum::frame_cycles), (Bytes{1, 2}));
  EXPECT_EQ(top_and_bottom(3 * spectrum::frame_cycles), (Bytes{2, 2}));
}

TEST(SpectrumVideo, ReadsLettersBlocksAndUnknownShapes) {
  Memory memory = spectrum::make_memory();
  const auto draw = [&](int column, const Glyph &shape) {
    int address = spectrum::cell_address(0, column);
    for (const Byte bits : shape) memory.set(std::exchange(address, address + spectrum::scan_line_step), bits);
  };
  draw(0, glyph_of(U'g'));
  draw(1, spectrum::block_shape(131));
  draw(2, {1, 2, 3, 4, 5, 6, 7, 8});
  EXPECT_EQ(text_rows(spectrum::Video::read_text(memory, 0, spectrum::font_address))[0], "g▀\uFFFD");
}

TEST(Beeper, PlaysASquareWaveTheSameInPiecesAndThenFallsSilent) {
  spectrum::Beeper beeper;
  beeper.play(0, spectrum::cycles_per_second / 100, 1); // 441 samples.
  std::vector<std::int16_t> whole(500);
  beeper.render(0, 0, whole);
  EXPECT_GT(whole[100], 1000);
  EXPECT_NEAR(whole[300], -whole[100], 1);
  EXPECT_EQ(whole[442], 0);
  std::vector<std::int16_t> pieces(500);
  beeper.render(0, 0, std::span{pieces}.first(123));
  beeper.render(0, 123, std::span{pieces}.subspan(123));
  EXPECT_EQ(pieces, whole);
}

} // namespace
} // namespace typein
