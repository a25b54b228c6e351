#include <sstream>

#include <gtest/gtest.h>

#include "cli/commands/commands.hpp"
#include "cli/completion.hpp"
#include "cli/man_page.hpp"
#include "cli/shell.hpp"

namespace typein::cli {
namespace {

using Help = testing::Shell;

::testing::AssertionResult has(const std::string &text, const std::string &part) {
  return ::testing::AssertionResult(text.find(part) != std::string::npos) << "no '" << part << "' in:\n" << text;
}

void for_each_command(const Command &command, const std::string &path, const auto &visit) {
  visit(command, path);
  for (const Command &below : command.commands) for_each_command(below, path + ' ' + below.name, visit);
}

// Without their help.
std::string offers(const std::vector<const char *> &words) {
  std::istringstream lines(completions(typein_command(), words));
  std::string all;
  for (std::string line; std::getline(lines, line);) all += (all.empty() ? "" : " ") + line.substr(0, line.find('\t'));
  return all;
}

TEST_F(Help, OfEveryCommandEndsWithAnExampleOfIt) {
  for_each_command(typein_command(), "typein", [this](const Command &, const std::string &path) {
    EXPECT_TRUE(has(run(path + " --help").out, "\nExample: " + path + ' '));
  });
}

TEST_F(Help, IsAlsoACommandUnlessAFileHasItsName) {
  EXPECT_TRUE(has(run("typein help").out, "Usage: typein ["));
  EXPECT_TRUE(has(run("typein help arena fight").out, "Usage: typein arena fight ["));
  home.write("help", "10 PRINT 6*7\n");
  EXPECT_TRUE(has(run("typein help").out, "42"));
}

TEST_F(Help, SuggestsWhatAMistypedWordMeant) {
  home.write("a.bas", "10 PRINT 1\n");
  for (const auto &[typed, meant] : {
           std::pair{"chek a.bas --fix", "typein check"},
           {"arena fihgt sentry sentry", "typein arena fight"},
           {"tournament .", "typein arena tournament"},
           {"hlep", "typein --help"},
           {"c64", "typein basic c64"},
           {"play minotor --demo", "typein play minotaur"},
           {"run minotaur", "typein play minotaur"},
           {"play floe", "typein run floe"},
           {"run highrise", "typein run high-rise"},
           {"pearl-driver", "typein run pearl-diver"},
           {"--sped 2 a.bas", "--speed"},
           {"run --hedless", "--headless"},
           {"run a.bas -machine c64", "--machine"},
           {"check a.bas --inplace=yes", "--in-place"},
           {"a.bas --machine spektrum", "spectrum"},
           {"basic zx80", "zx81"},
           {"arena fight sentry bloodhund", "bloodhound"},
           {"maze --pattern diagonal", "diagonals"},
           {"maze --ink gray", "grey"},
           {"convert a.bas --to txt", "text"},
       }) {
    const testing::Reply reply = run(std::string("typein ") + typed);
    EXPECT_EQ(reply.status, 2) << typed;
    EXPECT_TRUE(has(reply.err, fmt::format("; did you mean '{}'", meant))) << typed;
  }
}

TEST(Suggestion, IsTheNearestNameOrPartOfOne) {
  const Names names{"spectrum", "atari", "tap", "tzx", "speed", "seed"};
  EXPECT_EQ(suggestion("SPECTURM", names), "; did you mean 'spectrum'?");
  EXPECT_EQ(suggestion("spec", names), "; did you mean 'spectrum'?");
  EXPECT_EQ(suggestion("atari800xl", names), "; did you mean 'atari'?");
  EXPECT_EQ(suggestion("tax", names), "; did you mean 'tap' or 'tzx'?");
  EXPECT_EQ(suggestion("speeds", names), "; did you mean 'speed'?");
  for (const char *word : {"vic20", "t", "", "-"}) EXPECT_EQ(suggestion(word, names, "; no"), "; no") << word;
}

TEST(Suggestion, GivesThreeAtMostAndEachWordOnce) {
  EXPECT_EQ(suggestion("bat", {"run cat", "show cat", "hat", "mat", "rat"}),
            "; did you mean 'run cat', 'hat' or 'mat'?");
}

TEST(Completion, OffersWhatMayComeNext) {
  EXPECT_EQ(offers({"c"}), "check convert <files>");
  EXPECT_EQ(offers({"play", ""}), "alpha minotaur sightlines");
  EXPECT_EQ(offers({"--seed", "1", "run", "fl"}), "floe <files>");
  EXPECT_EQ(offers({"run", "floe", "fl"}), "");
  EXPECT_EQ(offers({"run", "-", "--se"}), "--seconds --seed");
  EXPECT_EQ(offers({"a.bas", "c"}), "");
  EXPECT_EQ(offers({"a.bas", "--machine", "z"}), "zx81");
  EXPECT_EQ(offers({"a.bas", "--seed", ""}), "");
  EXPECT_EQ(offers({"convert", "a.bas", "-o", ""}), "<files>");
  EXPECT_EQ(offers({"arena", "fight", "sentry", "bl"}), "bloodhound <files>");
}

TEST(ManPage, HasEveryCommandAndTellsEachOptionOnce) {
  const std::string page = man_page(typein_command());
  std::string plain = page;
  std::erase(plain, '\\');
  for_each_command(typein_command(), "typein", [&plain](const Command &command, const std::string &path) {
    EXPECT_TRUE(has(plain, ".SS " + path + '\n'));
    for (const Argument &argument : command.arguments) EXPECT_TRUE(has(plain, argument.name));
  });
  EXPECT_EQ(page.find("Play in this terminal"), page.rfind("Play in this terminal"));
}

TEST(ManPage, KeepsHelpFromBeingTakenForRequests) {
  EXPECT_TRUE(has(man_page({"typein", ".p files, 'as is', \\n", "typein"}), "\n\\&.p files, \\(aqas is\\(aq, \\en\n"));
}

} // namespace
} // namespace typein::cli
