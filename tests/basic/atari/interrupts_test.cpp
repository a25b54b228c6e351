#include <gmock/gmock.h>

#include "support/computer.hpp"

namespace typein::atari {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;
using typein::testing::Computer;

TEST(AtariInterrupts, AHeldKeyRepeatsAfterFortyFramesAndThenEveryFive) {
  Computer atari("turbo", "10 POKE 731,1:GET K:POKE 20,0:GET K:A=PEEK(20):GET K:? A;\" \";PEEK(20)");
  atari.wait(100ms);
  atari.hold(key_for(U'a'), 1s);
  atari.settle();
  EXPECT_THAT(atari.screen(), HasSubstr("40 45"));
}

TEST(AtariInterrupts, TheEditorLosesNoKeyAndStopsTakingThemAtAReturn) {
  Computer atari("atari");
  for (const char32_t character : std::u32string_view(U"?1100+11\n")) {
    EXPECT_EQ(atari.machine().activity(), Activity::Editing);
    atari.machine().set_key(key_for(character), KeyState::Down);
    atari.machine().set_key(key_for(character), KeyState::Up);
  }
  EXPECT_EQ(atari.machine().activity(), Activity::Busy);
  atari.settle();
  EXPECT_THAT(atari.screen(), HasSubstr("\n1111\n"));
}

TEST(AtariInterrupts, BreakCanBeSwitchedOff) {
  Computer atari("atari", "10 POKE 16,64:POKE 53774,64\n20 GOTO 20");
  atari.wait(100ms);
  atari.hold(Key::Break);
  EXPECT_EQ(atari.machine().outcome().status, Status::Running);
}

TEST(AtariInterrupts, AShadowReplacesItsRegisterUnlessTheOsIsCritical) {
  const auto border_after = [](std::string_view listing) {
    Computer atari("atari", listing);
    atari.wait(1s);
    return atari.machine().picture().pixels.front();
  };
  EXPECT_EQ(border_after("10 POKE 712,20:POKE 53274,68\n20 GOTO 20"), 20);
  EXPECT_EQ(border_after("10 POKE 66,1:POKE 712,20:POKE 53274,68\n20 GOTO 20"), 68);
}

// Sums collisions, random numbers and timers into page 6 while it changes the display.
TEST(AtariInterrupts, AHostThatLooksChangesNothing) {
  constexpr std::string_view listing =
      "10 GRAPHICS 3:COLOR 1:PLOT 0,0:DRAWTO 39,19:POKE 53261,255:POKE 542,200\n"
      "20 FOR I=0 TO 80:POKE 53248,48+2*I:POKE 559,34*(I<30 OR I>40):POKE 1536+I,PEEK(53252)\n"
      "30 POKE 53278,0:POKE 1620+I,PEEK(53770):POKE 1704+I,PEEK(542):NEXT I";
  Computer alone("atari", listing);
  alone.wait(10s);
  Computer watched("atari", listing);
  while (watched.machine().outcome().status == Status::Running) {
    watched.wait(13ms);
    for (const int address : {20, 53252, 53770}) std::ignore = watched.memory(address, 1);
    std::ignore = watched.machine().picture();
  }
  EXPECT_THAT(alone.memory(1536, 81), ::testing::IsSupersetOf({0, 1}));
  EXPECT_EQ(watched.memory(1536, 256), alone.memory(1536, 256));
  EXPECT_EQ(watched.machine().outcome().time, alone.machine().outcome().time);
}

} // namespace
} // namespace typein::atari
