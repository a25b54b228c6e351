#include <gtest/gtest.h>

#include "listing/sinclair/spelling.hpp"

namespace typein::listing {
namespace {

using sinclair::Model;

Codes codes_of(Model model, std::u32string_view text) {
  Codes codes;
  const auto line = std::get<Spelled<sinclair::Typed>>(spell(model, text));
  for (const auto &typed : line.typed) codes.push_back(typed.code);
  return codes;
}

Codes zx81(std::u32string_view text) { return codes_of(Model::Zx81, text); }
Codes spectrum(std::u32string_view text) { return codes_of(Model::Spectrum, text); }
Fault fault_in(Model model, std::u32string_view text) { return std::get<Fault>(spell(model, text)); }

TEST(Zx81Spelling, Blocks) {
  const Codes blocks{1, 2, 3, 4, 5, 6, 7, 128, 129, 130, 131, 132, 133, 134, 135};
  EXPECT_EQ(zx81(UR"(\' \ '\''\. \: \.'\:'\::\.:\:.\..\':\ :\'.\ .)"), blocks);
  EXPECT_EQ(zx81(U"▘▝▀▖▌▞▛█▟▙▄▜▐▚▗"), blocks);
}

TEST(Zx81Spelling, Greys) {
  const Codes greys{8, 9, 10, 136, 137, 138};
  EXPECT_EQ(zx81(UR"(\##\,,\~~\@@\;;\!!)"), greys);
  EXPECT_EQ(zx81(UR"(\!:\!.\!'\|:\|.\|')"), greys);
}

TEST(Zx81Spelling, InverseVideo) {
  for (const auto *const text : {U"%A% %b", U"[inv A B]", U"[A][inv space][B]", U"[A B]", U"🅰█🅱"})
    EXPECT_EQ(zx81(text), (Codes{166, 128, 167}));
  EXPECT_EQ(zx81(U"[inv space x3]"), Codes(3, 128));
  EXPECT_EQ(zx81(UR"(\0\$)"), (Codes{156, 141}));
  EXPECT_EQ(zx81(U"[inv SPACES]").size(), 6);
  EXPECT_EQ(zx81(UR"(%#%"%\::)"), (Codes{140, 139, 0}));
}

TEST(Zx81Spelling, Substitutes) {
  EXPECT_EQ(zx81(UR"(£#\\\@\"`^↑)"), (Codes{12, 12, 12, 140, 192, 192, 216, 216}));
  EXPECT_EQ(zx81(UR"(\{201}\{0xC9}\C9)"), Codes(3, 201));
}

TEST(Zx81Spelling, TheLastEscapeMayHaveLostItsSpace) {
  EXPECT_EQ(zx81(UR"(\')"), Codes{1});
  EXPECT_EQ(zx81(U"%"), Codes{128});
}

TEST(Zx81Spelling, PointsAtWhatTheMachineLacks) {
  const Fault fault = fault_in(Model::Zx81, U"%AB!");
  EXPECT_EQ(fault.position, 3);
  EXPECT_EQ(fault.message, "it has no character '!'");
  EXPECT_EQ(fault_in(Model::Zx81, U"A[inv B").position, 1);
}

TEST(Zx81Spelling, RepeatsAreBounded) {
  EXPECT_EQ(zx81(U"[inv space x768]").size(), 768);
  EXPECT_EQ(fault_in(Model::Zx81, U"[inv space x769]").position, 0);
  std::u32string line;
  for (int count = 0; count < 100; ++count) line += U"[inv space x768]";
  EXPECT_EQ(fault_in(Model::Zx81, line).message, "the line is longer than the machine's whole memory");
}

TEST(SpectrumSpelling, UserGraphics) {
  for (const auto *const text : {UR"(\a\U)", U"{A}{U}", U"ⒶⓊ", U"ⓐⓤ", UR"(\#144\{164})", UR"({90}\{0xa4})"})
    EXPECT_EQ(spectrum(text), (Codes{144, 164}));
}

TEST(SpectrumSpelling, Blocks) {
  for (const auto *const text : {UR"(\  \ '\:.\::)", U"{-8}{-1}{+1}{+8}", U"{80}▝▙█"})
    EXPECT_EQ(spectrum(text), (Codes{128, 129, 142, 143}));
}

TEST(SpectrumSpelling, ControlCodes) {
  EXPECT_EQ(spectrum(UR"(\{i2p6b1f0}\{vi}\{vn})"), (Codes{16, 2, 17, 6, 19, 1, 18, 0, 20, 1, 20, 0}));
  EXPECT_EQ(spectrum(U"{INK 2}{OVER 1}{AT 5,6}{TAB 9}"), (Codes{16, 2, 21, 1, 22, 5, 6, 23, 9, 0}));
}

TEST(SpectrumSpelling, Signs) {
  EXPECT_EQ(spectrum(UR"(©\*{(C)}£`↑\\\@)"), (Codes{127, 127, 127, 96, 96, 94, 92, 64}));
}

TEST(SpectrumSpelling, WhatIsNoEscapeStandsForItself) {
  for (const std::u32string_view text :
       {UR"(\z)", UR"(\{x})", U"{a}", U"{AT 5}", U"{ABC}", U"{", UR"(\)", U"[inv A]", U"%A"})
    EXPECT_EQ(spectrum(text), Codes(text.begin(), text.end()));
}

TEST(SpectrumSpelling, PointsAtWhatTheMachineLacks) {
  EXPECT_EQ(fault_in(Model::Spectrum, U"é").message, "it has no character 'é' (U+00E9)");
  EXPECT_EQ(fault_in(Model::Spectrum, U"\x1B").message, "it has no control character U+001B");
  EXPECT_EQ(fault_in(Model::Spectrum, UR"(\{256})").message, "a character's code goes up to 255, and this is 256");
}

TEST(Spelling, OnlyEscapesAreVerbatim) {
  const auto line = std::get<Spelled<sinclair::Typed>>(spell(Model::Spectrum, UR"("\{34}")"));
  EXPECT_EQ(line.positions, (std::vector<std::size_t>{0, 1, 6}));
  EXPECT_FALSE(line.typed[0].verbatim);
  EXPECT_TRUE(line.typed[1].verbatim);
}

} // namespace
} // namespace typein::listing
