#include <set>
#include <string>

#include <gtest/gtest.h>

#include "hardware/font.hpp"

namespace typein {
namespace {

std::u32string all_characters() {
  std::u32string characters = U"£©↑";
  for (char32_t c = U' '; c <= U'~'; ++c) characters += c;
  return characters;
}

TEST(Font, NoGlyphEqualsAnotherOrItsInverse) {
  std::set<Glyph> seen;
  for (const char32_t character : all_characters()) {
    Glyph glyph = glyph_of(character);
    EXPECT_TRUE(seen.insert(glyph).second) << int{low_byte(character)};
    for (Byte &row : glyph) row = low_byte(~row);
    EXPECT_TRUE(seen.insert(glyph).second) << int{low_byte(character)};
  }
}

TEST(Font, LeavesTheTopRowAndBothSidesBlankExceptThatUnderscoresJoin) {
  for (const char32_t character : all_characters()) {
    const Glyph glyph = glyph_of(character);
    EXPECT_EQ(glyph.front(), 0);
    for (const Byte row : glyph) EXPECT_EQ(row & 0x81, character == U'_' && row != 0 ? 0x81 : 0);
  }
}

TEST(Font, HasTheLeftmostPixelInBit7) { EXPECT_EQ(glyph_of(U'L'), (Glyph{0, 0x40, 0x40, 0x40, 0x40, 0x42, 0x7E, 0})); }

TEST(Font, IsBlankForAnythingElse) { EXPECT_EQ(glyph_of(U'é'), Glyph{}); }

} // namespace
} // namespace typein
