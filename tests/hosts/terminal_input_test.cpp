#include <clocale>
#include <random>

#include <gtest/gtest.h>

#include "hosts/play/player.hpp"
#include "hosts/terminal/clipboard.hpp"
#include "hosts/terminal/held_keys.hpp"
#include "hosts/terminal/input_parser.hpp"

namespace typein::hosts {
namespace {

using namespace std::chrono_literals;
using Inputs = std::vector<TerminalInput>;

// A byte at a time, the hardest way for it to arrive.
Inputs parse(std::string_view bytes) {
  std::setlocale(LC_CTYPE, "C.UTF-8");
  InputParser parser;
  Inputs inputs;
  for (const char &byte : bytes) std::ranges::move(parser.feed({&byte, 1}), std::back_inserter(inputs));
  std::ranges::move(parser.feed_silence(), std::back_inserter(inputs));
  return inputs;
}

Keystroke typed(char32_t character) { return {chord_for(character)}; }
Keystroke named(Key key) { return {{key}}; }

TEST(InputParser, ReadsTextAndControlKeys) {
  EXPECT_EQ(parse("aB£\r\t\x7F\x0C\x01"), (Inputs{typed(U'a'), typed(U'B'), typed(U'£'), named(Key::Return),
                                                  named(Key::Edit), named(Key::Backspace), TerminalRequest::Redraw}));
}

TEST(InputParser, SkipsMalformedText) { EXPECT_EQ(parse("\xC2x\xFFy"), (Inputs{typed(U'x'), typed(U'y')})); }

TEST(InputParser, TellsEscFromASequenceAndFromAlt) {
  EXPECT_EQ(parse("\33"), Inputs{named(Key::Break)});
  EXPECT_EQ(parse("\33\33[A\33OD"), (Inputs{named(Key::Break), named(Key::Up), named(Key::Left)}));
  EXPECT_EQ(parse("\33p"), (Inputs{Keystroke{{.key = key_for(U'p'), .symbol = true}}}));
}

TEST(InputParser, KnowsEachTerminalsFunctionKeys) {
  for (const char *f2 : {"\33OQ", "\33[12~", "\33[[B", "\33[Q", "\33[1;1:1Q\33[1;1:2Q"})
    EXPECT_EQ(parse(f2), Inputs{Command::Pause}) << f2 + 1;
  EXPECT_EQ(parse("\33[15~\33[17~\33[21~\33[24~"), (Inputs{Command::Restart, Command::Screenshot, Command::Quit}));
}

TEST(InputParser, GivesTheMachineTheFunctionKeysWithShift) {
  EXPECT_EQ(parse("\33[1;2P\33[18;2~\33[20;2~\33[21;2~"),
            (Inputs{named(Key::F1), named(Key::F7), named(Key::JoySwap)}));
}

TEST(InputParser, ReadsTheEditingKeys) {
  EXPECT_EQ(parse("\33[H\33[1~\33[1;2H\33[4~\33[2~\33[Z\33[9;2u"),
            (Inputs{named(Key::Home), named(Key::Home), named(Key::Clear), named(Key::Clear), named(Key::Insert),
                    named(Key::CapsLock), named(Key::CapsLock)}));
}

TEST(InputParser, SwallowsSequencesThatItDoesNotKnow) {
  EXPECT_EQ(parse("\33[?1;2c\33[99999999999u\33[" + std::string(1000, '1') + "~x"), Inputs{typed(U'x')});
}

TEST(InputParser, APasteIsOnlyText) {
  EXPECT_EQ(parse("\33[200~10 £\r\33[21~\33[201~a"), (Inputs{Paste{U"10 £\r\33[21~"}, typed(U'a')}));
}

TEST(InputParser, KeepsOnlyTheStartOfAnEndlessPaste) {
  const Inputs inputs = parse("\33[200~" + std::string(Player::longest_paste + 100, 'x') + "\33[201~");
  ASSERT_EQ(inputs.size(), 1U);
  EXPECT_EQ(std::get<Paste>(inputs[0]).text.size(), Player::longest_paste + 1);
}

TEST(InputParser, TrustsKittyReleasesOnceItHasSeenOne) {
  const KeyInput release{KeyAction::Release, '2'};
  EXPECT_EQ(parse("\33[50;;50u\33[50;1:3u\33[50:34;2;34u\33[50:34;2:2;34u\33[50;1:3u"),
            (Inputs{typed(U'2'), release, KeyInput{KeyAction::Press, '2', chord_for(U'"')},
                    KeyInput{KeyAction::Repeat, '2', chord_for(U'"')}, release}));
}

TEST(InputParser, KeepsTheControlKeysThatKittyTakesFromTheDriver) {
  EXPECT_EQ(parse("\33[99;5u\33[122;69u\33[O"),
            (Inputs{TerminalRequest::Interrupt, TerminalRequest::Suspend, TerminalRequest::ReleaseKeys}));
}

TEST(InputParser, RecoversFromAnyNoise) {
  constexpr std::string_view alphabet = "\33\33[[O;:0139~uA\xC2\xF4";
  std::seed_seq seed{1981};
  std::mt19937 random(seed);
  for (int round = 0; round < 500; ++round) {
    std::string noise(24, ' ');
    for (char &byte : noise) byte = alphabet[random() % alphabet.size()];
    EXPECT_EQ(parse(noise + "\rx").back(), TerminalInput{typed(U'x')});
  }
}

TEST(Clipboard, SendsBase64) {
  EXPECT_EQ(clipboard_sequence("foobar"), "\33]52;c;Zm9vYmFy\a");
  EXPECT_EQ(clipboard_sequence("fooba"), "\33]52;c;Zm9vYmE=\a");
  EXPECT_EQ(clipboard_sequence("a£\33"), "\33]52;c;YcKjGw==\a");
}

// Plays a terminal with a 500 ms delay and a 40 ms repeat, and adds up how long the key is taken to be down.
struct HeldKeysTest : ::testing::Test {
  std::chrono::milliseconds hold_for(std::chrono::milliseconds length) {
    std::chrono::milliseconds down{};
    for (auto time = 0ms; time < length + 2s; time += 10ms, now += 10ms) {
      if (time == 0ms || (time >= 500ms && time <= length && (time - 500ms) % 40ms == 0ms))
        for (const KeyInput &input : keys.strike(chord_for(U'p'), now)) is_down = input.action != KeyAction::Release;
      if (keys.expire(now)) is_down = false;
      if (is_down) down += 10ms;
    }
    return down;
  }

