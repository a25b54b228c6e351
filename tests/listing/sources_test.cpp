// Sources with labels and no line numbers.

#include "listing/atari/source/directives.hpp"
#include "listing/conversion.hpp"

namespace typein::listing::conversion {
namespace {

using ::testing::HasSubstr;

TEST(Labels, MayHoldPunctuationAndStandInStrings) {
  EXPECT_EQ(
      converted("@a-b: go to @a-b: go sub @a+1\n@a:\nprint \"@a \\@a @c\": rem @a\n", "spectrum", {.is_bare = true}),
      "10 GO TO 10: GO SUB 12+1\n12 PRINT \"12 @a @c\": REM @a\n");
}

TEST(Labels, GoWithNumbersAndSteps) {
  EXPECT_EQ(converted("restore @d\n9000+5 @d: data 1\ndata 2\n", "spectrum", {.is_bare = true}),
            "10 RESTORE 9000\n9000 DATA 1\n9005 DATA 2\n");
  EXPECT_THAT(complaint_about("@a: cls\ncls\n11 go to @a\n"), HasSubstr("line 11 needs a number of 13 or more"));
}

TEST(Labels, MustBeDefined) { EXPECT_EQ(complaint_about("@a: go to @ab\n"), "the label @ab is not defined"); }

TEST(Labels, InProseAreNotLabels) {
  EXPECT_EQ(converted("@alice: try this\n\n10 CLS\n", "spectrum", {.is_bare = true}), "10 CLS\n");
}

TEST(TbxlSource, TakesDefinitions) {
  EXPECT_EQ(
      printed_by("turbo", "$ options +optimize\n$define Hi$ = \"a:b\"\n$define N=$10\n? @Hi$;@n+1;\"@N\"\n? \".\"\n"),
      "a:b17@N");
  EXPECT_EQ(as_text("$define A=1\r? @A\r"), as_text("$define A=1\n? @A\n"));
  EXPECT_EQ(complaint_about("$define A=1\n? @B\n"), "line 2: no $define above gives @B a value");
  EXPECT_EQ(complaint_about("$define A=1\n$define A=2\n"), "line 2: @A is defined twice");
  EXPECT_THAT(complaint_about("$define A=1\n$include \"x\"\n"), HasSubstr("line 2: the directives are"));
}

TEST(TbxlSource, CannotGrowWithoutBound) {
  EXPECT_THAT(complaint_about("$define A$=\"" + repeated("x", 30'000) + "\"\n" + repeated("?@A$\n", 100)),
              HasSubstr("far too big"));
}

TEST(TbxlSource, TakesNamesThatStartLikeKeywords) {
  EXPECT_EQ(
      printed_by(
          "turbo",
          "' Names\nprinted=1:done = 2:remain=3:timer=4\nFORI=1TO1:IFI=1THEN? printed;done;remain;timer\n? \".\"\n"),
      "1234");
}

TEST(TbxlSource, PassesArgumentsAndKeepsLocalsApart) {
  constexpr std::string_view source = "d=3\nexec Show, d+len(\"a,b\"), \"Hi\" : ? d\n? \".\" : end\n"
                                      "proc Show, a, b$(9); d\n  d=a+1 : ? d;b$\nendproc\n";
  EXPECT_EQ(printed_by("turbo", source), "7Hi\n3");
  EXPECT_THAT(complaint_about("exec P, 1, 2\nproc P, a\nendproc\n"), HasSubstr("2 arguments, and its PROC takes 1"));
}

TEST(TbxlSource, PrintsAStringOfSeveralLines) {
  EXPECT_EQ(printed_by("turbo", "' Rows\nprint [\"a\nb{eol}.\"]\n"), "a\nb");
  EXPECT_THAT(said_of(read("' Rows\na$=[\"a\nb\"]\n")), HasSubstr("error"));
}

std::string included(std::string_view source) {
  testing::MemoryDisk disk;
  disk.files = {{"a.bin", {'A', '\\', '"', 'B'}}, {"big.bin", Bytes(251)}};
  try {
    const Bytes text = xl::with_files_included({source.begin(), source.end()}, disk);
    return {text.begin(), text.end()};
  } catch (const BadFile &fault) {
    return fault.what();
  }
}

TEST(TbxlSource, IncludesFilesOnlyFromTheDisk) {
  constexpr std::string_view source =
      "$incbin a$, \"a.bin\"\r\n$incdata \"a.bin\", 3, $1\ndim b$(1):read b$:? @a$;b$:? \".\"\n";
  EXPECT_EQ(printed_by("turbo", included(source)), "A\\\"BB");
  EXPECT_THAT(complaint_about(source), HasSubstr("line 1: this includes a file"));
  EXPECT_EQ(included("\n$incdata \"none\"\n"), "line 2: there is no file disk/none");
  EXPECT_EQ(included("$incdata \"a.bin\",2,3\n"), "line 1: the file has only 4 bytes");
  EXPECT_THAT(included("$incdata \"big.bin\"\n"), HasSubstr("a line can hold 250"));
}

} // namespace
} // namespace typein::listing::conversion
