#include "cli/maze/analysis.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"

namespace typein::cli {
namespace {

using games::maze::Census;

double ratio(std::int64_t part, std::int64_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

double in_cells(std::int64_t pixels) { return ratio(pixels, games::maze::cell_pixels); }

std::string_view crossing_of(const Census &census) {
  if (census.crosses_across) return census.crosses_down ? "both" : "across";
  return census.crosses_down ? "down" : "no";
}

} // namespace

std::string as_table(const MazeAnalysis &analysis) {
  std::string text = fmt::format("{} by {} cells, seed {}. Sizes are in cells.\n\n", analysis.size.width,
                                 analysis.size.height, analysis.seed);
  const auto add_row = [&](std::string_view heading, auto figure) {
    text += fmt::format("{:<16}", heading);
    for (const auto &[name, census] : analysis.patterns) text += fmt::format(" {:>10}", figure(census));
    text += '\n';
  };
  std::size_t bands = 0;
  text += fmt::format("{:<16}", "");
  for (const auto &[name, census] : analysis.patterns) {
    text += fmt::format(" {:>10}", name);
    bands = std::max(bands, census.by_size.size());
  }
  text += '\n';

  add_row("regions", [](const Census &census) { return census.regions; });
  for (std::size_t band = 0; band < bands; ++band)
    add_row("  up to 1" + std::string(band, '0'),
            [band](const Census &census) { return band < census.by_size.size() ? census.by_size[band] : 0; });
  add_row("  sealed in", [](const Census &census) { return census.sealed; });
  add_row("mean size", [](const Census &census) {
    return fmt::format("{:.1f}", in_cells(census.floor) * ratio(1, census.regions));
  });
  add_row("largest", [](const Census &census) { return fmt::format("{:.1f}", in_cells(census.largest)); });
  add_row("  of the floor", [](const Census &census) { return as_percent(ratio(census.largest, census.floor)); });
  add_row("closed loops", [](const Census &census) { return census.loops; });
  add_row("a path crosses", crossing_of);
  return text;
}

// Every name is one of ours, so nothing needs escaping.
std::string as_json(const MazeAnalysis &analysis) {
  std::vector<std::string> patterns;
  patterns.reserve(analysis.patterns.size());
  for (const auto &[name, census] : analysis.patterns)
    patterns.push_back(fmt::format(R"("{}":{{"regions":{},"by_size":[{}],"sealed":{},"floor":{},"largest":{},)"
                                   R"("loops":{},"crosses_across":{},"crosses_down":{}}})",
                                   name, census.regions, fmt::join(census.by_size, ","), census.sealed,
                                   in_cells(census.floor), in_cells(census.largest), census.loops,
                                   census.crosses_across, census.crosses_down));
  return fmt::format(R"({{"width":{},"height":{},"seed":{},"patterns":{{{}}}}})"
                     "\n",
                     analysis.size.width, analysis.size.height, analysis.seed, fmt::join(patterns, ","));
}

} // namespace typein::cli
