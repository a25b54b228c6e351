#include "listing/conversion/tenliner.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/text.hpp"
#include "listing/conversion/syntax.hpp"
#include "listing/reader.hpp"

namespace typein::listing::conversion {
namespace {

constexpr std::size_t most_lines = 10;

struct Category {
  std::string_view name;
  std::size_t width;
  bool needs_built_in;
};

constexpr std::array categories{Category{"PUR-80", 80, true}, Category{"PUR-120", 120, false},
                                Category{"EXTREM-256", 256, false}};

std::vector<std::string> obstacles_to(const Category &category, const TenlinerVerdict &verdict,
                                      const Document &document) {
  const Syntax &syntax = document.machine->syntax();
  std::vector<std::string> obstacles;
  if (verdict.lines > most_lines) obstacles.push_back(fmt::format("it has {} lines", verdict.lines));
  if (verdict.longest > category.width)
    obstacles.push_back(fmt::format("line {} is over {} characters by {}", verdict.longest_line, category.width,
                                    verdict.longest - category.width));
  if (category.needs_built_in && !syntax.facts().is_built_in)
    obstacles.push_back(fmt::format("{} takes only a built-in BASIC", category.name));
  const auto caller = std::ranges::find_if(document.lines, [&syntax](const Line &line) {
    return std::ranges::any_of(syntax.split(line.tokens), &Statement::calls_machine_code);
  });
  if (caller != document.lines.end()) obstacles.push_back(fmt::format("line {} calls machine code", caller->number));
  return obstacles;
}

} // namespace

std::string TenlinerVerdict::summary() const {
  if (category.empty()) return fmt::format("not a ten-liner: {}", fmt::join(obstacles, "; "));
  return fmt::format("a ten-liner for {}, with {} to spare on its longest line ({}) and {} in all", category,
                     counted(static_cast<std::int64_t>(spare), "character"), longest_line, spare_in_all);
}

TenlinerVerdict judge_tenliner(const Document &document) {
  const auto shorten = document.machine->syntax().shortener(document);
  TenlinerVerdict verdict{.lines = document.lines.size()};
  std::size_t total = 0;
  for (const Line &line : document.lines) {
    const std::size_t keys = shorten(line).keys;
    total += keys;
    if (keys <= verdict.longest) continue;
    verdict.longest = keys;
    verdict.longest_line = line.number;
  }
  for (const Category &category : categories) {
    verdict.obstacles = obstacles_to(category, verdict, document);
    if (!verdict.obstacles.empty()) continue;
    verdict.category = category.name;
    verdict.spare = category.width - verdict.longest;
    verdict.spare_in_all = category.width * most_lines - total;
    break;
  }
  return verdict;
}

} // namespace typein::listing::conversion
