#pragma once

#include <string>

#include <benchmark/benchmark.h>

namespace typein::benchmarks {

// Makes the whole run fail at its end, with this reason.
void fail(const std::string &reason);

// Reports a figure, and fails unless it is under its budget.
void report(benchmark::State &state, const std::string &name, double value, double budget);

} // namespace typein::benchmarks
