#pragma once

#include "cli/command.hpp"
#include "games/maze/studio.hpp"

// The values of `typein maze`'s options. Each function throws a UsageError that says what its text should have been.
namespace typein::cli {

inline constexpr std::int64_t max_maze_side = 100'000; // libpng takes at most a million pixels each way.

// What `maze` and `export maze` share.
struct PatternRequest {
  std::optional<std::size_t> pattern;
  std::optional<games::maze::Pattern> codes;
  double bias = games::maze::no_bias;
  games::maze::Look look;
};

void add_pattern_options(Command &command, PatternRequest &request);
[[nodiscard]] games::maze::StudioSettings settings_for(const PatternRequest &request);

[[nodiscard]] games::maze::Size parse_maze_size(std::string_view text);

} // namespace typein::cli
