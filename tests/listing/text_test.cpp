#include <gmock/gmock.h>

#include "listing/sinclair/readers.hpp"
#include "listing/support.hpp"
#include "listing/text/labels.hpp"
#include "listing/typing.hpp"

namespace typein::listing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;
using Lines = std::vector<std::pair<std::optional<int>, Bytes>>;

Lines stored_from(const std::vector<Row> &rows) {
  const Transcript transcript = type_in(spectrum_reader(), rows);
  EXPECT_TRUE(transcript.can_run());
  Lines lines;
  for (const auto &[number, bytes] : transcript.lines) lines.emplace_back(number, bytes);
  return lines;
}

Lines stored(std::string_view text) { return stored_from(split_into_rows(from_utf8(text))); }
std::string said(std::string_view text) { return said_of(read(text, "spectrum")); }

TEST(Text, ReadsTheSameHoweverItWasSaved) {
  const Lines clean = stored("10 PRINT \"it's\";-1\n20 IF a<=2*3 THEN STOP\n");
  for (const auto *const text : {
           "10 PRINT \"it's\";-1\r\n20 IF a<=2*3 THEN STOP\r\n\x1A",
           "10 PRINT \"it's\";-1\r20 IF a<=2*3 THEN STOP",
           "\uFEFF  10\tPRINT \"it's\";-1  \n\n\n\t20\u00A0IF a<=2*3 THEN STOP\n",
           "10 PRINT “it’s”;–1\n20 IF a≤2×3 THEN ST\u00ADOP\n",
           "\x1B[1;31m10\x1B[0m PRINT \"it's\";-1\n20 IF a<=2*3 THEN STOP\x1B[m",
           "# Title\n```basic\n10 PRINT \"it's\";-1\n20 IF a<=2*3 THEN STOP\n```\n",
           "Check 0FBD62A1\nAuto 8224\n\nVar a: Num = 1\n\n10 PRINT \"it's\";-1\n20 IF a<=2*3 THEN STOP",
           "20 IF a<=2*3 THEN \\\n    STOP\n10 PRINT \"it\\\n's\";-1",
       }) {
    EXPECT_EQ(stored(text), clean) << text;
    EXPECT_EQ(said(text), "") << text;
  }
}

TEST(Text, ABackslashInAPictureDoesNotSwallowALine) { EXPECT_EQ(stored("10 REM /\\\n20 STOP").size(), 2); }

TEST(Text, AFaultIsPlacedInTheFileAsItStands) {
  const Program program = read("# one\r\n10 PRINT \"…\";\\\r\n\t  \"\\aé\"", "spectrum");
  EXPECT_EQ(said_of(program), "error 3:7 the Spectrum refuses line 10: it has no character 'é' (U+00E9)\n");
  EXPECT_EQ(program.diagnostics.front().source, U"\t  \"\\aé\"");
  EXPECT_FALSE(program.start);
}

TEST(Text, ARemMayHaveCharactersThatTheMachineLacks) {
  EXPECT_EQ(stored("10 IF a THEN REM René’s \"café\""), stored("10 IF a THEN REM Ren?'s \"caf?\""));
  EXPECT_EQ(said_of(read("10 REM HI!\n20 REM HO!", "zx81")),
            "note 1:10 the machine has no character '!', so this REM has a ? in its place\n");
  EXPECT_THAT(said("10 PRINT \":REM é\""), StartsWith("error 1:16 "));
  EXPECT_EQ(read("10 REM HI!\n20 GOTO 10").machine, "spectrum");
}

TEST(Text, AStrayNulIsAFaultLikeAnyOther) {
  EXPECT_THAT(said("10 PRINT " + std::string(1, '\0') + "1"), StartsWith("error 1:10 "));
}

TEST(Text, EveryRefusedLineIsReported) {
  EXPECT_THAT(said("10 LET a-1\n20 STOP\n30 LET b="),
              ::testing::MatchesRegex("error 1:9 .* line 10: .*error 3:10 .* line 30: .*"));
}

TEST(Text, ARepeatedNumberReplacesOrDeletes) {
  const auto *const text = "10 CLS\n20 CLS\n10 STOP\n20";
  EXPECT_EQ(stored(text), stored("10 STOP"));
  EXPECT_EQ(said(text), "note 3:1 this replaces the earlier line 10\nnote 4:1 this deletes the earlier line 20\n");
}

