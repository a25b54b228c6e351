#pragma once

#include <algorithm>

#include "hardware/clock.hpp"

namespace typein::basic {

// What a stretch of instructions costs, which depends on their operands. It is measured on each of the first runs, and
// then on ever fewer, each of which stands for those until the next. No one sample is more than 2% of the runs so far.
class CostSample {
public:
  static constexpr std::uint32_t exact_runs = 256;

  // Counts a run.
  [[nodiscard]] bool is_due() { return --runs_left_ < 0; }
  void schedule_next() { runs_left_ = gap_after(++taken_); }

  Cycles cycles = 0;

private:
  static constexpr std::uint32_t samples_per_doubling = 128;
  static constexpr std::uint32_t max_doublings = 11;

  // Even gaps could keep step with a loop, and see only one of its cases.
  static std::int32_t gap_after(std::uint32_t samples) {
    if (samples < exact_runs) return 0;
    const std::uint32_t doublings = std::min((samples - exact_runs) / samples_per_doubling + 1, max_doublings);
    return static_cast<std::int32_t>(samples * 0x9E3779B1U >> (32 - doublings));
  }

  std::int32_t runs_left_ = 0;
  std::uint32_t taken_ = 0;
};

} // namespace typein::basic
