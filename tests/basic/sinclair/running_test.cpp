// What must hold for any program, and the Spectrum's sound and joystick.
#include <random>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "basic/dialects/sinclair/start.hpp"
#include "listing/support.hpp"
#include "support/run_properties.hpp"

namespace typein::testing {
namespace {

using namespace std::chrono_literals;

struct Model {
  std::string_view name;
  int system_variables;
  int program;
  int vars; // The addresses of these system variables.
  int e_line;
  int frames;
};

constexpr Model zx81{"zx81", 16384, 16509, 16400, 16404, 16436};
constexpr Model spectrum{"spectrum", 23552, 23755, 23627, 23641, 23672};

// Line 1 starts the program, so that its hidden number is at a known address. The lines given go into a loop.
std::string program_around(const Model &model, const std::vector<std::string> &lines) {
  std::string text = fmt::format("1 GOTO 3\n2 RETURN\n3 LET A=1\n4 LET LONG=2\n5 DIM B(3)\n6 LET A$=\"AB\"\n"
                                 "7 LET V=PEEK {}+256*PEEK {}\n8 FOR I=1 TO 3\n",
                                 model.vars, model.vars + 1);
  int number = 10;
  for (const std::string &line : lines) text += fmt::format("{} {}\n", number++, line);
  return text + "90 NEXT I\n91 PRINT A;LONG;A$;B(2)\n";
}

// Lines of ordinary work, with those that `special` makes among them.
std::string random_program(const Model &model, std::mt19937 &random, const auto &special) {
  constexpr std::array work{"LET A=A*1.5+I", "LET LONG=LONG-A/3", "LET B(I)=A", "LET A$=A$+\"C\"",
                            "PRINT A;A$(I)", "GOSUB 2",           "LET N=RND",  "DIM C$(I,2)",
                            "PLOT I,I",      "LET A=VAL \"A+1\""};
  std::vector<std::string> lines(10);
  for (std::string &line : lines) line = random() % 3 == 0 ? special() : work.at(random() % work.size());
  return program_around(model, lines);
}

auto state_of(Computer &computer, const Model &model) {
  const int variables = word_at(computer.memory(model.vars, 2), 0);
  const int end = word_at(computer.memory(model.e_line, 2), 0);
  return std::tuple{computer.screen(), computer.report(), computer.memory(model.program, 400),
                    computer.memory(variables, std::max(end - variables, 0))};
}

TEST(SinclairRun, IsTheSameWhereverTheDeadlinesFall) {
  std::mt19937 random(1981);
  for (int round = 0; round < 60; ++round) {
    const Model &model = round % 2 == 0 ? zx81 : spectrum;
    const std::array<std::string, 4> timed{fmt::format("LET A=A+PEEK {}", model.frames), "LET A$=A$+INKEY$", "PAUSE 9",
                                           "INPUT B(2)"};
    const std::string text = random_program(model, random, [&] { return timed.at(random() % timed.size()); });
    expect_same_wherever_deadlines_fall(model.name, text, model.frames, random,
                                        [&](Computer &computer) { return state_of(computer, model); });
  }
}

TEST(SinclairRun, IsTheSameWritingThroughWhenItPokesItselfAndItsVariables) {
  std::mt19937 random(1982);
  for (int round = 0; round < 300; ++round) {
    const Model &model = round % 2 == 0 ? zx81 : spectrum;
    const std::string text = random_program(model, random, [&] {
      const std::array choices{fmt::format("POKE V+{},{}", random() % 45, random() % 256),
                               fmt::format("POKE {}+{},{}", model.program + 150, random() % 200, random() % 256),
                               fmt::format("LET A=A+PEEK (V+{})", random() % 45)};
      return choices.at(random() % choices.size());
    });
    expect_same_writing_through(model.name, text, [&](Computer &computer) { return state_of(computer, model); });
  }
}

TEST(SinclairRun, FindsAnArrayThatANewLoopCounterHasMoved) {
  for (const Model &model : {zx81, spectrum}) {
    Computer computer(model.name, "10 LET I=0\n20 DIM A(1)\n30 LET A(1)=A(1)+1\n40 IF A(1)=3 THEN FOR I=1 TO 2\n"
                                  "50 IF A(1)<5 THEN GOTO 30\n60 PRINT A(1);I\n");
    computer.settle();
    EXPECT_THAT(computer.screen(), ::testing::StartsWith("51\n")) << model.name;
  }
}

TEST(SinclairRun, SurvivesWildPokes) {
  std::mt19937 random(1983);
  for (int round = 0; round < 200; ++round) {
    const Model &model = round % 2 == 0 ? zx81 : spectrum;
    const auto poke = [&] {
      const std::array bases{model.system_variables, model.vars - 4, model.program, model.vars + 30};
      const auto reach = random() % 2 == 0 ? 30U : 1200U;
      return fmt::format("POKE {}+{},{}", bases.at(random() % bases.size()), random() % reach, random() % 256);
    };
    const std::string text = random_program(model, random, poke);
    ASSERT_NO_THROW({
      Computer computer(model.name, text);
      computer.settle(3s);
      computer.hold(Key::Break);
      computer.press(Key::Edit);
      computer.type("\n5 CLS\n" + poke() + "\nLIST\nGOTO 8\nNEW\n", 1s);
      static_cast<void>(computer.screen());
      computer.machine().close();
    }) << text;
  }
}

TEST(SinclairRun, RunsOutOfMemoryRatherThanRecursingForEver) {
  for (const auto &[machine, text] : {std::pair{"zx81", "10 GOSUB 10"}, std::pair{"spectrum", "10 GO SUB 10"},
                                      std::pair{"spectrum", "10 DEF FN a(x)=1+FN a(x): PRINT FN a(1)"},
                                      std::pair{"spectrum", R"(10 LET a$="1+"+CHR$ 176+"a$": PRINT VAL a$)"}}) {
    Computer computer(machine, text);
    computer.settle(1000s);
    EXPECT_EQ(computer.report().substr(0, 1), "4") << text;
  }
}

std::string report_of(const Model &model, std::string_view text) {
  Computer computer(model.name, text);
  computer.settle(1000s);
  return computer.report();
}

TEST(SinclairRun, JumpsNoFurtherThanTheRomAllows) {
  EXPECT_EQ(report_of(zx81, "10 GOTO 61439"), "0/10");
  EXPECT_EQ(report_of(zx81, "10 GOTO 61440"), "B/10");
}

TEST(SinclairRun, TakesAsManyDimensionsAsAByteCounts) {
  const auto with_dimensions = [](std::size_t count) {
    return report_of(spectrum, fmt::format("10 DIM a({0}1): LET a({0}1)=1", listing::repeated("1,", count - 1)));
  };
  EXPECT_EQ(with_dimensions(255), "0 OK, 10:2");
  EXPECT_EQ(with_dimensions(256), "3 Subscript wrong, 10:2");
}

TEST(SinclairRun, RunsAProgramAsBigAsItsStatedCapacity) {
  for (const auto &[model, kind] : {std::pair{zx81, sinclair::Model::Zx81}, {spectrum, sinclair::Model::Spectrum}}) {
    const auto text = "1 REM " + std::string(static_cast<std::size_t>(sinclair::program_capacity(kind)) - 6, 'X');
    EXPECT_TRUE(report_of(model, text).starts_with('0'));
    EXPECT_FALSE(listing::read(text + 'X', model.name).start);
  }
}

// Each VAL compiles anew, and together they would need far more slots than there are.
TEST(SinclairRun, DropsSpentCodeAsItGoes) {
  Computer computer("spectrum", "10 LET n=0: FOR i=1 TO 30000: LET n=n+VAL \"1+1+1\": NEXT i: PRINT n");
  computer.settle(1h);
  EXPECT_EQ(computer.screen(), "90000\n0 OK, 10:5\n");
}

TEST(SinclairRun, HandsOverToTheHostIfACommandBeforeRunNeverEnds) {
  Computer computer("spectrum", "10 PRINT 1\nPAUSE 0\nRUN\n");
  EXPECT_EQ(computer.machine().now(), 0s);
  computer.hold(key_for(U'a'));
  EXPECT_EQ(computer.screen(), "1\n0 OK, 10:1\n");
}

TEST(SinclairRun, WritesALongPrintoutWithoutWaitingForItsEnd) {
  Computer computer("spectrum", "10 LPRINT \"123456789012345\": GO TO 10");
  computer.wait(100s);
  EXPECT_GE(computer.file("printer.txt").size(), 65536);
}

TEST(SpectrumRun, BeepsAtConcertPitch) {
  for (const auto &[pitch, hertz] : {std::pair{9, 440}, std::pair{21, 880}, std::pair{-15, 110}}) {
    Computer computer("spectrum", fmt::format("10 BEEP 2,{}", pitch));
    computer.wait(1500ms);
    std::vector<std::int16_t> second(sample_rate);
    computer.machine().render_sound(sample_rate / 2, second);
    int waves = 0;
    for (std::size_t index = 1; index < second.size(); ++index)
      waves += second[index - 1] < 0 && second[index] >= 0 ? 1 : 0;
    EXPECT_NEAR(waves, hertz, 2);
  }
}

TEST(SpectrumRun, ReadsAKempstonJoystickOnlyIfThereIsOne) {
  const auto read = [](bool joystick, std::initializer_list<Key> held) {
    Computer computer("spectrum", "10 PRINT IN 31", {.joystick = joystick});
    for (const Key key : held) computer.machine().set_key(key, KeyState::Down);
    computer.settle();
    return std::stoi(computer.screen());
  };
  EXPECT_EQ(read(false, {}), 255);
  EXPECT_EQ(read(true, {}), 0);
  EXPECT_EQ(read(true, {Key::JoyRight, Key::JoyUp, Key::JoyFire}), 25);
  EXPECT_EQ(read(true, {Key::JoyLeft, Key::JoyDown}), 6);
}

} // namespace
} // namespace typein::testing
