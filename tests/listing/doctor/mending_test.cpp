#include <gmock/gmock.h>

#include "../support.hpp"
#include "damage.hpp"
#include "listing/doctor/examiner.hpp"
#include "listing/examples.hpp"
#include "support.hpp"

namespace typein::listing::doctor {
namespace {

struct Case {
  std::string_view machine;
  std::string_view damaged;
  std::string_view mended = {};
};

void expect_mended(std::initializer_list<Case> cases) {
  for (const auto &[machine, damaged, mended] : cases) {
    const Visit visit(machine, damaged);
    EXPECT_EQ(visit.mended(), mended) << visit.said();
    EXPECT_NE(visit.said(), "") << damaged;
  }
}

void expect_left_alone(std::initializer_list<Case> cases) {
  for (const Case &each : cases) EXPECT_EQ(Visit(each.machine, each.damaged).mended(), each.damaged);
}

TEST(Mending, LookAlikes) {
  expect_mended({
      {"zx81", "10 PR1NT AT 1O,S;\"H1\"", "10 PRINT AT 10,5;\"H1\""},
      {"spectrum", "10 8ORDER 0: G0 5UB l0", "10 BORDER 0: GO SUB 10"},
      {"c64", "10 A=1:IF A>B THEN PRINT S\n20 G0TO 10", "10 A=1:IF A>B THEN PRINT S\n20 GOTO 10"},
      {"c64", "10 P0KES32B0,0", "10 POKE53280,0"},
      {"c64", "10 f0r i=1 to 1O:next", "10 for i=1 to 10:next"},
      {"c64", "10 1F TI THEN 10", "10 IF TI THEN 10"},
      {"atari", "10 P05.1,2:5ETCOLOR 1,2,3", "10 POS.1,2:SETCOLOR 1,2,3"},
      {"turbo", "10 WHlLE 1:WEND", "10 WHILE 1:WEND"},
      {"c64", "10 H$=RIGHTS(HS,1)", "10 H$=RIGHT$(H$,1)"},
      {"zx81", "10 PRINT 3.1415926S3", "10 PRINT 3.141592653"},
      {"c64", "10 FOR I=0 TO 1 STEP .I:NEXT", "10 FOR I=0 TO 1 STEP .1:NEXT"},
      {"spectrum", "10 PRINT 1E1O", "10 PRINT 1E10"},
      {"zx81", "10 PAUSE 1Ø", "10 PAUSE 10"},
      {"zx81", "10 FOR 1=1 TO 5\n20 NEXT I", "10 FOR I=1 TO 5\n20 NEXT I"},
      {"c64", "10 AS=LEFTS(\"HI\",1):PRINT A$", "10 A$=LEFT$(\"HI\",1):PRINT A$"},
  });
}

TEST(Mending, DamageThatSuitsTheC64DoesNotHideTheMachine) {
  EXPECT_EQ(Visit(std::nullopt, "10 PRINT AT 1B,5;\"A\"").mended(), "10 PRINT AT 18,5;\"A\"");
}

TEST(Mending, LeavesWhatAnotherMachineTakesOrTheC64PassesOver) {
  for (const auto *const clean : {"10 X=PEEK(53770) MOD 32:? X", "10 SYS 0:GOTO 10 IGNORED"})
    EXPECT_EQ(Visit(std::nullopt, clean).mended(), clean);
}

TEST(Mending, LineNumbers) {
  expect_mended({
      {"zx81", "l0 CLS\n2O CLS\n30 CLS\nSO CLS", "10 CLS\n20 CLS\n30 CLS\n50 CLS"},
      {"c64", "90 A=1\n10O A=2\n110 PRINT A", "90 A=1\n100 A=2\n110 PRINT A"},
      {"c64", "10A=1\n2OPRINTA\n30IFATHEN20", "10A=1\n20PRINTA\n30IFATHEN20"},
  });
}

TEST(Mending, Signs) {
  expect_mended({
      {"zx81", "10 LET A-5-1\n20 PRINT A", "10 LET A=5-1\n20 PRINT A"},
      {"spectrum", "10 LET v3=3: PRINT v3\n20 LET v31-31", "10 LET v3=3: PRINT v3\n20 LET v31=31"},
      {"spectrum", "10 PRINT RND10", "10 PRINT RND*10"},
      {"c64", "10 X=1:Y=2X:PRINT Y", "10 X=1:Y=2*X:PRINT Y"},
      {"c64", "10 X=1Y=2:PRINT X;Y", "10 X=1:Y=2:PRINT X;Y"},
      {"turbo", "0X=1:POKEX,2 POKEX,3:?X*2", "0X=1:POKEX,2:POKEX,3:?X*2"},
      {"spectrum", "10 CLS: INK 1\n20 INK 2 PAPER 3", "10 CLS: INK 1\n20 INK 2: PAPER 3"},
      {"c64", "10 POKE 53280.0", "10 POKE 53280,0"},
  });
}

TEST(Mending, Keywords) {
  expect_mended({
      {"c64", "10 PR INT \"A\":GO SUB 10", "10 PRINT \"A\":GOSUB 10"},
      {"zx81", "10 INPUT X\n20 PRINT INTX", "10 INPUT X\n20 PRINT INT X"},
      {"atari", "10 A=1:IF ATHEN 10", "10 A=1:IF A THEN 10"},
      {"spectrum", "10 PRIMT \"A\"", "10 PRINT \"A\""},
  });
}

TEST(Mending, BracketsAndQuotes) {
  expect_mended({
      {"c64", "10 PRINT CHR$(147;\"A\"", "10 PRINT CHR$(147);\"A\""},
      {"atari", "10 IF PEEK(764=255 THEN 10", "10 IF PEEK(764)=255 THEN 10"},
      {"zx81", "10 PRINT \"NAME? ", "10 PRINT \"NAME? \""},
      {"spectrum", "10 IF INKEY$=\"q THEN STOP", "10 IF INKEY$=\"q\" THEN STOP"},
      {"spectrum", "10 PRINT AT 1,2;Game over\"", "10 PRINT AT 1,2;\"Game over\""},
  });
}

TEST(Mending, Layout) {
  expect_mended({
      {"zx81", "10 IF RND>.5\r\n   THEN STOP\r\n20 CLS", "10 IF RND>.5 THEN STOP\r\n20 CLS"},
      {"c64", "10 PRINT \"A\":\nG0T0 10\n20 PRINT:END", "10 PRINT \"A\":GOTO 10\n20 PRINT:END"},
      {"spectrum", "10 CLS 20 PRINT \"A\" 30 STOP\r\n40 CLS", "10 CLS\r\n20 PRINT \"A\"\r\n30 STOP\r\n40 CLS"},
      {"c64", "10 IF TI&lt;&gt;0 THEN PRINT &quot;A&amp;B&quot;", "10 IF TI<>0 THEN PRINT \"A&B\""},
  });
}

TEST(Mending, LinesThatParseOnTheProgramsEvidence) {
  expect_mended({
      {"c64", "10 PRINT CHRS(147)", "10 PRINT CHR$(147)"},
      {"c64", "10 POKES4273,1:POKES4272,2", "10 POKE54273,1:POKE54272,2"},
      {"c64", "10 data S0,O,2B", "10 data 50,0,28"},
      {"c64", "10 DATA 2S,-l", "10 DATA 25,-1"},
      {"c64", "10 GOTO 1O0\n1 END\n100 END", "10 GOTO 100\n1 END\n100 END"},
      {"c64", "10 GOTO 2O0\n200 END", "10 GOTO 200\n200 END"},
      {"c64", "10 GOSUB 20 PRINT:END\n20 RETURN", "10 GOSUB 20:PRINT:END\n20 RETURN"},
      {"c64", "10 READ A,B\n20 PRINT A;B\n30 DATA 1O,2S5", "10 READ A,B\n20 PRINT A;B\n30 DATA 10,255"},
      {"c64", "10 INPUT AS\n20 PRINT AS\n30 IF AS=\"Y\" THEN 10", "10 INPUT A$\n20 PRINT A$\n30 IF A$=\"Y\" THEN 10"},
      {"spectrum", "10 LET SC0RE=1\n20 PRINT SCORE", "10 LET SCORE=1\n20 PRINT SCORE"},
      {"zx81", "10 INPUT X\n20 PRINT X2", "10 INPUT X\n20 PRINT X*2"},
      {"atari", "10 X=1:? X(X+1)", "10 X=1:? X*(X+1)"},
  });
}

TEST(Mending, LeavesTheAuthorsWorkAlone) {
  expect_left_alone({
      {"c64", "10 DIM CHRS(200):PRINT CHRS(147)"},
      {"c64", "10 SCORE=1:TOTAL=2:PRINT SCORE"},
      {"c64", "10 CLS:VOL 15"},
      {"c64", "10 NEWX=1:ENDE=2\n20 PRINT \"A=B IS \";X=E"},
      {"c64", "10 IF TI THEN A=1 ELSE B=2"},
      {"c64", "10 GOSUB 20 DRAW THE MAP\n20 PRINT \"OPEN"},
      {"c64", "10 READ A$:PRINT A$\n20 DATA 1B,8D,B5,20"},
      {"turbo", "0X=O:Y=O:?X+Y+O"},
      {"zx81", "10 PRINT AT O,S;J+K"},
      {"zx81", "10 LET D$=\"A\"\n20 PRINT O$;\"SC0RE\"\n30 REM G0T0"},
      {"spectrum", "10 INPUT a: IF a-1 THEN GO TO 25"},
  });
}

TEST(Mending, ALineThatParsesMayHaveTwoReadingsToo) {
  const Visit star("atari", "10 FOR I=0 TO 4:SETCOLOR I,I*3+1,I3:NEXT I");
  EXPECT_THAT(star.said(), ::testing::HasSubstr("choose: '13' or 'I*3'"));
  const Visit hex("turbo", "10 POKE S9000,1\n20 POKE $600,0");
  EXPECT_THAT(hex.said(), ::testing::AllOf(::testing::HasSubstr("'$9000'"), ::testing::HasSubstr("'59000'")));
  for (const Visit *const visit : {&star, &hex}) EXPECT_TRUE(visit->report.mends().empty());
  expect_mended({{"turbo", "10 POKE S3279,0", "10 POKE 53279,0"},
                 {"turbo", "10 POKE S9C40,1\n20 POKE $600,0", "10 POKE $9C40,1\n20 POKE $600,0"}});
}

TEST(Mending, LeavesWhatMayBeDamagedInAnotherWay) {
  expect_left_alone({
      {"turbo", "10 POKE S9000,1"},
      {"zx81", "10 INPUT B\n20 CLS\n30 CLS\n40 CLS\n50 PRINT B2"},
      {"spectrum", "10 IF B>0 AND B<4 THEN STOP"},
      {"turbo", "10 LO=5\n20 POKE 712,L0"},
      {"c64", "10 DLI5T=1\n20 POKE DLIST,0"},
      {"c64", "10 PRINT 1E-501E-40"},
      {"spectrum", "10 PRINT 1.11.1"},
      {"turbo", "10 ? $FF,S1234"},
      {"zx81", "10 INPUT A$\n20 PRINT (A$+\"XYZ\"(2 TO 3)"},
      {"c64", "10 N$=\"A\":SYS S7812N$,8"},
      {"spectrum", "10 INPUT x: PRINT 25*(SIN(0.001*(x*x+1))"},
      {"zx81", "10 DIM A(3,4)\n20 PRINT A(1,1;\"X\"\n30 DIM A(2)"},
  });
}

TEST(Mending, DoesNoMoreThanTheDamageAsks) {
  expect_mended({
      {"c64", "10 GOSUB l30 IGNORED:END\n130 RETURN", "10 GOSUB 130 IGNORED:END\n130 RETURN"},
      {"turbo", "10 EXEC PLANETS\n20 PROC PLANET5\n30 ENDPROC", "10 EXEC PLANETS\n20 PROC PLANETS\n30 ENDPROC"},
      {"zx81", "10 LET LO=1\n20 LET L1=2\n30 PRINT L0+L1", "10 LET L0=1\n20 LET L1=2\n30 PRINT L0+L1"},
      {"turbo", "10 W=1:?W;W.PEEK(764)=255:WE.", "10 W=1:?W;:W.PEEK(764)=255:WE."},
      {"c64", "10 DIM A(9)\n20 PRINT A(1,4;A(5,5)", "10 DIM A(9)\n20 PRINT A(1,4);A(5,5)"},
      {"atari", "10 REM BLACK:\n20 5ETCOLOR 1,0,0\n30 END", "10 REM BLACK:\n20 SETCOLOR 1,0,0\n30 END"},
  });
}

TEST(Mending, GivesBothReadingsAndTakesNeither) {
  for (const Case &each : {Case{"zx81", "10 INPUT B\n20 PRINT 2B"}, Case{"c64", "10 INPUT A,B:PRINT (A+B*2"},
                           Case{"spectrum", "10 INPUT b: PRINT b\n20 PRINT \"a;b"}}) {
    const Visit visit(each.machine, each.damaged);
    EXPECT_EQ(visit.mended(), each.damaged);
    ASSERT_EQ(visit.report.remarks.size(), 1) << visit.said();
    EXPECT_GE(visit.report.remarks.front().readings.size(), 2) << visit.said();
  }
}

TEST(Mending, KeepsEveryOtherByte) {
  expect_mended({
      {"spectrum", "\uFEFFA “title”\r\n\r\n\t10\u00A0PRINT “£”; 1O \r20 CL5",
       "\uFEFFA “title”\r\n\r\n\t10\u00A0PRINT “£”; 10 \r20 CLS"},
      {"atari",
       "10 ? \"\x7D\xC1\n\"\x9B"
       "20 G0TO 10\x9B"
       "30 END\x9B",
       "10 ? \"\x7D\xC1\n\"\x9B"
       "20 GOTO 10\x9B"
       "30 END\x9B"},
      {"atari", "10 PRINT \"\xC1\"\r\n20 PRINT 1:\r\nG0TO 10\r\n30 ? 1:END\r\n",
       "10 PRINT \"\xC1\"\r\n20 PRINT 1:GOTO 10\r\n30 ? 1:END\r\n"},
  });
}

TEST(Mending, ShowsWholeLinesInHunks) {
  const Visit visit("zx81", "10 CLS\n20 PRINT 1O;\n2O\n30 CL5");
  const std::vector<Hunk> found = hunks(visit.report, visit.report.mends());
  ASSERT_FALSE(found.empty());
  EXPECT_EQ(found.back().line, 4);
  EXPECT_EQ(found.back().before, std::vector<std::u32string>{U"30 CL5"});
  EXPECT_EQ(found.back().after, std::vector<std::u32string>{U"30 CLS"});
}

TEST(MendingLimits, SlipsInALine) {
  const auto line = [](std::size_t slips) { return "10 " + repeated("CL5:", slips) + "STOP"; };
  EXPECT_EQ(Visit("spectrum", line(max_slips)).mended(), "10 " + repeated("CLS:", max_slips) + "STOP");
  EXPECT_EQ(Visit("spectrum", line(max_slips + 1)).mended(), line(max_slips + 1));
}

TEST(MendingLimits, LengthOfALine) {
  const auto line = [](std::size_t length) { return "10 PR1NT \"" + std::string(length - 11, 'A') + '"'; };
  EXPECT_NE(Visit("zx81", line(max_mended_length)).mended(), line(max_mended_length));
  EXPECT_EQ(Visit("zx81", line(max_mended_length + 1)).mended(), line(max_mended_length + 1));
}

// Counts what becomes of damage to the examples.
struct Tally {
  int breaking = 0;
  int found = 0;
  int plain = 0; // Breaking, and of a kind that leaves one reading.
  int restored = 0;
  int all = 0;
  int spoilt = 0;

