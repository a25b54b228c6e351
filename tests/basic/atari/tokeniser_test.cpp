#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "basic/dialects/atari/tokeniser.hpp"

namespace typein::atari {
namespace {

// A program being typed in.
struct Editor {
  Dialect dialect;
  std::vector<Name> names = {};

  Line enter(std::string_view text) { return tokenise(Bytes(text.begin(), text.end()), dialect, names); }

  std::string listed(std::string_view text, int *depth = nullptr) {
    const Line line = enter(text);
    const Bytes spelled = spell_out(line.bytes, dialect, names, depth);
    return {spelled.begin(), spelled.end()};
  }

  std::string fault(std::string_view text) {
    const Line line = enter(text);
    return line.fault ? std::to_string(line.fault->position) + ' ' + line.fault->message : "none";
  }

  std::optional<Error> error(std::string_view text) try {
    enter(text);
    return std::nullopt;
  } catch (const Failed &failed) {
    return failed.error;
  }
};

TEST(AtariTokeniser, StoresALineAsMemoryHasIt) {
  Editor editor{Dialect::Atari};
  EXPECT_EQ(editor.enter("10 A(1)=-B:?\"X").bytes,
            (Bytes{10, 0,    25,   19, 0x36, 0x80, 0x38, 0x0E, 0x40, 1, 0, 0, 0, 0, 0x2C, 0x2D, 0x36, 0x81, 0x14, //
                   25, 0x28, 0x0F, 1,  'X',  0x16}));
  ASSERT_EQ(editor.names.size(), 2U);
  EXPECT_EQ(editor.names[0].text, (Bytes{'A', '(' + 128}));
  EXPECT_EQ(editor.names[0].kind, Kind::Array);
  EXPECT_TRUE(editor.enter("10 ").bytes.empty());
  EXPECT_EQ(editor.enter("RUN").number, direct_line);
}

TEST(AtariTokeniser, TakesTheFirstKeywordThatFits) {
  Editor atari{Dialect::Atari};
  EXPECT_EQ(atari.listed("1F.J=0TO9STEP2:N.J:G.5:.HI:THERE"), "1 FOR J=0 TO 9 STEP 2:NEXT J:GOTO 5:REM HI:THERE");
  EXPECT_EQ(atari.listed("2LETTER=4:DONE=NOTE"), "2 LET TER=4:DONE= NOT E");
  Editor turbo{Dialect::Turbo};
  EXPECT_EQ(turbo.listed("3if a_b:?$ff&%1;\"a\"\"b\":el.:end:end."), "3 IF A_B:? $FF&%1;\"a\"\"b\":ELSE :END :ENDIF ");
  EXPECT_EQ(turbo.fault("4 DONE=1"), "4 a name that starts with DO needs LET before it");
}

TEST(AtariTokeniser, KeepsAFaultyLineAndForgetsItsVariables) {
  Editor editor{Dialect::Atari};
  EXPECT_EQ(editor.listed("10 X=1:A=2B"), "10 ERROR-   X=1:A=2\xC2");
  EXPECT_EQ(editor.listed("20 POKE 1"), "20 ERROR-   POKE 1\xA0");
  EXPECT_TRUE(editor.names.empty());
  EXPECT_EQ(editor.fault("1 X=SIN(1"), "9 expected a closing bracket");
  EXPECT_EQ(editor.fault("1 ON A GOS.1"), "7 expected GOTO or GOSUB");
  EXPECT_EQ(editor.fault("1 A$=1"), "5 expected a string");
  EXPECT_EQ(editor.fault("1 ?--A"), "4 expected a number");
  EXPECT_EQ(editor.fault("1 ?--1"), "none");
  EXPECT_EQ(editor.fault("1 ?NOTA$(NOTA$("), "15 expected a number");
}

TEST(AtariTokeniser, LabelsAreNamesOfTheirOwn) {
  Editor editor{Dialect::Turbo};
  EXPECT_EQ(editor.listed("1 PROC P:P=1:ON P GO#P"), "1 PROC P:P=1:ON P GO# P");
  EXPECT_EQ(editor.names.size(), 2U);
  EXPECT_NE(editor.fault("2 ?:PROC Q"), "none");
}

TEST(AtariTokeniser, Limits) {
  for (const auto &[dialect, most] : {std::pair{Dialect::Atari, 128}, std::pair{Dialect::Turbo, 256}}) {
    Editor editor{dialect};
    for (int each = 1; each <= most; ++each) {
      const std::string line = "1 NEXT V" + std::to_string(each);
      ASSERT_EQ(editor.listed(line), line);
    }
    EXPECT_EQ(editor.error("1 NEXT W"), Error::TooManyVariables);
    EXPECT_EQ(editor.error("1 ." + std::string(249, 'X')), std::nullopt);
    EXPECT_EQ(editor.error("1 ." + std::string(250, 'X')), Error::LineTooLong);
    EXPECT_EQ(editor.error("1 ?" + std::string(64, '(')), Error::LineTooLong);
    EXPECT_EQ(editor.fault("32768 END"), "0 line numbers go up to 32767");
  }
}

TEST(AtariTokeniser, TurboIndentsItsListing) {
  Editor editor{Dialect::Turbo};
  int depth = 0;
  std::string listing;
  for (const auto *const line : {"1DO", "2IF A THEN 1", "3IF A", "4--", "5EL.", "6END.", "7LOOP"})
    listing += editor.listed(line, &depth) + '|';
  EXPECT_EQ(listing, "1 DO |2   IF A THEN 1|3   IF A|4     " + std::string(30, '-') + "|5   ELSE |6   ENDIF |7 LOOP |");
}

RC_GTEST_PROP(AtariTokeniser, AnyTextGivesALineOfItsOwnLength, (bool turbo)) {
  const auto words = rc::gen::element<std::string>("?", "A", "A$", "(", ")", ",", ":", "NOT", "1", "=", "IF", "THEN",
                                                   "\"", "$", ".", " ", "-", "LEN(", "\x9B", "\x1B", "\xFF");
  std::string text = "1 ";
  for (const std::string &word : *rc::gen::resize(12, rc::gen::container<std::vector<std::string>>(words)))
    text += word;
  Editor editor{turbo ? Dialect::Turbo : Dialect::Atari};
  RC_PRE(!editor.error(text));
  const Line line = editor.enter(text);
  RC_PRE(!line.bytes.empty());
  RC_ASSERT(line.bytes[2] == line.bytes.size());
}

RC_GTEST_PROP(AtariTokeniser, AnyBytesCanBeListed, (const Bytes &line, bool turbo)) {
  int depth = 0;
  const Bytes text = spell_out(line, turbo ? Dialect::Turbo : Dialect::Atari, {}, &depth);
  RC_ASSERT(text.size() <= line.size() * 32);
}

} // namespace
} // namespace typein::atari
