#pragma once

#include <functional>
#include <optional>
#include <string>

#include "arena/tally.hpp"
#include "cli/command.hpp"

// Many fights at once, for the commands that count them.
namespace typein::cli {

inline constexpr std::int64_t default_fights = 10'000;

// What --fights, --seed and --threads ask for.
struct BatchOptions {
  std::optional<std::int64_t> fights;
  std::optional<std::uint64_t> seed;
  int threads = 1;

  [[nodiscard]] arena::Seeds seeds() const { return {seed.value_or(0), fights.value_or(default_fights)}; }
};

void add_batch_options(Command &command, BatchOptions &options);

// Plays the same seeds with each of `count` lineups, under a progress bar. `take` is given the tally of each lineup in
// parts, one call at a time, in an order that depends on the threads.
void play_batch(std::size_t count, const std::function<arena::Lineup(std::size_t)> &lineup_of, arena::Seeds seeds,
                int threads, const std::function<void(std::size_t, const arena::Tally &)> &take);

// For one lineup.
[[nodiscard]] arena::Tally play_batch(const arena::Lineup &lineup, arena::Seeds seeds, int threads);

// Such as "100 fights from seed 0".
[[nodiscard]] std::string describe(arena::Seeds seeds);
// Such as "94.9% to 95.7%".
[[nodiscard]] std::string describe(arena::Interval interval);

} // namespace typein::cli
