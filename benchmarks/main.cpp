#include <set>

#include <fmt/core.h>

#include "budget.hpp"

namespace typein::benchmarks {
namespace {

std::set<std::string> failures;

} // namespace

void fail(const std::string &reason) { failures.insert(reason); }

void report(benchmark::State &state, const std::string &name, double value, double budget) {
  state.counters[name] = value;
  if (value >= budget) fail(fmt::format("{} is {:.1f}, and must be under {}", name, value, budget));
}

} // namespace typein::benchmarks

int main(int argc, char **argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  for (const std::string &failure : typein::benchmarks::failures) std::fprintf(stderr, "FAILED: %s\n", failure.c_str());
  return typein::benchmarks::failures.empty() ? 0 : 1;
}
