#include "hosts/terminal/colours.hpp"

#include <algorithm>
#include <array>

namespace typein::hosts {
namespace {

constexpr int direct_colours = 1 << 24;

int direct(Rgb colour) {
  const int number = colour.red << 16 | colour.green << 8 | colour.blue;
  // The lowest numbers still name the terminal's own colours. A trace of red steers clear of them.
  return number < 256 ? number | 1 << 16 : number;
}

// The first 16 are left out because themes change them. There follow a cube of six levels, and 24 greys.
int nearest_of_256(Rgb colour) {
  constexpr std::array levels{0, 95, 135, 175, 215, 255};
  const std::array<int, 3> channels{colour.red, colour.green, colour.blue};
  const int grey = std::clamp(((channels[0] + channels[1] + channels[2]) / 3 - 3) / 10, 0, 23);
  int cube = 0;
  int cube_error = 0;
  int grey_error = 0;
  for (const int channel : channels) {
    const auto error = [&](int level) { return (channel - level) * (channel - level); };
    const auto *const level = std::ranges::min_element(levels, {}, error);
    cube = cube * 6 + static_cast<int>(level - levels.begin());
    cube_error += error(*level);
    grey_error += error(8 + 10 * grey);
  }
  return cube_error <= grey_error ? 16 + cube : 232 + grey;
}

int nearest_of_16(Rgb colour, bool has_bright) {
  const int peak = std::max({colour.red, colour.green, colour.blue});
  const auto is_lit = [&](int channel) { return channel >= 0x60 && 4 * channel > 3 * peak ? 1 : 0; };
  return is_lit(colour.red) + 2 * is_lit(colour.green) + 4 * is_lit(colour.blue) + (has_bright && peak >= 0xF0 ? 8 : 0);
}

} // namespace

ColourNumbers colour_numbers(const Mark &mark, int colours) {
  if (colours >= direct_colours) return {direct(mark.ink), direct(mark.paper)};
  const bool has_256 = colours >= 256;
  const auto nearest = [&](Rgb colour) {
    return has_256 ? nearest_of_256(colour) : nearest_of_16(colour, colours >= 16);
  };
  ColourNumbers numbers{nearest(mark.ink), nearest(mark.paper)};
  if (numbers.ink == numbers.paper && mark.ink != mark.paper) {
    const int black = nearest({0, 0, 0});
    numbers.ink = numbers.paper == black ? nearest({255, 255, 255}) : black;
  }
  return numbers;
}

} // namespace typein::hosts
