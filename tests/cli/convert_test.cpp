#include <gmock/gmock.h>

#include "cli/shell.hpp"

namespace typein::cli {
namespace {

using ::testing::HasSubstr;

class Convert : public testing::Shell {
public:
  // Fails the test unless every command succeeds.
  [[nodiscard]] std::string output_of(const std::string &commands) const {
    const testing::Reply reply = run("set -e; " + commands);
    EXPECT_EQ(reply.status, 0) << reply;
    return reply.out;
  }
};

TEST_F(Convert, GoesToEachKindOfFileAndBack) {
  home.write("a.txt", "10 PRINT \"HI\"\n");
  for (const std::string name : {"a.p", "a.tap", "a.tzx", "a.prg", "a.d64", "a.lst", "A.BAS"})
    EXPECT_EQ(output_of(fmt::format("typein convert a.txt -o {0} $(test {0} = A.BAS && echo --machine atari); "
                                    "typein convert {0} -o b.txt; mkdir -p again; typein convert b.txt -o again/{0}; "
                                    "cmp {0} again/{0}; typein convert - --bare <{0}",
                                    name)),
              "10 PRINT \"HI\"\n");
}

TEST_F(Convert, WritesNothingIfItRefuses) {
  home.write("a.bas", "10 GO TO a\n");
  home.write("b.bas", "precious");
  const auto reply = run("typein convert a.bas --renumber -o b.bas");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.err, HasSubstr("a.bas: line 10 has a computed jump"));
  EXPECT_EQ(home.read("b.bas"), "precious");
}

TEST_F(Convert, WritesOverItsInputOnlyIfNothingIsLost) {
  home.write("a.bas", "# Mine\n1 BORDER 1\n");
  EXPECT_EQ(output_of("typein convert a.bas --renumber -o a.bas; cat a.bas"), "# Mine\n10 BORDER 1\n");
  for (const std::string text : {"@a: border 1: go to @a\n", "Here is my game.\n\n1 BORDER 1\n", "1 GRAPHICS 0\n"}) {
    home.write("a.bas", text);
    EXPECT_EQ(run("typein convert a.bas -o a.bas").status, 2);
    EXPECT_EQ(home.read("a.bas"), text);
  }
}

TEST_F(Convert, RefusesBadUsage) {
  home.write("a.bas", "10 CLS\n");
  for (const char *const arguments : {"a.bas --expand --pack 80", "a.bas --to wav", "a.bas --pack 0", "none.bas"})
    EXPECT_EQ(run(fmt::format("typein convert {}", arguments)).status, 2) << arguments;
}

TEST_F(Convert, IncludesFilesOnlyFromTheFolderThatIsGiven) {
  home.write("secret", "SECRET");
  home.write("work/part", "PART");
  home.write("work/a.txt", "$incbin a$, \"part\"\n? @a$\n");
  home.write("work/b.txt", "$incbin a$, \"../secret\"\n? @a$\n");
  EXPECT_THAT(output_of("typein convert work/a.txt --disk work; typein run work/a.txt --disk work"),
              ::testing::ContainsRegex("\\? \"PART\".*  PART"));
  EXPECT_THAT(output_of("typein convert - --disk work <work/a.txt; typein run - --disk work <work/a.txt"),
              ::testing::ContainsRegex("\\? \"PART\".*  PART"));
  EXPECT_THAT(run("typein convert work/a.txt").err, HasSubstr("--disk"));
  EXPECT_THAT(run("typein convert work/b.txt --disk work").err, HasSubstr("there is no file"));
}

TEST_F(Convert, LeavesARewrittenSourceToItsAuthorToMend) {
  const std::string source = "$define N=5\nprinted=@N\n? chr$(65\n";
  home.write("a.txt", source);
  const auto reply = run("typein check a.txt --fix --in-place");
  EXPECT_THAT(reply.out, HasSubstr("perhaps: 1 ? chr$(65)"));
  EXPECT_EQ(home.read("a.txt"), source);
}

TEST_F(Convert, PacksAProgramIntoATenLiner) {
  std::string listing;
  for (int line = 1; line <= 60; ++line) listing += fmt::format("{} POKE 53280,{}\n", line, line);
  home.write("a.bas", listing);
  const auto reply = run("typein check --tenliner a.bas");
  EXPECT_EQ(reply.status, 1);
  EXPECT_THAT(reply.out, HasSubstr("not a ten-liner: it has 60 lines"));
  EXPECT_THAT(output_of("typein convert a.bas --pack 80 | typein check --tenliner -"),
              HasSubstr("a ten-liner for PUR-80"));
}

TEST_F(Convert, MakesADiskThatCc1541FindsValid) {
  std::string listing;
  for (int line = 1; line <= 400; ++line) listing += fmt::format("{} REM {:*<70}\n", line, "");
  home.write("a.bas", listing);
  // 30,804 bytes take 122 of the 664 blocks.
  EXPECT_THAT(output_of("typein convert a.bas -o game.d64; cc1541 -V game.d64"),
              ::testing::ContainsRegex("122 +\"game\" +prg.*542 blocks free"));
}

// Its numbers are whole or exact, as zmakebas rounds others unlike the ROM.
constexpr std::string_view for_zmakebas = R"(# A comment
@begun:
border 1: paper 7: randomize: dim a$(3,10): let the total = bin 101 + 1e3 
@loop.1: for i=1 to 10 step 2: print at i,0; ink 2;"\a\U\*`\\\@\::\.'\{16}\{4}";tab 5;chr$ 65: next i
if inkey$<>"" and not the total>=65536 then go sub @sub: goto @loop.1
restore @rows: read a$(1)(2 to ): plot 1,2: draw 3,4,pi: circle 9,9,\
 sqr 4: go to @begun
@sub: poke usr "a",peek 23672: beep 1,-2: return : rem  it's "done
@rows: data "x""y",val "1+2"
)";

TEST_F(Convert, MakesTheTapeThatZmakebasDoes) {
  home.write("a.bas", for_zmakebas);
  EXPECT_EQ(output_of("zmakebas -l -a 12 -n game -o theirs.tap a.bas; typein convert a.bas --start 12 -o game.tap; "
                      "cmp theirs.tap game.tap"),
            "");
}

TEST_F(Convert, ListsATapeAsListbasicDoesAndSoThatZmakebasReadsIt) {
  std::string source(for_zmakebas);
  home.write("codes.bas", source);
  home.write("plain.bas", source.erase(source.find("\\{16}"), 9)); // listbasic leaves out colour codes.
  const std::string ours = output_of("zmakebas -l -o a.tap plain.bas; typein convert a.tap --bare");
  EXPECT_EQ(ours, output_of("listbasic a.tap | sed 's/^ *//; s/ *$//'"));
  EXPECT_EQ(output_of("zmakebas -l -o a.tap codes.bas; typein convert a.tap | zmakebas -o b.tap; cmp a.tap b.tap"), "");
}

} // namespace
} // namespace typein::cli
