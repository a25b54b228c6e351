#include <gtest/gtest.h>

#include "hosts/play/typist.hpp"
#include "hosts/polling_machine.hpp"

namespace typein::hosts {
namespace {

using namespace std::chrono_literals;

struct Desk {
  testing::PollingSession session;
  testing::PollingMachine &machine = session.fake();
  Typist typist{session};

  void wait(MachineTime time) {
    for (const MachineTime end = machine.now() + time; machine.now() < end;) {
      typist.act();
      session.advance_to(std::min({end, machine.now() + typist.attention_span(), machine.now() + 20ms}));
    }
  }
  void send(KeyAction action, Chord chord) { typist.handle({action, static_cast<int>(chord.key), chord}); }
  void press(char32_t character) { send(KeyAction::Press, chord_for(character)); }
  void repeat(char32_t character) { send(KeyAction::Repeat, chord_for(character)); }
  void release(char32_t character) { send(KeyAction::Release, chord_for(character)); }
  void tap(std::u32string_view text) {
    for (const char32_t character : text) {
      press(character);
      release(character);
    }
  }
};

struct TypistTest : ::testing::Test, Desk {};

TEST(Typist, EveryTestInASlowLoopSeesATapExactlyOnceWheneverItComes) {
  for (MachineTime phase = 0ms; phase < 600ms; phase += 7ms) {
    Desk desk;
    desk.machine.loop_time = 600ms;
    desk.machine.looks_at = {100ms, 135ms, 190ms};
    desk.wait(1200ms + phase);
    desk.tap(U"7");
    desk.wait(3s);
    EXPECT_EQ(desk.machine.seen, std::vector<std::u32string>(3, U"7")) << phase.count();
  }
}

TEST_F(TypistTest, AFastLoopGetsATapAtOnceAndBriefly) {
  wait(1s);
  tap(U"p");
  wait(1s);
  ASSERT_EQ(machine.keys.size(), 2U);
  EXPECT_EQ(machine.keys[0].time, 1s);
  EXPECT_LT(machine.keys[1].time, 1150ms);
}

TEST_F(TypistTest, QuickTapsReachASlowLoopOneAtATime) {
  machine.loop_time = 250ms;
  tap(U"qqp");
  wait(2s);
  EXPECT_EQ(machine.seen[0], U"qqp");
}

TEST_F(TypistTest, QuickTapsDoNotPileUpBeforeAFastLoop) {
  wait(1s);
  for (int count = 0; count < 20; ++count) {
    tap(U"z");
    wait(100ms);
  }
  EXPECT_EQ(machine.presses(), std::u32string(20, U'z'));
}

TEST_F(TypistTest, ATapThatNothingLooksAtGoesStale) {
  machine.looks_at = {};
  tap(U"abc");
  wait(Typist::patience - 10ms);
  EXPECT_FALSE(machine.held.empty());
  wait(250ms);
  EXPECT_TRUE(machine.held.empty());
}

TEST_F(TypistTest, KeysHeldTogetherStayDownTogether) {
  press(U'q');
  press(U'p');
  wait(5s);
  EXPECT_EQ(machine.held.size(), 2U);
  typist.release_all();
  wait(20ms);
  EXPECT_TRUE(machine.held.empty());
}

TEST_F(TypistTest, ARolledKeyGivesWayToTheNext) {
  machine.loop_time = 500ms;
  wait(200ms);
  press(U'a');
  press(U'b');
  wait(50ms);
  release(U'a');
  release(U'b');
  wait(1s);
  EXPECT_EQ(machine.seen[0], U"b");
}

TEST_F(TypistTest, ARepeatKeepsATappedKeyDown) {
  wait(1s);
  tap(U"p");
  wait(40ms);
  repeat(U'p');
  wait(2s);
  EXPECT_EQ(machine.keys.size(), 1U);
}

TEST_F(TypistTest, AnEditorGetsEveryKeyAtOnceAndNoneStaysDown) {
  machine.doing = Activity::Editing;
  tap(U"Hel");
  press(U'l');
  repeat(U'l');
  wait(5ms);
  EXPECT_EQ(machine.presses(), U"^helll");
  EXPECT_TRUE(machine.held.empty());
}

TEST_F(TypistTest, KeysWaitWhileALineIsStored) {
  machine.looks_at = {};
  machine.doing = Activity::Editing;
  tap(U"\n20");
  wait(1ms);
  machine.doing = Activity::Busy;
  EXPECT_TRUE(typist.is_typing());
  wait(500ms);
  EXPECT_FALSE(typist.is_typing());
  EXPECT_EQ(machine.presses(), U"\n");
  machine.doing = Activity::Editing;
  wait(5ms);
  EXPECT_EQ(machine.presses(), U"\n20");
}

TEST_F(TypistTest, AKeyHeldAsAGameEndsDoesNotType) {
  press(U'p');
  wait(1s);
  machine.doing = Activity::Editing;
  repeat(U'p');
  wait(1s);
  EXPECT_EQ(machine.presses(), U"p");
  EXPECT_TRUE(machine.held.empty());
}

TEST_F(TypistTest, PastesAnyLineEndsAndNoControlCharacters) {
  machine.doing = Activity::Editing;
  typist.paste(U"a\r\nb\rc\n\n\x1B\td");
  wait(20ms);
  EXPECT_EQ(machine.presses(), U"a\nb\nc\n\n d");
}

TEST_F(TypistTest, PastesCapitalsWithoutShiftWhereThatWouldGiveGraphics) {
  const auto shifts = [&] { return std::ranges::count(machine.keys, Key::Shift, &KeyEvent::key); };
  machine.doing = Activity::Editing;
  machine.about.shift_gives_graphics = true;
  typist.paste(U"RUN");
  wait(20ms);
  EXPECT_EQ(machine.presses(), U"run");
  EXPECT_EQ(shifts(), 0);
  typist.paste(U"pO");
  wait(20ms);
  EXPECT_EQ(shifts(), 2);
}

TEST_F(TypistTest, PastesToARunningProgramAtAScriptsPace) {
  wait(1s);
  typist.paste(U"1111111111");
  wait(3s);
  ASSERT_EQ(machine.keys.size(), 20U);
  EXPECT_NEAR(static_cast<double>((machine.keys[18].time - machine.keys[0].time) / 9 / 1ms), 200, 25);
}

TEST_F(TypistTest, BreakCancelsAPaste) {
  typist.paste(U"abcdef");
  wait(10ms);
  send(KeyAction::Press, {Key::Break});
  wait(3s);
  EXPECT_EQ(machine.held, std::set{Key::Break});
  EXPECT_EQ(machine.presses().size(), 2U);
}

TEST_F(TypistTest, ADigitThatNeededShiftIsStillTheDigit) {
  send(KeyAction::Press, {Key::Shift});
  press(U'5');
  wait(1s);
  EXPECT_EQ(machine.held, std::set{key_for(U'5')});
}

TEST(Typist, ArrowsDriveTheJoystickOnlyIfThereIsOne) {
  for (const bool has_joystick : {false, true}) {
    SessionOptions options;
    options.joystick = has_joystick;
    testing::PollingSession session(options);
    Typist typist(session);
    typist.handle({KeyAction::Press, 1, {Key::Left}});
    typist.act();
    EXPECT_TRUE(session.fake().held.contains(Key::Left));
    EXPECT_EQ(session.fake().held.contains(Key::JoyLeft), has_joystick);
  }
}

} // namespace
} // namespace typein::hosts
