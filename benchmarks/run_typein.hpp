#pragma once

#include <chrono>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

namespace typein::benchmarks {

using Seconds = std::chrono::duration<double>;

struct Cost {
  Seconds wall{};
  Seconds cpu{};
  double megabytes = 0;
  std::string last_output{};
};

// Runs a command on a terminal of its own.
Cost run_command(std::vector<std::string> words, int expected_status = 0);
Cost run_typein(std::vector<std::string> words, int expected_status = 0);

// For a benchmark that is one long run, and sets its own time.
inline void once(benchmark::internal::Benchmark *timing) {
  timing->UseManualTime()->Unit(benchmark::kSecond)->Iterations(1);
}

} // namespace typein::benchmarks
