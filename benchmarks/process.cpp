// What the whole program costs, measured from outside.

#include <array>
#include <chrono>
#include <cstdlib>

#include <fmt/format.h>
#include <pty.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "budget.hpp"
#include "support/scratch.hpp"

namespace typein::benchmarks {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr double start_up_budget_ms = 20;
constexpr double memory_budget_mb = 30;
constexpr double core_budget_percent = 5;

struct Listing {
  const char *machine;
  const char *text;
};

constexpr const char *greeting = "10 PRINT \"HELLO\";2+2\n";
constexpr const char *waiting = "10 INPUT A\n";
constexpr const char *drawing = "10 PRINT AT RND*20,RND*30;INT (RND*10)\n20 PLOT RND*60,RND*40\n30 GOTO 10\n";
constexpr const char *scrolling = "10 PRINT CHR$(205.5+RND(1));:GOTO 10\n";
constexpr const char *lines = "10 GRAPHICS 7\n20 COLOR RND(0)*3:DRAWTO RND(0)*159,RND(0)*79:GOTO 20\n";

struct Cost {
  Seconds wall{};
  Seconds cpu{};
  double megabytes = 0;
};

Seconds duration_of(const timeval &time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

// Runs the listing on a terminal of its own, whose output is read and dropped.
Cost run(const Listing &listing, const std::vector<std::string> &options) {
  const testing::Scratch scratch;
  scratch.write("listing.bas", listing.text);
  std::vector<std::string> words{TYPEIN_PROGRAM,  "run",    scratch / "listing.bas", "--machine",
                                 listing.machine, "--disk", scratch.path()};
  words.insert(words.end(), options.begin(), options.end());
  std::vector<char *> arguments(words.size() + 1);
  std::transform(words.begin(), words.end(), arguments.begin(), [](std::string &word) { return word.data(); });

  const winsize size{.ws_row = 50, .ws_col = 160, .ws_xpixel = 0, .ws_ypixel = 0};
  int terminal = -1;
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = forkpty(&terminal, nullptr, nullptr, &size);
  if (child == 0) {
    setenv("TERM", "xterm-256color", 1);
    execv(arguments.front(), arguments.data());
    _exit(EXIT_FAILURE);
  }
  for (std::array<char, BUFSIZ> output{}; read(terminal, output.data(), output.size()) > 0;) continue;
  int status = 0;
  rusage usage{};
  if (wait4(child, &status, 0, &usage) < 0 || status != 0)
    fail(fmt::format("a {} run with {} did not succeed", listing.machine, fmt::join(options, " ")));
  const Seconds wall = std::chrono::steady_clock::now() - start;
  close(terminal);
  return {wall, duration_of(usage.ru_utime) + duration_of(usage.ru_stime),
          static_cast<double>(usage.ru_maxrss) * 1024 / 1e6};
}

void start_up(benchmark::State &state, const Listing &listing) {
  Cost total;
  while (state.KeepRunning()) {
    const Cost cost = run(listing, {"--headless"});
    state.SetIterationTime(cost.wall.count());
    total = {total.wall + cost.wall, total.cpu + cost.cpu, std::max(total.megabytes, cost.megabytes)};
  }
  const double to_mean_ms = 1000 / static_cast<double>(state.iterations());
  report(state, "wall_ms", total.wall.count() * to_mean_ms, start_up_budget_ms);
  report(state, "cpu_ms", total.cpu.count() * to_mean_ms, start_up_budget_ms);
  report(state, "peak_MB", total.megabytes, memory_budget_mb);
}

// The cost of a short run is taken from that of a longer one, which leaves out opening and closing the host.
void core_share(benchmark::State &state, const std::string &host, const Listing &listing) {
  if (host == "--window" && !std::getenv("DISPLAY") && !std::getenv("WAYLAND_DISPLAY"))
    return state.SkipWithError("there is no display");
  while (state.KeepRunning()) {
    const Cost brief = run(listing, {host, "--seconds", "1"});
    const Cost longer = run(listing, {host, "--seconds", "6"});
    state.SetIterationTime((longer.wall - brief.wall).count());
    report(state, "percent_of_core", 100 * (longer.cpu - brief.cpu) / (longer.wall - brief.wall), core_budget_percent);
  }
}

void repeated(benchmark::internal::Benchmark *timing) {
  timing->UseManualTime()->Unit(benchmark::kMillisecond)->Iterations(200);
}

void once(benchmark::internal::Benchmark *timing) { timing->UseManualTime()->Unit(benchmark::kSecond)->Iterations(1); }

BENCHMARK_CAPTURE(start_up, zx81, {"zx81", greeting})->Apply(repeated);
BENCHMARK_CAPTURE(start_up, spectrum, {"spectrum", greeting})->Apply(repeated);
BENCHMARK_CAPTURE(start_up, c64, {"c64", greeting})->Apply(repeated);
BENCHMARK_CAPTURE(start_up, atari, {"atari", greeting})->Apply(repeated);
BENCHMARK_CAPTURE(core_share, terminal_zx81_waiting, "--terminal", {"zx81", waiting})->Apply(once);
BENCHMARK_CAPTURE(core_share, terminal_zx81_drawing, "--terminal", {"zx81", drawing})->Apply(once);
BENCHMARK_CAPTURE(core_share, terminal_spectrum_waiting, "--terminal", {"spectrum", waiting})->Apply(once);
BENCHMARK_CAPTURE(core_share, terminal_spectrum_drawing, "--terminal", {"spectrum", drawing})->Apply(once);
BENCHMARK_CAPTURE(core_share, terminal_c64_waiting, "--terminal", {"c64", waiting})->Apply(once);
BENCHMARK_CAPTURE(core_share, terminal_c64_drawing, "--terminal", {"c64", scrolling})->Apply(once);
BENCHMARK_CAPTURE(core_share, terminal_atari_waiting, "--terminal", {"atari", waiting})->Apply(once);
BENCHMARK_CAPTURE(core_share, terminal_atari_drawing, "--terminal", {"atari", lines})->Apply(once);
BENCHMARK_CAPTURE(core_share, window_zx81_waiting, "--window", {"zx81", waiting})->Apply(once);
BENCHMARK_CAPTURE(core_share, window_zx81_drawing, "--window", {"zx81", drawing})->Apply(once);
BENCHMARK_CAPTURE(core_share, window_spectrum_waiting, "--window", {"spectrum", waiting})->Apply(once);
BENCHMARK_CAPTURE(core_share, window_spectrum_drawing, "--window", {"spectrum", drawing})->Apply(once);
BENCHMARK_CAPTURE(core_share, window_c64_waiting, "--window", {"c64", waiting})->Apply(once);
BENCHMARK_CAPTURE(core_share, window_c64_drawing, "--window", {"c64", scrolling})->Apply(once);
BENCHMARK_CAPTURE(core_share, window_atari_waiting, "--window", {"atari", waiting})->Apply(once);
BENCHMARK_CAPTURE(core_share, window_atari_drawing, "--window", {"atari", lines})->Apply(once);

} // namespace
} // namespace typein::benchmarks
