#include <random>

#include <gmock/gmock.h>

#include "core/unicode.hpp"
#include "hosts/input_script.hpp"

namespace typein::hosts {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using enum KeyState;

InputScript events_of(std::u32string_view text) {
  ParsedScript script = parse_input_script(text);
  EXPECT_THAT(script.errors, IsEmpty());
  return std::move(script.events);
}

TEST(InputScript, TypesFiveUnshiftedKeysASecond) {
  EXPECT_EQ(events_of(U"1.5 type A #\\n"), (InputScript{{1500ms, key_for('a'), Down},
                                                        {1600ms, key_for('a'), Up},
                                                        {1700ms, Key::Space, Down},
                                                        {1800ms, Key::Space, Up},
                                                        {1900ms, key_for('#'), Down},
                                                        {2000ms, key_for('#'), Up},
                                                        {2100ms, Key::Return, Down},
                                                        {2200ms, Key::Return, Up}}));
}

TEST(InputScript, TakesAnyLineEndsBlanksCommentsAndCase) {
  EXPECT_EQ(
      events_of(U"# start\r\n\r\n  1\tDOWN  joy-fire # fire\r2 up P \n\t\n3 down #\n4 down £"),
      (InputScript{{1s, Key::JoyFire, Down}, {2s, key_for('p'), Up}, {3s, key_for('#'), Down}, {4s, Key{U'£'}, Down}}));
}

TEST(InputScript, WeavesAnEventIntoTypingAndKeepsTheOrderOfTies) {
  EXPECT_EQ(
      events_of(U"0 type a\n0.05 up SHIFT\n0.05 down SHIFT"),
      (InputScript{
          {0s, key_for('a'), Down}, {50ms, Key::Shift, Up}, {50ms, Key::Shift, Down}, {100ms, key_for('a'), Up}}));
}

TEST(InputScript, NamesEachPlaceOfAPaddle) {
  const InputScript turns{{1s, Key::Paddle, Down}, {2s, key_after(Key::SecondPaddle, 228), Down}};
  EXPECT_EQ(events_of(U"1 down paddle-0\n2 down SECOND-PADDLE-228"), turns);
  EXPECT_EQ(events_of(from_utf8(write_input_script(turns))), turns);
  EXPECT_EQ(parse_input_script(U"1 down PADDLE-229\n1 down PADDLE--1\n1 down PADDLE-").errors.size(), 3);
}

TEST(InputScript, PointsAtEachFault) {
  const auto fault = [](int line, int column, const char *words) {
    return FieldsAre(Severity::Error, line, column, HasSubstr(words), ::testing::Not(IsEmpty()));
  };
  EXPECT_THAT(parse_input_script(U"1,5 down a\r\n\r\n1 press a\n1 down ENTER\n1 up a b\n1 type\n1 up U+110000").errors,
              ElementsAre(fault(1, 1, "a time"), fault(3, 3, "type, down or up"), fault(4, 8, "one character"),
                          fault(5, 8, "only one"), fault(6, 7, "text"), fault(7, 6, "one character")));
}

TEST(InputScript, HasLimitsOnALineAndOnItsErrors) {
  std::u32string line = U"0 type ";
  line.resize(max_script_line, U'a');
  EXPECT_THAT(parse_input_script(line).errors, IsEmpty());
  EXPECT_THAT(parse_input_script(line + U'a').errors.at(0).message, HasSubstr("limit of 64 KiB"));
  std::u32string prose;
  for (std::size_t i = 0; i <= max_script_errors; ++i) prose += U"prose\n";
  EXPECT_EQ(parse_input_script(prose).errors.size(), max_script_errors);
}

TEST(InputScript, HasALimitOnTyping) {
  constexpr std::size_t keys_a_line = 50'000;
  std::u32string text;
  for (std::size_t events = 0; events < max_script_events; events += 2 * keys_a_line)
    text += U"0 type " + std::u32string(keys_a_line, U'a') + U'\n';
  EXPECT_THAT(parse_input_script(text + U"0 type a").errors,
              ElementsAre(FieldsAre(Severity::Error, 21, 7, HasSubstr("limit of 2000000"), U"0 type a")));
}

TEST(InputScript, ReadsSecondsWithinTheirRange) {
  EXPECT_EQ(parse_seconds("0.3"), 300ms);
  EXPECT_EQ(parse_seconds("1e9"), max_machine_time);
  for (const char *bad : {"", "-1", "1000000001", "nan", "inf", "1s", "0x10", "1e99999"})
    EXPECT_EQ(parse_seconds(bad), std::nullopt) << bad;
}

TEST(InputScript, ReadsBackEveryKeyAndTimeThatItWrites) {
  std::mt19937_64 chance(1981);
  InputScript script;
  MachineTime time{};
  const auto add = [&](Key key) {
    time += MachineTime(chance() % (1ULL << 50U));
    script.push_back({time, key, chance() % 2 == 0 ? Up : Down});
  };
  for (char32_t character = 0; character < 0x200; ++character) add(key_for(character));
  for (auto code = static_cast<char32_t>(Key::Break); Key{code} <= Key::JoyFire; ++code) add(Key{code});
  EXPECT_EQ(events_of(from_utf8(write_input_script(script))), script);
}

} // namespace
} // namespace typein::hosts
