#include "cli/arena/batch.hpp"

#include <mutex>

#include <fmt/core.h>

#include "cli/options.hpp"
#include "cli/parallel.hpp"
#include "cli/progress.hpp"
#include "core/text.hpp"

namespace typein::cli {
namespace {

// A few milliseconds of work: enough to hide the cost of a lineup, and little enough that threads finish together.
constexpr std::int64_t fights_in_a_job = 500;

} // namespace

void add_batch_options(Command &command, BatchOptions &options) {
  command.add_option(
      "--fights", "N", fmt::format("Play this many fights (default {})", default_fights),
      [&options](const auto &text) { options.fights = parse_whole("--fights", text, 1, arena::max_fights); });
  command.add_option("--seed", "S", "Fight k has the seed S+k (default 0)",
                     [&options](const auto &text) { options.seed = parse_seed(text); });
  add_threads_option(command, options.threads);
}

void play_batch(std::size_t count, const std::function<arena::Lineup(std::size_t)> &lineup_of, arena::Seeds seeds,
                int threads, const std::function<void(std::size_t, const arena::Tally &)> &take) {
  const std::int64_t parts = (seeds.count + fights_in_a_job - 1) / fights_in_a_job;
  const std::size_t jobs = count * static_cast<std::size_t>(parts);
  ProgressBar progress;
  std::mutex mutex;
  double done = 0;
  parallel_for(jobs, threads, [&](std::size_t job) {
    const std::size_t index = job % count;
    const arena::Tally tally =
        arena::play_fights(lineup_of(index), seeds.part(static_cast<std::int64_t>(job / count), parts));
    const std::scoped_lock lock(mutex);
    take(index, tally);
    progress.show(++done / static_cast<double>(jobs));
  });
}

arena::Tally play_batch(const arena::Lineup &lineup, arena::Seeds seeds, int threads) {
  arena::Tally total;
  play_batch(
      1, [&](std::size_t) { return lineup; }, seeds, threads,
      [&](std::size_t, const arena::Tally &part) { total += part; });
  return total;
}

std::string describe(arena::Seeds seeds) {
  return fmt::format("{} from seed {}", counted(seeds.count, "fight"), seeds.first);
}

std::string describe(arena::Interval interval) { return as_percent(interval.low) + " to " + as_percent(interval.high); }

} // namespace typein::cli
