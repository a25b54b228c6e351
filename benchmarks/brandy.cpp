// Whole runs of the listings in listings/, beside Matrix Brandy's of the same. Each prints RESULT and a number.

#include <cmath>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include <fmt/format.h>

#include "budget.hpp"
#include "support/scratch.hpp"
#include "timing.hpp"

namespace typein::benchmarks {
namespace {

constexpr int runs = 3;
constexpr double tolerance = 0.005; // The number formats differ.

struct Lap {
  Seconds cpu = Seconds::max();
  double result = 0;
};

// Not a number if there is none.
double result_in(const std::string &text) {
  constexpr std::string_view label = "RESULT";
  const std::size_t found = text.find(label);
  return found == std::string::npos ? NAN : std::strtod(&text[found + label.size()], nullptr);
}

Lap best_of(const auto &run) {
  Lap best;
  for (int count = 0; count < runs; ++count) {
    const Cost cost = run();
    best = {std::min(best.cpu, cost.cpu), result_in(cost.last_output)};
  }
  return best;
}

// Brandy prints in a window, so a copy is sent to the terminal.
Lap brandy_on(const std::filesystem::path &listing) {
  std::ostringstream program;
  program << "1 *SPOOL /dev/stdout\n" << std::ifstream(listing).rdbuf() << "9999 *SPOOL\n";
  const testing::Scratch scratch;
  scratch.write("listing.bas", program.str());
  return best_of([&] {
    return run_command(
        {"env", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", "brandy", "-quit", scratch / "listing.bas"});
  });
}

Lap typein_on(const std::filesystem::path &listing, std::string_view machine) {
  const testing::Scratch disk;
  return best_of([&] {
    return run_typein({"run", listing, "--machine", std::string{machine}, "--disk", disk.path(), "--headless",
                       "--seconds", "10000000"});
  });
}

// Reports how many times as fast Typein is: the geometric mean, and the least and greatest.
void brandy(benchmark::State &state) {
  while (state.KeepRunning()) {
    std::array<std::multiset<double>, dialects.size()> ratios;
    Seconds total{};
    for (const std::filesystem::path &listing : std::set<std::filesystem::path>(
             std::filesystem::directory_iterator{TYPEIN_LISTINGS}, std::filesystem::directory_iterator{})) {
      const Lap peer = brandy_on(listing);
      for (std::size_t index = 0; index < dialects.size(); ++index) {
        const Lap lap = typein_on(listing, dialects.at(index));
        if (!(std::abs(lap.result / peer.result - 1) <= tolerance))
          fail(fmt::format("{} gives {} on {}, and {} on Brandy", listing.stem().string(), lap.result,
                           dialects.at(index), peer.result));
        ratios.at(index).insert(peer.cpu / lap.cpu);
        total += lap.cpu;
      }
    }
    state.SetIterationTime(total.count());
    for (std::size_t index = 0; index < dialects.size(); ++index) {
      const std::multiset<double> &all = ratios.at(index);
      const std::string name{dialects.at(index)};
      double mean = 1;
      for (const double ratio : all) mean *= std::pow(ratio, 1.0 / static_cast<double>(all.size()));
      state.counters[name] = mean;
      state.counters[name + "_least"] = *all.begin();
      state.counters[name + "_greatest"] = *all.rbegin();
    }
  }
}

BENCHMARK(brandy)->Apply(once);

} // namespace
} // namespace typein::benchmarks
