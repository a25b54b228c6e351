#include <algorithm>
#include <fstream>
#include <set>

#include <gtest/gtest.h>

#include "cli/commands/commands.hpp"
#include "cli/shell.hpp"
#include "core/characters.hpp"
#include "core/contains.hpp"
#include "core/unicode.hpp"
#include "web/runtime.hpp"

// The manual, held against the program and the tree. docs/contributing.md gives the rules.
namespace typein::cli {
namespace {

namespace fs = std::filesystem;
using Lines = std::vector<std::string>;

#ifdef NDEBUG
constexpr bool is_optimised = true;
#else
constexpr bool is_optimised = false; // Too slow for the long jobs whose figures the pages show.
#endif

const fs::path source = TYPEIN_SOURCE;

struct Block {
  std::string language;
  std::string file;
  Lines lines{};
};

struct Page {
  std::string prose;
  std::vector<Block> blocks;
};

Page read_page(const fs::path &path) {
  Page page;
  std::ifstream file(source / path);
  bool is_in_block = false;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("```")) {
      const std::size_t space = std::min(line.find(' '), line.size());
      is_in_block = !is_in_block;
      if (is_in_block)
        page.blocks.push_back({line.substr(3, space - 3), line.substr(std::min(space + 1, line.size()))});
    } else if (is_in_block) {
      page.blocks.back().lines.push_back(line);
    } else {
      page.prose += line + '\n';
    }
  }
  return page;
}

bool has_commands(const Block &block) {
  return !block.lines.empty() && (block.lines.front().starts_with("typein ") || block.lines.front().starts_with("$ "));
}

Lines all_pages() {
  Lines pages{"README.md", "CHANGELOG.md", "tests/conformance/README.md"};
  for (const fs::path &file : fs::directory_iterator(source / "docs"))
    if (file.extension() == ".md") pages.push_back(file.lexically_relative(source));
  std::ranges::sort(pages);
  return pages;
}

Lines pages_with_commands() {
  Lines pages = all_pages();
  std::erase_if(pages, [](const std::string &page) {
    return std::ranges::none_of(read_page(page).blocks, [](const Block &block) {
      return block.language == "sh" || block.language == "console" || has_commands(block);
    });
  });
  return pages;
}

// Each piece of the text that follows `opening`, up to the first character that is one of `closings`.
Lines pieces_of(const std::string &text, std::string_view opening, const char *closings) {
  Lines pieces;
  for (std::size_t at = 0; (at = text.find(opening, at)) != std::string::npos;) {
    at += opening.size();
    pieces.push_back(text.substr(at, text.find_first_of(closings, at) - at));
  }
  return pieces;
}

std::set<std::string> anchors_of(const Page &page) {
  std::set<std::string> anchors;
  for (std::string heading : pieces_of(page.prose, "## ", "\n")) {
    std::ranges::replace(heading, ' ', '-');
    std::erase_if(heading, [](unsigned char letter) { return !is_alphanumeric(letter) && letter != '-'; });
    anchors.insert(lower_case(heading));
  }
  return anchors;
}

std::vector<Command> all_commands() {
  std::vector commands{typein_command()};
  for (std::size_t next = 0; next < commands.size(); ++next)
    for (const Command &below : std::vector(commands[next].commands)) commands.push_back(below);
  return commands;
}

// In `shown`, three dots stand for any text, as does a line of them.
bool fits(std::string_view printed, std::string_view shown) {
  const std::size_t gap = shown.find("...");
  if (gap == std::string_view::npos) return printed == shown;
  if (!printed.starts_with(shown.substr(0, gap))) return false;
  const std::string_view rest = shown.substr(gap + (shown.substr(gap).starts_with("...\n") ? 4 : 3));
  for (std::size_t from = gap; from <= printed.size(); ++from)
    if (fits(printed.substr(from), rest)) return true;
  return false;
}

bool builds_or_installs(std::string_view line) {
  const bool is_a_script = line.starts_with("scripts/") && !line.starts_with("scripts/run");
  return is_a_script || line.starts_with("cmake ") || line.starts_with("sudo ") || contains(line, "build/");
}

class Manual : public testing::Shell, public ::testing::WithParamInterface<std::string> {
public:
  void SetUp() override {
    fs::copy(source / "tests/cli/samples/manual", home.path(), fs::copy_options::recursive);
    ASSERT_EQ(run(fmt::format("./prepare.sh '{}'", source.native())).status, 0);
  }

