#pragma once

#include <algorithm>
#include <chrono>

#include "core/time.hpp"

namespace typein::hosts {

using WallClock = std::chrono::steady_clock;
using WallTime = WallClock::time_point;

inline constexpr std::chrono::milliseconds frame_time{20};

// Keeps count of the machine time that the wall clock has earned and the machine has yet to run.
class Pacer {
public:
  // Enough to ride out a busy host. Time lost beyond it is written off, or a game would race to catch up.
  static constexpr std::chrono::milliseconds longest_lag{100};

  explicit Pacer(WallTime start) : last_(start) {}

  // Credits the time since the last call. A speed of zero also clears what is owed.
  void earn(WallTime now, double speed) {
    owed_ = std::min(owed_ + (now - last_) * speed, Owed{longest_lag} * speed);
    last_ = now;
  }

  // How much of the step may be run now, which is then no longer owed.
  [[nodiscard]] MachineTime spend(MachineTime step) {
    const auto spent = std::chrono::duration_cast<MachineTime>(std::min(owed_, Owed{step}));
    owed_ -= spent;
    return spent;
  }

private:
  using Owed = std::chrono::duration<double, MachineTime::period>;

  WallTime last_;
  Owed owed_{};
};

} // namespace typein::hosts
