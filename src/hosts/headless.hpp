#pragma once

#include "hosts/session.hpp"

namespace typein::hosts {

inline constexpr std::chrono::seconds default_headless_time{60};

enum class RunUntil {
  ProgramStops,
  TimeIsUp, // So that a script can go on typing at the prompt.
};

// Runs as fast as it can and shows nothing. The session must have a time limit.
void run_headless(Session &session, RunUntil end);

} // namespace typein::hosts
