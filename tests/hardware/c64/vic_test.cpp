#include <random>

#include "bench.hpp"

namespace typein::c64 {
namespace {

constexpr int vic = 53'248;
constexpr int screen = 1024;
constexpr int colour_ram = 55'296;
constexpr int blue = 6;
constexpr int light_blue = 14;

class C64Vic : public BoardTest {
protected:
  // From the corner of the text.
  int pixel(int x, int y) {
    const int index = (35 + y) * 384 + 32 + x;
    return board.picture().pixels[static_cast<std::size_t>(index)];
  }
  std::vector<int> pairs() { return {pixel(0, 0), pixel(2, 0), pixel(4, 0), pixel(7, 0)}; }
  void show_sprite(int sprite, int x, int y, Byte pattern = 255) {
    board.ram.fill((200 + sprite) * 64, 63, pattern);
    poke(2040 + sprite, 200 + sprite);
    poke(vic + 2 * sprite, {x, y});
    poke(vic + 16, peek(vic + 16) | (x >> 8) << sprite);
    poke(vic + 21, peek(vic + 21) | 1 << sprite);
  }
  // Of a fresh frame.
  int collisions(int index) {
    wait(frame_cycles);
    static_cast<void>(peek(vic + index));
    wait(frame_cycles);
    return peek(vic + index);
  }
  void SetUp() override {
    board.ram.fill(screen, 1000, ' ');
    poke(colour_ram, 1);
  }
};

TEST_F(C64Vic, RepeatsItsRegistersAndSetsUnusedBits) {
  poke(vic + 64 + 32, 2);
  EXPECT_EQ(peek(vic + 32), 242);
  EXPECT_EQ(peek(vic + 22), 200);
  EXPECT_EQ(peek(vic + 24), 21);
  EXPECT_EQ(peek(vic + 47), 255);
}

TEST_F(C64Vic, FollowsTheRasterAndFlagsTheChosenLine) {
  poke(vic + 17, {27, 100});
  poke(vic + 25, 15);
  wait(Cycles{99} * line_cycles);
  EXPECT_EQ(peek(vic + 25), 112);
  wait(Cycles{201} * line_cycles);
  EXPECT_EQ(peek(vic + 25), 113);
  EXPECT_EQ(peek(vic + 17), 155);
  EXPECT_EQ(peek(vic + 18), 300 - 256);
}

TEST_F(C64Vic, DrawsEachMode) {
  poke(vic + 24, 0x18);
  poke(vic + 34, {2, 3, 4});
  poke(8192, 0b00'01'10'11);
  poke(screen, 0);
  poke(colour_ram, 13);
  EXPECT_EQ(pairs(), (std::vector{blue, blue, 13, 13}));
  poke(vic + 22, 24);
  EXPECT_EQ(pairs(), (std::vector{blue, 2, 3, 5}));
  poke(screen, 0xC0);
  wait(frame_cycles);
  poke(vic + 17, 27 + 32);
  EXPECT_EQ(pairs(), (std::vector{blue, 12, 0, 13}));
  poke(vic + 22, 8);
  EXPECT_EQ(pairs(), (std::vector{0, 0, 12, 12}));
  wait(frame_cycles);
  poke(vic + 17, 27 + 64);
  EXPECT_EQ(pairs(), (std::vector{4, 4, 13, 13}));
}

TEST_F(C64Vic, SeesTheCharacterRomInTwoBanks) {
  for (int bank = 0; bank < 4; ++bank) {
    poke(56'576, 3 - bank);
    poke(bank * 16'384 + screen, 160);
    EXPECT_EQ(pixel(0, 0), bank % 2 == 0 ? 1 : blue);
  }
}

TEST_F(C64Vic, ScrollsNarrowsAndBlanks) {
  poke(screen, 160);
  poke(vic + 22, 2);
  poke(vic + 17, 16 + 7);
  EXPECT_EQ((std::vector{pixel(6, 4), pixel(7, 3), pixel(7, 4), pixel(9, 11), pixel(10, 11), pixel(9, 12)}),
            (std::vector{light_blue, light_blue, 1, 1, blue, blue}));
  wait(frame_cycles);
  poke(vic + 17, 11);
  EXPECT_EQ(pixel(100, 100), light_blue);
  EXPECT_FALSE(board.text().visible);
}

TEST_F(C64Vic, ShowsOneChangeWholeAndSeveralAsStripes) {
  wait(Cycles{100} * line_cycles);
  poke(vic + 32, 0);
  EXPECT_EQ(pixel(-1, 0), 0);
  wait(Cycles{50} * line_cycles);
  poke(vic + 32, 2);
  wait(Cycles{150} * line_cycles);
  EXPECT_EQ((std::vector{pixel(-1, 49), pixel(-1, 50), pixel(-1, 100)}), (std::vector{light_blue, 0, 2}));
}

TEST_F(C64Vic, DrawsSpritesInOrderAndBehindText) {
  poke(screen, 160);
  show_sprite(1, 24, 50);
  show_sprite(2, 24, 50);
  poke(vic + 23, 4);
  poke(vic + 29, 4);
  EXPECT_EQ((std::vector{pixel(0, 0), pixel(23, 20), pixel(47, 41), pixel(48, 41), pixel(47, 42)}),
            (std::vector{2, 2, 3, blue, blue}));
  poke(vic + 27, 2);
  EXPECT_EQ((std::vector{pixel(7, 0), pixel(8, 0)}), (std::vector{1, 2}));
}

TEST_F(C64Vic, DrawsMulticolourSprites) {
  show_sprite(0, 24, 50, 0b00'01'10'11);
  poke(vic + 28, 1);
  EXPECT_EQ(pairs(), (std::vector{blue, 4, 1, 0}));
}

TEST_F(C64Vic, SpritesCollideByPixel) {
  show_sprite(0, 100, 100, 0xAA);
  show_sprite(5, 101, 120, 0xAA);
  EXPECT_EQ(collisions(30), 0);
  poke(vic + 10, 122);
  EXPECT_EQ(collisions(30), 33);
  poke(vic + 11, 121);
  EXPECT_EQ(collisions(30), 0);
}

TEST_F(C64Vic, SpritesCollideRoundTheEdgeOfTheLine) {
  show_sprite(0, 490, 10);
  show_sprite(1, 9, 10);
  EXPECT_EQ(collisions(30), 3);
  poke(vic + 2, 10);
  EXPECT_EQ(collisions(30), 0);
}

TEST_F(C64Vic, MulticolourPair01IsNotHit) {
  poke(vic + 17, 27 + 32);
  poke(vic + 22, 24);
  poke(vic + 24, 0x19);
  show_sprite(0, 24, 50);
  poke(8192, 0x55);
  EXPECT_EQ(collisions(31), 0);
  poke(8192, 0x56);
  EXPECT_EQ(collisions(31), 1);
}

TEST_F(C64Vic, RemembersACollisionWithSomethingSinceErased) {
  show_sprite(0, 24, 50);
  poke(screen, 160);
  wait(1'000'000 * cycles_per_second);
  poke(screen, ' ');
  EXPECT_EQ(board.inspect(vic + 31), 1);
  EXPECT_EQ(peek(vic + 31), 1);
  poke(screen, 160); // Gone again before the beam comes.
  poke(screen, ' ');
  wait(frame_cycles);
  EXPECT_EQ(peek(vic + 31), 0);
}

TEST(C64Collisions, DoNotDependOnHowOftenTheChipIsTouched) {
  std::minstd_rand chance;
  const auto below = [&](unsigned limit) { return static_cast<int>(chance() % limit); };
  Bench seldom;
  Bench often;
  for (int turn = 0; turn < 2000; ++turn) {
    const int address = std::array{vic + below(30), screen + below(1024), 2 + below(16'000)}[chance() % 3];
    const int value = below(256);
    const int lines = below(8) == 0 ? below(2000) : below(40);
    seldom.wait(Cycles{lines} * line_cycles);
    for (int line = 0; line < lines; ++line) {
      often.wait(line_cycles);
      often.board.before_changing_screen();
    }
    for (Bench *bench : {&seldom, &often}) bench->poke(address, value);
    const int index = 30 + below(2);
    if (turn % 3 == 0) {
      ASSERT_EQ(seldom.peek(vic + index), often.peek(vic + index)) << turn;
    }
  }
}

TEST_F(C64Vic, TakesCyclesForTheDisplayAndForSprites) {
  const auto stolen = [&] { return frame_cycles - frame_cycles * 4096.0 / static_cast<double>(board.stretch()); };
  EXPECT_NEAR(stolen(), 25 * 43, 5);
  poke(vic + 17, 11);
  EXPECT_EQ(board.stretch(), Clock::unstretched);
  show_sprite(0, 0, 100);
  show_sprite(1, 0, 100);
  EXPECT_NEAR(stolen(), 21 * 7, 5);
}

TEST_F(C64Vic, ReadsTheScreenAsText) {
  poke(screen, {129, 96, 28, 65, 77});
  EXPECT_EQ(text_rows(board.text())[0], "A £♠╲");
  EXPECT_EQ(board.text().cells[0], (Cell{.glyph = U'A', .ink = blue, .paper = 1}));
  poke(vic + 24, 23);
  EXPECT_EQ(text_rows(board.text())[0], "a £AM");
}

TEST_F(C64Vic, SaysWhichCellsOnlyThePictureShows) {
  for (int address = 0; address < 2048; ++address) poke(12'288 + address, character_rom(address));
  poke(12'288 + 8, 255);
  poke(vic + 24, 28);
  poke(screen, {1, 2, 2});
  show_sprite(0, 24 + 16, 50);
  const TextGrid grid = board.text();
  EXPECT_EQ(text_rows(grid)[0], "ABB");
  EXPECT_EQ((std::u32string{grid.cells[0].look(), grid.cells[1].look(), grid.cells[2].look()}), U"\uFFFDB\uFFFD");
}

TEST_F(C64Vic, TakesARedrawnAlphabetForLetters) {
  for (int code = 1; code <= 26; ++code) poke(12'288 + 8 * code + 3, code);
  poke(vic + 24, 28);
  poke(screen, 1);
  EXPECT_EQ(board.text().cells[0].look(), U'A');
}

} // namespace
} // namespace typein::c64
