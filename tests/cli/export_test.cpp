#include <gmock/gmock.h>

#include "cli/shell.hpp"
#include "web/page.hpp"

// What the pages then do is tested in a browser, from tests/web.
namespace typein::cli {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class Export : public testing::Shell {
public:
  void SetUp() override {
    home.write("a.bas", "10 PRINT CHR$(205.5+RND(1));:GOTO 10\n");
    if (!web::built_in_runtime().module.empty()) return;
    ASSERT_THAT(run("typein export a.bas -o a.html"), FieldsAre(2, "", HasSubstr("needs Emscripten")));
    GTEST_SKIP() << "this build has no export";
  }
};

TEST_F(Export, WritesOneSmallPageOfEachKind) {
  home.write("mine.level", "sightlines 1\n@$X\n");
  for (const std::string what :
       {"a.bas", "- <a.bas", "floe", "minotaur", "mine.level", "maze", "arena", "--playground"}) {
    EXPECT_EQ(run("typein export -o a.html " + what).status, 0) << what;
    EXPECT_THAT(home.read("a.html"), ::testing::StartsWith("<!doctype html>")) << what;
    EXPECT_LT(home.read("a.html").size(), 1'500'000U) << what;
  }
  EXPECT_THAT(home.files(), ElementsAre("a.bas", "a.html", "mine.level"));
}

TEST_F(Export, ShowsTheListingOfAProgramFileOrOfAnyEncoding) {
  home.write("b.bas", "10 PRINT \"\xA3\"\r\n");
  EXPECT_THAT(run("typein convert a.bas -o a.prg && typein export a.prg -o -").out, HasSubstr("205.5+"));
  EXPECT_THAT(run("typein export b.bas -o -").out, HasSubstr("10 PRINT \"£\""));
}

TEST_F(Export, CarriesOnlyTheFolderThatItIsGivenAndSaysSo) {
  home.write("data/level1", "x");
  home.write("data/old.html", "x");
  EXPECT_THAT(run("typein export a.bas -o a.html").err, Not(HasSubstr("carries")));
  EXPECT_THAT(run("typein export a.bas --machine c64 --disk data -o a.html"),
              FieldsAre(0, "", "typein: the page carries level1\n"));
}

TEST_F(Export, WritesNothingThatWouldNotWork) {
  home.write("bad.bas", "10 PRNT 1\n");
  home.write("huge/file", std::string(web::max_page_size + 1, 'x'));
  home.write("large/file", std::string(web::max_page_size / 2, 'x'));
  EXPECT_THAT(run("typein export bad.bas --machine zx81 -o a.html"), FieldsAre(1, "", HasSubstr("bad.bas:1:")));
  for (const auto &[arguments, message] : {std::pair{"a.bas", "--output"},
                                           {"-o a.html", "either a FILE or --playground"},
                                           {"a.bas --playground -o a.html", "either a FILE or --playground"},
                                           {"--playground --seed 1 -o a.html", "takes only"},
                                           {"a.bas -o a.bas", "would overwrite"},
                                           {"a.bas bad.bas -o a.html", "one listing"},
                                           {"a.bas --disk nowhere -o a.html", "not a folder"},
                                           {"a.bas --disk huge -o a.html", "limit of 1.5 MB"},
                                           {"a.bas --disk large -o a.html", "limit of 1.5 MB"},
                                           {"minotar -o a.html", "typein export minotaur"}})
    EXPECT_THAT(run(std::string("typein export ") + arguments), FieldsAre(2, "", HasSubstr(message))) << arguments;
  EXPECT_FALSE(home.files().contains("a.html"));
}

} // namespace
} // namespace typein::cli