TEST(Text, LinesWithoutNumbersAreNumbered) {
  const auto *const text = "goto @end\n@top: print \"@top\"\n@end:\ngoto @top";
  EXPECT_EQ(stored_from(number_rows(split_into_rows(from_utf8(text)))),
            stored("10 GO TO 14\n12 PRINT \"12\"\n14 GO TO 12"));
  EXPECT_THAT(said(text), StartsWith("note 0:0 the lines have no numbers"));
  EXPECT_EQ(complaint_about("@a: cls\n@a: cls"), "the label @a is defined twice");
}

TEST(DirectCommands, FollowTheProgramInOrder) {
  const Lines lines = stored("10 PRINT\nLET a=1\nGO TO 10");
  ASSERT_EQ(lines.size(), 3);
  EXPECT_EQ(lines[0], stored("10 PRINT").front());
  EXPECT_EQ(lines[2], Lines::value_type(std::nullopt, stored("1 GO TO 10").front().second));
}

TEST(DirectCommands, ElsewhereAreSkippedWithAWarning) {
  EXPECT_THAT(said("10 CLS\nPRINT 1\n20 CLS"), StartsWith("warning 2:1 skipped"));
}

TEST(Prose, IsSkippedWithANote) {
  const auto *const text = "MY GAME\nby me, 1983\n10 PRINT\nHow it works\n20 CLS\nPrint this page\n";
  EXPECT_EQ(stored(text), stored("10 PRINT\n20 CLS"));
  EXPECT_EQ(said(text), "note 1:1 skipped as text: the 2 lines that start here are not BASIC\n"
                        "note 4:1 skipped as text: this line is not BASIC\n"
                        "note 6:1 skipped as text: this line is not BASIC\n");
}

TEST(Prose, MayStartWithADigit) {
  const auto *const text = "3D MAZE\n\n10 CLS\nRUN\n\n1. Type it in.\n\n48 Kilobytes are enough";
  EXPECT_EQ(stored(text), stored("10 CLS\nRUN"));
  EXPECT_THAT(said(text), StartsWith("warning 1:1 skipped"));
}

TEST(Prose, IsAllThatLiesOutsideFences) { EXPECT_EQ(stored("20 REM old\n```\n10 CLS\n```\nNEW"), stored("10 CLS")); }

TEST(Prose, NeverHidesADamagedLine) {
  EXPECT_THAT(said("10 PRIMT A\n20 CLS"), StartsWith("error 1:"));
  EXPECT_THAT(said("10 CLS\n20 Primt a\n30 CLS"), StartsWith("error 2:"));
  EXPECT_THAT(said("10 CLS\n20 Primt a"), StartsWith("error 2:"));
  EXPECT_THAT(said("10 REM\n20 PRIMT 1"), StartsWith("error 2:"));
  EXPECT_EQ(said("10 REM\nl30 PRINT 1"), "error 2:1 a line number can have only digits\n");
  EXPECT_THAT(said("10 REM\n5 PRIMT 1"), StartsWith("error 2:"));
}

TEST(WrappedLines, AreJoinedAtASpace) {
  const auto *const text = "10 IF a=1\n   THEN PRINT \"two\n   words\"\n20 DATA 1,2,\n3,4\n30 CLS:\nSTOP";
  EXPECT_EQ(stored(text), stored("10 IF a=1 THEN PRINT \"two words\"\n20 DATA 1,2, 3,4\n30 CLS: STOP"));
  EXPECT_EQ(said(text), "note 2:4 read as the rest of the line above; 3 wrapped lines were joined in all\n");
}

TEST(WrappedLines, AreJoinedTightAtTheEdgeOfAScreen) {
  EXPECT_EQ(stored("  10 PRINT \"A line that was brok\nen\"\n"
                   "200 IF a+b+c+d+e=1 THEN GO TO 1\n00\n"),
            stored("10 PRINT \"A line that was broken\"\n200 IF a+b+c+d+e=1 THEN GO TO 100"));
}

TEST(WrappedLines, MayGoOnWithANumber) {
  EXPECT_EQ(stored("10 GO SUB\n500: FOR i=\n100 TO 200\n15:\n20 CLS"),
            stored("10 GO SUB 500: FOR i= 100 TO 200\n15:\n20 CLS"));
}