  void add(const Example &example, const std::string &damaged, testing::Harm harm) {
    const Visit visit(example.machine, damaged);
    const std::string mended = visit.mended();
    ++all;
    spoilt += mended != damaged && mended != example.text ? 1 : 0;
    EXPECT_LE(spoilt, 1 + all / 100) << visit.said();
    if (read(damaged, example.machine).diagnostics.empty()) return;
    ++breaking;
    found += visit.said().empty() ? 0 : 1;
    if (harm == testing::Harm::Bracket || harm == testing::Harm::Quote) return;
    ++plain;
    restored += mended == example.text ? 1 : 0;
  }
};

TEST(Damage, IsFoundAndMended) {
  Tally tally;
  testing::Vandal vandal(1981);
  for (const Example &example : examples())
    for (const testing::Harm harm : testing::all_harms)
      if (const auto damaged = vandal.harm(std::string(example.text), harm)) tally.add(example, *damaged, harm);
  ASSERT_GE(tally.plain, 50);
  EXPECT_GE(tally.found * 100, tally.breaking * 98);
  EXPECT_GE(tally.restored * 100, tally.plain * 90);
}

TEST(Damage, IsNotSeenInTheExamples) {
  for (const Example &example : examples()) {
    const Visit visit({}, example.text);
    EXPECT_EQ(visit.said(), "") << example.name;
    EXPECT_EQ(visit.mended(), example.text);
  }
}

} // namespace
} // namespace typein::listing::doctor
