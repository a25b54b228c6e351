// The prompt, its editor, the journal of typed lines and the printer.
#include <gmock/gmock.h>

#include "basic/dialects/sinclair/editor.hpp"
#include "listing/support.hpp"
#include "support/computer.hpp"

namespace typein::testing {
namespace {

using namespace std::chrono_literals;
using listing::repeated;
using ::testing::HasSubstr;
using ::testing::StartsWith;

// Lines are typed in capitals, which both machines then show alike.
class SinclairPrompt : public ::testing::TestWithParam<const char *> {
protected:
  [[nodiscard]] static bool is_zx81() { return std::string_view{GetParam()} == "zx81"; }
  [[nodiscard]] static std::string journal(int number) {
    return "typed-" + std::to_string(number) + (is_zx81() ? ".p" : ".tap");
  }

  std::string printed_by(const std::string &command) {
    computer.type("CLS\n" + command + '\n');
    const std::string screen = computer.screen();
    return screen.substr(0, screen.rfind('\n', screen.size() - 2) + 1);
  }

  void expect_file_to_print(const std::string &name, const std::string &text) {
    computer.start_file(computer.disk.files.at(name));
    computer.settle();
    EXPECT_THAT(computer.screen(), StartsWith(text));
  }

  Computer computer{GetParam()};
};

INSTANTIATE_TEST_SUITE_P(, SinclairPrompt, ::testing::Values("zx81", "spectrum"),
                         [](const auto &test) { return std::string{test.param}; });

TEST_P(SinclairPrompt, SortsReplacesAndDeletesLines) {
  computer.type("30 PRINT 3\n20 PRINT 2\n10 print 0\n10 PRINT 1\n20\n");
  EXPECT_EQ(computer.screen(), "10 PRINT 1\n30 PRINT 3\n");
  EXPECT_EQ(printed_by("RUN"), "1\n3\n");
  EXPECT_EQ(printed_by("GOTO 20"), "3\n");
  EXPECT_EQ(printed_by("LIST 30"), "30>PRINT 3\n");
}

TEST_P(SinclairPrompt, KeepsARefusedLineToBeMended) {
  computer.type("10 PRINT (1+2\n");
  EXPECT_EQ(computer.notices(), "The line was refused: expected ')'\n");
  computer.type(")\n");
  EXPECT_EQ(computer.screen(), "10>PRINT (1+2)\n");
}

TEST_P(SinclairPrompt, EditsTheCurrentLine) {
  computer.type("10 PRINT 1.5;\"A\"\"B\"\n20 PRINT 2\n");
  computer.press(Key::Up);
  computer.press(Key::Edit);
  computer.press(Key::Right, 4);
  computer.press(Key::Backspace);
  computer.type("7");
  computer.press(Key::Left, 99);
  computer.press(Key::Backspace);
  computer.type("1\n");
  EXPECT_EQ(printed_by("RUN"), "1.5A\"B\n2\n1.7A\"B\n");
}

TEST_P(SinclairPrompt, BreakClearsTheLine) {
  computer.type("10 NONSENSE\n");
  computer.press(Key::Break);
  EXPECT_EQ(computer.screen(), "");
  EXPECT_EQ(printed_by("PRINT 7"), "7\n");
}

TEST_P(SinclairPrompt, BreakIsASpaceInInput) {
  computer.type("10 INPUT A$\n20 PRINT A$\nRUN\nA");
  computer.press(Key::Break);
  computer.type("B\n");
  EXPECT_THAT(computer.screen(), StartsWith("A B\n"));
}

// A host that is pasting waits only so long for the editor before it falls back to the real pace.
TEST_P(SinclairPrompt, IsSoonReadyForTheNextLine) {
  const MachineTime start = computer.machine().now();
  computer.type(repeated("10 PRINT 1\n", 10));
  EXPECT_LT(computer.machine().now() - start, 450ms);
  computer.machine().set_key(Key::Return, KeyState::Down);
  EXPECT_EQ(computer.machine().activity(), Activity::Busy);
}

TEST_P(SinclairPrompt, StillWorksWithEveryByteTaken) {
  computer.type("1 PRINT 7\n");
  int line = 1;
  for (std::size_t length = 4096; length > 0; length /= 2) {
    do computer.type(std::to_string(++line) + " REM " + repeated("X", length) + '\n');
    while (computer.notices().empty());
    computer.press(Key::Break);
  }
  computer.press(Key::Edit);
  computer.press(Key::Break);
  computer.type("CLEAR\n");
  EXPECT_THAT(computer.report(), StartsWith("0"));
  computer.type("2\nRUN\n");
  EXPECT_THAT(computer.screen(), StartsWith("7\n0"));
}

TEST_P(SinclairPrompt, RepeatsAHeldKey) {
  computer.hold(key_for(U'7'), 950ms);
  EXPECT_EQ(computer.screen(), "7777\n");
}

TEST_P(SinclairPrompt, ShowsAReportUntilAKeyIsPressed) {
  computer.type("10 STOP\nRUN\n");
  computer.wait(30s);
  EXPECT_EQ(computer.screen(), is_zx81() ? "9/10\n" : "9 STOP statement, 10:1\n");
  computer.type("P");
  EXPECT_EQ(computer.screen(), "P\n");
}

TEST_P(SinclairPrompt, ContinuesAfterBreak) {
  computer.type("10 LET N=0\n20 FOR I=1 TO 500\n30 LET N=N+I\n40 NEXT I\n");
  computer.type("RUN\n", 1s);
  computer.hold(Key::Break);
  EXPECT_THAT(computer.report(), StartsWith(is_zx81() ? "D/" : "L BREAK into program"));
  EXPECT_EQ(printed_by("PRINT I<500"), "1\n");
  computer.type("CONT\n");
  EXPECT_EQ(printed_by("PRINT N"), "125250\n");
}

TEST_P(SinclairPrompt, AsksAgainAfterStopInInput) {
  computer.type("10 INPUT A\nRUN\nstop\n");
  EXPECT_EQ(computer.report(), is_zx81() ? "D/10" : "H STOP in INPUT, 10:1");
  computer.type("CONT\n6*7\n");
  EXPECT_EQ(printed_by("PRINT A"), "42\n");
}

TEST_P(SinclairPrompt, KeepsVariablesWhileLinesAreTypedButNotAfterNew) {
  computer.type("LET A$=\"KEPT\"\nLET B=2\n10 PRINT A$;B\n");
  EXPECT_EQ(printed_by("GOTO 10"), "KEPT2\n");
  computer.type("NEW\nLIST\nPRINT B\n");
  EXPECT_EQ(computer.screen(), is_zx81() ? "2/0\n" : "2 Variable not found, 0:1\n");
}

TEST_P(SinclairPrompt, TakesALineLongerThanTheScreenUpToItsLimit) {
  const std::string start = "1 LET A$=\"";
  computer.type(start + repeated("X", sinclair::Editor::max_length));
  computer.press(Key::Backspace);
  computer.type("\"\nRUN\n");
  EXPECT_EQ(printed_by("PRINT LEN A$"),
            is_zx81() ? "" : std::to_string(sinclair::Editor::max_length - start.size() - 1) + '\n');
  EXPECT_THAT(computer.report(), StartsWith(is_zx81() ? "2/" : "0 OK")); // The ZX81 has no room for a copy.
}

TEST_P(SinclairPrompt, KeepsALineThatMemoryHasNoRoomFor) {
  const int fitting = is_zx81() ? 15 : 41;
  for (int line = 1; line <= fitting + 1; ++line)
    computer.type(std::to_string(line) + " REM " + repeated("X", 1000) + '\n');
  EXPECT_THAT(computer.notices(), HasSubstr("no room in memory for line " + std::to_string(fitting + 1)));
  computer.press(Key::Backspace, 1000);
  computer.type("SHORT\n");
  EXPECT_EQ(printed_by("LIST " + std::to_string(fitting + 1)), std::to_string(fitting + 1) + ">REM SHORT\n");
}

TEST_P(SinclairPrompt, RefusesLinesPastItsLimits) {
  const auto is_taken = [&](const std::string &line) {
    computer.type(line + '\n');
    computer.press(Key::Break);
    return computer.notices().empty();
  };
  const auto nested = [](std::size_t depth) { return "1 PRINT " + repeated("(", depth) + "1" + repeated(")", depth); };
  EXPECT_TRUE(is_taken("9999 STOP"));
  EXPECT_FALSE(is_taken("10000 STOP"));
  EXPECT_TRUE(is_taken(nested(199)));
  EXPECT_FALSE(is_taken(nested(200)));
  EXPECT_EQ(is_taken("1 CLS" + repeated(":CLS", 126)), !is_zx81());
  EXPECT_FALSE(is_taken("1 CLS" + repeated(":CLS", 127)));
}

TEST_P(SinclairPrompt, TakesAKeywordForANameOnlyOnceLetHasSetIt) {
  computer.type("PRINT LEN\n");
  EXPECT_THAT(computer.notices(), HasSubstr("refused"));
  computer.press(Key::Break);
  computer.type("10 LET LEN=LEN \"ABC\"\n20 PRINT LEN+1;LEN (\"A\")\n");
  EXPECT_EQ(printed_by("RUN"), "41\n");

  computer.start_file(computer.disk.files.at(journal(1)));
  computer.settle();
  computer.press(Key::Edit);
  computer.type("\n");
  EXPECT_EQ(printed_by("RUN"), "41\n");
}

TEST_P(SinclairPrompt, KeepsTypedLinesThroughACrash) {
  computer.type("10 PRINT 1\n");
  EXPECT_TRUE(computer.disk.files.contains(journal(1)));
  computer.type("20 PRINT 2\n30 PRINT 3\n");
  computer.wait(500ms);
  expect_file_to_print(journal(1), "1\n2\n3\n");
}

TEST_P(SinclairPrompt, KeepsPastedLinesBeforeItRunsThem) {
  computer.type("10 PRINT 1\n20 PRINT 2\n30 GOTO 30\nRUN\n", 100ms);
  expect_file_to_print(journal(1), "1\n2\n");
}

TEST_P(SinclairPrompt, SaysOnClosingWhatBecameOfTheTyping) {
  computer.type("10 PRINT 1\n20 PRINT 2\n30 PRI");
  computer.machine().close();
  EXPECT_EQ(computer.notices(), "The program that you typed is kept as disk/" + journal(1) +
                                    "\nThis line was typed but not entered: 30 PRI\n");
  expect_file_to_print(journal(1), "1\n2\n");
}

TEST_P(SinclairPrompt, NeverWritesOverAnOlderProgram) {
  computer.type("10 PRINT 1\n20 PRINT 1\nNEW\n10 PRINT 2\n");
  computer.wait(1s);
  computer.switch_on();
  computer.type("LOAD \"TYPED-1\"\n30 PRINT 3\n");
  expect_file_to_print(journal(1), "1\n1\n0");
  expect_file_to_print(journal(2), "2\n0");
  expect_file_to_print(journal(3), "1\n1\n3\n");
}

TEST_P(SinclairPrompt, SaysOnceThatTypingIsNotKeptAndTriesAgain) {
  computer.disk.is_full = true;
  computer.type("10 PRINT 1\n20 PRINT 2\n");
  computer.wait(1s);
  EXPECT_EQ(computer.notices(), "What you type is not being kept: disk/" + journal(1) + ": the disk is full\n");
  computer.disk.is_full = false;
  computer.machine().close();
  expect_file_to_print(journal(1), "1\n2\n");
}

TEST_P(SinclairPrompt, PrintsToAFile) {
  computer.type("10 LPRINT \"A\",1;TAB 20;\"B\"\n20 PRINT AT 1,2;\"SHOWN\"\n30 COPY\nRUN\nLLIST 30\n");
  computer.type("LPRINT \"" + repeated("X", 33) + "\";\n");
  EXPECT_EQ(computer.file("printer.txt"),
            "A               1   B\n\n  SHOWN" + repeated("\n", 21) + "  30>COPY\n" + repeated("X", 32) + "\nX\n");
  EXPECT_EQ(computer.notices(), "The printer's paper is disk/printer.txt\n");
}

TEST_P(SinclairPrompt, SaysWhenPrintingIsLost) {
  computer.disk.is_full = true;
  computer.type("LPRINT 1\n");
  EXPECT_THAT(computer.notices(), StartsWith("Printing was lost"));
}

TEST(SpectrumPrompt, RunsACommandThatMovesAsItMakesVariables) {
  Computer computer("spectrum");
  computer.type("10 LET a$=a$+\"-\": RETURN\n");
  computer.type(
      "cls: let a$=\"\": for i=1 to 3: let a$=a$+\"x\"+str$ i: gosub 10: dim b(i*50): next i: print a$;\"!\"\n");
  EXPECT_EQ(computer.screen(), "x1-x2-x3-!\n0 OK, 0:8\n");
}

TEST(SpectrumListing, TellsNamesFromKeywordsWhereverTheyAreSet) {
  Computer computer("spectrum", "10 GO SUB 30: PAPER PAPER: print PAPER PAPER;PAPER;ln+1;ln 1;VAL \"ln\"\n"
                                "20 for i=1 to 3 step step: print i;: next i: STOP\n"
                                "30 LET PAPER =7: let ln=5: let step=2: RETURN\n");
  computer.settle();
  EXPECT_EQ(computer.screen(), "7605\n13\n9 STOP statement, 20:4\n");
  EXPECT_THAT(said_of(listing::read("10 LET INK=1: PAPER PAPER\n", "spectrum")), HasSubstr("refuses line 10"));
  EXPECT_THAT(said_of(listing::read("10 LET PRINT=1: PRINT a PRINT\n", "spectrum")), HasSubstr("refuses line 10"));
}

} // namespace
} // namespace typein::testing