TEST(WrappedLines, AreJoinedTightAtAnyWidthThatAllShare) {
  EXPECT_EQ(stored("10 PRINT \"ABC\nD\"\n20 PRINT \"EFG\nH\"\n30 PRINT \"IJK\nL\""),
            stored("10 PRINT \"ABCD\"\n20 PRINT \"EFGH\"\n30 PRINT \"IJKL\""));
}

TEST(WrappedLines, KeepTheirSpacesIfFewReachTheEdge) {
  const std::string full = "10 PRINT \"" + std::string(22, 'A');
  EXPECT_EQ(stored(full + "\nB\"\n20 PRINT \"C\nD\"\n30 PRINT \"E\nF\""),
            stored(full + " B\"\n20 PRINT \"C D\"\n30 PRINT \"E F\""));
}

TEST(WrappedLines, AloneAtTheEdgeOfAScreenGoByTheirWords) {
  const std::string wide = "\n20 REM " + std::string(50, '*');
  EXPECT_EQ(stored("10 PRINT \"WHEN IT IS YOUR TURN,,\nGO\"" + wide),
            stored("10 PRINT \"WHEN IT IS YOUR TURN,, GO\"" + wide));
  EXPECT_EQ(stored("10 PRINT \"WHEN IT IS YOUR OWN TU\nRN\"" + wide),
            stored("10 PRINT \"WHEN IT IS YOUR OWN TURN\"" + wide));
}

TEST(WrappedLines, NeverTakeInADamagedLineBelow) {
  EXPECT_EQ(type_in(spectrum_reader(), split_into_rows(U"10 PRINT \"A\n20 PRINT B\"\n30 STOP")).lines_refused, 2);
}

TEST(WrappedLines, HaveTheirFaultsShownWhereTheyAre) {
  EXPECT_THAT(said("10 IF a=1\nTHEN LET b-2"), StartsWith("error 2:11 "));
}

TEST(Limits, RowsOfAWrappedLine) {
  const auto wrapped = [](std::size_t rows) { return "10 PRINT (1\n" + repeated("+1\n", rows - 2) + ")"; };
  EXPECT_TRUE(read(wrapped(max_wrapped_rows), "spectrum").start);
  EXPECT_FALSE(read(wrapped(max_wrapped_rows + 1), "spectrum").start);
}

TEST(Limits, FileSize) {
  EXPECT_EQ(complaint_about(std::string(max_file_size + 1, '\n')), "the file is larger than the limit of 16 MiB");
}

TEST(Limits, LineLength) {
  const std::string longest(max_line_length, '#');
  EXPECT_EQ(said("10 CLS\n" + longest), "");
  EXPECT_EQ(complaint_about("10 CLS\n#" + longest), "line 2 is longer than the limit of 64 KiB");
  EXPECT_THAT(complaint_about("10 REM " + repeated("12345678+\\\n", max_line_length / 8)), HasSubstr("64 KiB"));
}

TEST(Limits, Rows) { EXPECT_THAT(complaint_about(repeated("x\n", max_rows + 1)), HasSubstr("limit of 100000")); }

TEST(Limits, TypedCharacters) {
  constexpr std::size_t length = 8192;
  EXPECT_THAT(
      complaint_about(repeated("1 REM " + std::string(length, 'x') + '\n', max_typed_characters / length), "zx81"),
      HasSubstr("far too big"));
}

TEST(Limits, RefusedLines) {
  const Program program = read(repeated("1 LET\n\n", max_refused_lines + 1), "zx81");
  EXPECT_EQ(program.diagnostics.size(), max_refused_lines + 1);
  EXPECT_EQ(program.diagnostics.back().message, "stopped reading here, after 20 refused lines");
}

TEST(Limits, Notes) {
  const Program program = read(repeated("1 CLS\n", max_notes + 3), "zx81");
  EXPECT_EQ(program.diagnostics.size(), max_notes + 1);
  EXPECT_THAT(program.diagnostics.front().message, HasSubstr("2 more places"));
}

TEST(Limits, TheMachinesMemory) {
  const std::size_t room = zx81_reader().capacity() - 2 * std::size_t{6}; // Each line takes five bytes and its REM.
  EXPECT_TRUE(read("1 REM\n2 REM " + std::string(room, 'X'), "zx81").start);
  EXPECT_THAT(said_of(read("1 REM\n2 REM " + std::string(room + 1, 'X'), "zx81")),
              StartsWith("error 2:1 the program is too big for the ZX81: line 2 "));
}

} // namespace
} // namespace typein::listing