  [[nodiscard]] testing::Reply type(const std::string &line, bool in_full = false) const {
    home.write("line.sh", line);
    return run(fmt::format("PATH=$HOME/bin:$PATH IN_FULL={} bash -o pipefail line.sh 2>&1", in_full ? "yes" : ""));
  }

  void expect_to_work(const std::string &line) const {
    const bool is_left_out = contains(line, " export ") && web::built_in_runtime().module.empty();
    if (line.empty() || builds_or_installs(line) || is_left_out) return;
    const testing::Reply reply = type(line);
    const bool may_find_faults = contains(line, " check ");
    EXPECT_LE(reply.status, may_find_faults ? 1 : 0) << line << '\n' << reply.out;
  }

  void expect_transcript(const Lines &lines) const {
    for (auto line = lines.begin(); line != lines.end();) {
      const std::string command = line->substr(2);
      std::string shown;
      while (++line != lines.end() && !line->starts_with("$ ")) shown += *line + '\n';
      const testing::Reply reply = type(command, is_optimised);
      EXPECT_TRUE(is_optimised ? fits(reply.out, shown) : reply.status <= 1) << command << '\n' << reply;
    }
  }
};

TEST_P(Manual, ShowsCommandsThatWork) {
  const std::vector<Block> blocks = read_page(GetParam()).blocks;
  for (const Block &block : blocks) {
    std::string text;
    for (const std::string &line : block.lines) text += line + '\n';
    if (!block.file.empty()) home.write(block.file, text);
    EXPECT_FALSE(block.language.empty() && has_commands(block)) << "mark this block as sh or console:\n" << text;
  }
  for (const Block &block : blocks) {
    if (block.language == "console") expect_transcript(block.lines);
    if (block.language != "sh") continue;
    for (const std::string &line : block.lines) expect_to_work(line);
  }
}

INSTANTIATE_TEST_SUITE_P(Page, Manual, ::testing::ValuesIn(pages_with_commands()), [](const auto &page) {
  std::string name = fs::path(page.param).replace_extension();
  std::ranges::replace_if(
      name, [](unsigned char letter) { return !is_alphanumeric(letter); }, '_');
  return name;
});

using HelpExamples = Manual;

TEST_F(HelpExamples, Work) {
  home.write("mine.level", "sightlines 1\n@$X\n");
  for (const Command &command : all_commands()) expect_to_work(command.example);
}

TEST(Pages, LinkToWhatExistsAndAreAllLinkedFromTheReadme) {
  const std::string readme = read_page("README.md").prose;
  for (const fs::path page : all_pages()) {
    EXPECT_TRUE(page == "README.md" || contains(readme, "](" + page.native())) << page;
    for (const std::string &link : pieces_of(read_page(page).prose, "](", ")")) {
      if (link.starts_with("https://")) continue;
      const std::size_t hash = link.find('#');
      const fs::path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
      EXPECT_TRUE(fs::exists(source / target)) << page << ": " << link;
      if (hash == std::string::npos) continue;
      EXPECT_TRUE(anchors_of(read_page(target)).contains(link.substr(hash + 1))) << page << ": " << link;
    }
  }
}

TEST(Pages, NameOnlyFilesThatExist) {
  for (const std::string &page : all_pages())
    for (const std::string folder : {"src/", "tests/", "scripts/", "examples/", "benchmarks/", "cmake/", "docs/"})
      for (const std::string &path : pieces_of(read_page(page).prose, '`' + folder, "` ")) {
        const bool is_pattern = contains(path, "NAME") || contains(path, "TARGET");
        EXPECT_TRUE(is_pattern || fs::exists(source / folder / path)) << page << ": " << folder << path;
      }
}

TEST(Pages, NameEveryOptionAndNoOther) {
  std::set<std::string> options;
  for (const Command &command : all_commands())
    for (const Argument &argument : command.arguments)
      if (!argument.is_operand()) options.insert(argument.long_name());
  std::set<std::string> named;
  for (const std::string &page : all_pages())
    for (const std::string &word : pieces_of(read_page(page).prose, "`--", "`= \n")) named.insert("--" + word);
  for (const std::string &option : options) EXPECT_TRUE(named.contains(option)) << option << " is on no page";
  options.insert({"--help", "--benchmark_filter"});
  for (const std::string &option : named) EXPECT_TRUE(options.contains(option)) << option << " is no option";
}

} // namespace
} // namespace typein::cli
