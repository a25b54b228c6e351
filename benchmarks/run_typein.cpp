#include "run_typein.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include <fmt/format.h>
#include <pty.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "budget.hpp"

namespace typein::benchmarks {
namespace {

Seconds duration_of(const timeval &time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

} // namespace

Cost run_command(std::vector<std::string> words, int expected_status) {
  std::vector<char *> arguments(words.size() + 1);
  std::transform(words.begin(), words.end(), arguments.begin(), [](std::string &word) { return word.data(); });

  const winsize size{.ws_row = 50, .ws_col = 160, .ws_xpixel = 0, .ws_ypixel = 0};
  int terminal = -1;
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = forkpty(&terminal, nullptr, nullptr, &size);
  if (child == 0) {
    setenv("TERM", "xterm-256color", 1);
    execvp(arguments.front(), arguments.data());
    _exit(EXIT_FAILURE);
  }
  std::string output;
  std::array<char, BUFSIZ> piece{};
  for (ssize_t count = 0; (count = read(terminal, piece.data(), piece.size())) > 0;)
    output.erase(0, std::max(output.size(), piece.size()) - piece.size()).append(piece.begin(), piece.begin() + count);
  int status = 0;
  rusage usage{};
  if (wait4(child, &status, 0, &usage) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) != expected_status)
    fail(fmt::format("{} did not end with status {}", fmt::join(words, " "), expected_status));
  const Seconds wall = std::chrono::steady_clock::now() - start;
  close(terminal);
  return {wall, duration_of(usage.ru_utime) + duration_of(usage.ru_stime),
          static_cast<double>(usage.ru_maxrss) * 1024 / 1e6, output};
}

Cost run_typein(std::vector<std::string> words, int expected_status) {
  words.insert(words.begin(), TYPEIN_PROGRAM);
  return run_command(std::move(words), expected_status);
}

} // namespace typein::benchmarks