  HeldKeys keys;
  WallTime now{1h};
  bool is_down = false;
};

TEST_F(HeldKeysTest, ALoneKeystrokeIsATap) { EXPECT_EQ(hold_for(80ms), 0ms); }

TEST_F(HeldKeysTest, AKeyIsDownWhileItRepeats) { EXPECT_EQ(hold_for(1500ms), 1060ms); }

TEST_F(HeldKeysTest, BridgesTheDelayAfterARunOfHoldsUntilATap) {
  for (int count = 0; count < HeldKeys::holds_before_bridging; ++count) EXPECT_LT(hold_for(1500ms), 1500ms);
  EXPECT_EQ(hold_for(1500ms), 1600ms);
  EXPECT_EQ(hold_for(1500ms), 1600ms);
  EXPECT_GT(hold_for(80ms), 0ms);
  EXPECT_EQ(hold_for(80ms), 0ms);
}

TEST_F(HeldKeysTest, AnotherKeyEndsAHold) {
  hold_for(0ms);
  static_cast<void>(keys.strike(chord_for(U'p'), now));
  static_cast<void>(keys.strike(chord_for(U'p'), now + 30ms));
  EXPECT_EQ(keys.strike(chord_for(U'q'), now + 40ms).front(), (KeyInput{KeyAction::Release, 'p', chord_for(U'p')}));
}

} // namespace
} // namespace typein::hosts
