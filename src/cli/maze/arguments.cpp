#include "cli/maze/arguments.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cli/options.hpp"
#include "core/numerals.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "hardware/c64/petscii.hpp"

namespace typein::cli {

namespace maze = games::maze;

namespace {

// A listing gives shares to six places.
constexpr double least_weight = 0.000001;
constexpr double most_weight = 1'000'000;

maze::Tile parse_tile(std::string_view given) {
  std::string text = lower_case(std::string(trimmed(given)));
  maze::Tile tile{.reversed = text.starts_with('r')};
  if (tile.reversed) text.erase(0, 1);
  const std::size_t colon = text.find(':');
  tile.code = low_byte(parse_whole("a code in --codes", text.substr(0, colon), 0, 255));
  if (c64::is_control(tile.code))
    throw UsageError(fmt::format("code {} is no character; --codes takes 32 to 127 and 160 to 255", tile.code));
  if (colon != std::string::npos)
    tile.weight = parse_real("a weight in --codes", text.substr(colon + 1), least_weight, most_weight);
  return tile;
}

Names pattern_names() { return names_of(maze::named_patterns()); }

// Such as "205:3,206,r32".
maze::Pattern parse_codes(std::string_view text) {
  maze::Pattern pattern;
  for (const std::string_view tile : split(text, ',')) {
    if (pattern.size() == maze::max_tiles)
      throw UsageError(fmt::format("--codes takes at most {} codes", maze::max_tiles));
    pattern.push_back(parse_tile(tile));
  }
  return pattern;
}

Names colour_names() {
  return {"black",  "white", "red",       "cyan",      "purple", "green",       "blue",       "yellow",
          "orange", "brown", "light-red", "dark-grey", "grey",   "light-green", "light-blue", "light-grey"};
}

Byte parse_colour(std::string_view option, std::string_view text) {
  const Names names = colour_names();
  if (number_in<int>(text)) return low_byte(parse_whole(option, text, 0, std::ssize(names) - 1));
  return low_byte(find_name("colour", text, names));
}

} // namespace

void add_pattern_options(Command &command, PatternRequest &request) {
  command
      .add_option(
          "--pattern", "NAME", one_of(pattern_names()),
          [&request](const std::string &text) { request.pattern = find_name("pattern", text, pattern_names()); })
      .offer(pattern_names);
  command.add_option("--codes", "CODE[:WEIGHT],...", "Any PETSCII codes instead; r32 is 32 in reverse",
                     [&request](const std::string &text) { request.codes = parse_codes(text); });
  command.add_option("--bias", "0..1", "How much the later codes are favoured (default 0.5)",
                     [&request](const std::string &text) { request.bias = parse_real("--bias", text, 0, 1); });
  command
      .add_option("--ink", "COLOUR", "The walls: a C64 colour, by name or number (default light-blue)",
                  [&request](const std::string &text) { request.look.ink = parse_colour("--ink", text); })
      .offer(colour_names);
  command
      .add_option("--paper", "COLOUR", "The floor (default blue)",
                  [&request](const std::string &text) { request.look.paper = parse_colour("--paper", text); })
      .offer(colour_names);
  command.add_flag("--regions", "Colour the connected regions", request.look.shows_regions);
}

maze::StudioSettings settings_for(const PatternRequest &request) {
  if (request.pattern && request.codes) throw UsageError("give either --pattern or --codes");
  maze::StudioSettings settings{.pattern = request.pattern.value_or(0), .bias = request.bias, .look = request.look};
  if (request.codes) {
    settings.pattern = settings.patterns.size();
    settings.patterns.push_back({"codes", *request.codes});
  }
  return settings;
}

maze::Size parse_maze_size(std::string_view text) {
  const std::size_t by = text.find_first_of("xX");
  if (by == std::string_view::npos)
    throw UsageError(fmt::format("--size takes a width and a height in cells, such as 80x50, not '{}'", text));
  const auto side = [](std::string_view number) {
    return static_cast<std::size_t>(parse_whole("each side in --size", number, 1, max_maze_side));
  };
  return {side(text.substr(0, by)), side(text.substr(by + 1))};
}

} // namespace typein::cli
