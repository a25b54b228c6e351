#include <gmock/gmock.h>

#include "core/file_lines.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace typein {
namespace {

using namespace std::string_view_literals;
using ::testing::ElementsAre;

TEST(Text, TrimsOnlyTheEnds) {
  EXPECT_EQ(trimmed(" a b "), "a b");
  EXPECT_EQ(trimmed("  "), "");
  EXPECT_EQ(to_utf8(trimmed_left(U"\t a ", U" \t")), "a ");
  EXPECT_EQ(to_utf8(trimmed_right(U" a ")), " a");
}

TEST(Text, SplittingKeepsEmptyParts) {
  EXPECT_THAT(split("a,,b,"sv, ','), ElementsAre("a", "", "b", ""));
  EXPECT_THAT(split(""sv, ','), ElementsAre(""));
}

TEST(Text, ChangesTheCaseOfAsciiLettersAlone) {
  EXPECT_EQ(upper_case("az{`é"), "AZ{`é");
  EXPECT_EQ(lower_case("AZ[@É"), "az[@É");
}

TEST(FileLines, CountsEachWayOfEndingALineOnce) {
  FileLines line(U"\uFEFFa\r\nb\rc\n\nd");
  EXPECT_EQ(to_utf8(line.text()), "a");
  line.advance_to(6);
  EXPECT_EQ(to_utf8(line.text()), "c");
  line.advance_to(99);
  EXPECT_EQ(line.number(), 5);
  EXPECT_FALSE(line.advance());
}

} // namespace
} // namespace typein
