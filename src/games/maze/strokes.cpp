#include "games/maze/strokes.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "core/contains.hpp"
#include "core/screen.hpp"

namespace typein::games::maze {
namespace {

struct LineArt {
  std::u32string_view characters;
  std::string_view lines; // Each word is a line through some points, and each point two digits: across, then down.
};

constexpr auto line_art = std::to_array<LineArt>({
    {U"╲", "0088"},      {U"╱", "8008"},           {U"╳", "0088 8008"}, {U"▔🮂🮃", "0080"}, {U"🭶", "0282"},
    {U"🭷", "0383"},   {U"─🭸", "0484"},     {U"🭺", "0585"},   {U"🭻", "0686"},        {U"▁▂▃", "0888"},
    {U"▏▎▍", "0008"},    {U"🭰", "2028"},        {U"🭱", "3038"},   {U"│🭲", "4048"},     {U"🭴", "5058"},
    {U"🭵", "6068"},   {U"▕🮇🮈", "8088"}, {U"🭽", "080080"}, {U"🭾", "008088"},      {U"🭼", "000888"},
    {U"🭿", "088880"}, {U"┌", "484484"},         {U"┐", "044448"},    {U"└", "404484"},         {U"┘", "044440"},
    {U"├", "4048 4484"}, {U"┤", "4048 0444"},      {U"┬", "0484 4448"}, {U"┴", "0484 4044"},      {U"┼", "0484 4048"},
    {U"╭", "48466484"},  {U"╮", "04244648"},       {U"╰", "40426484"},  {U"╯", "04244240"},
});

// Clockwise from east.
using Heading = Byte;
constexpr auto steps = std::to_array<Point>({{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}});
constexpr Heading east = 0;
constexpr Heading south = 2;
constexpr Heading south_west = 3;
constexpr int hatch_spacing = 4; // Divides a cell, so that the hatching runs on from one to the next.

constexpr Heading opposite(Heading heading) { return low_byte((heading + steps.size() / 2) % steps.size()); }

// A line one pixel long.
struct Dash {
  Point from;
  Heading heading = east;
  bool is_outline = false;
};

std::vector<Dash> dashes_along(std::string_view lines) {
  std::vector<Dash> dashes;
  const auto point_at = [&](std::size_t index) { return Point{lines[index] - '0', lines[index + 1] - '0'}; };
  for (std::size_t index = 0; index + 2 < lines.size(); index += 2) {
    if (lines[index + 2] == ' ') index += 3;
    const Point end = point_at(index + 2);
    for (Point at = point_at(index); at != end;) {
      const Point step{std::clamp(end.column - at.column, -1, 1), std::clamp(end.row - at.row, -1, 1)};
      dashes.push_back({at, low_byte(std::ranges::find(steps, step) - steps.begin())});
      at = at + step;
    }
  }
  return dashes;
}

std::vector<Dash> dashes_round(const Glyph &shape) {
  const auto is_ink = [&](int x, int y) {
    return std::min(x, y) >= 0 && y < cell_size && (shape[static_cast<std::size_t>(y)] << x & 0x80) != 0;
  };
  std::vector<Dash> dashes;
  for (int y = 0; y <= cell_size; ++y)
    for (int x = 0; x <= cell_size; ++x) {
      if (is_ink(x, y) != is_ink(x, y - 1)) dashes.push_back({{x, y}, east, true});
      if (is_ink(x, y) != is_ink(x - 1, y)) dashes.push_back({{x, y}, south, true});
      if (is_ink(x, y) && (x + y + 1) % hatch_spacing == 0) dashes.push_back({{x + 1, y}, south_west});
    }
  return dashes;
}

std::vector<Dash> dashes_of(const Tile &tile) {
  for (const LineArt &art : line_art)
    if (!tile.reversed && contains(art.characters, tile.character())) return dashes_along(art.lines);
  return dashes_round(tile.shape());
}

// The corners of a maze's pixels, each with a bit for every heading in which a dash is still to be drawn.
class Lattice {
public:
  explicit Lattice(const Maze &maze)
      : width_(static_cast<int>(maze.size.width) * cell_size + 1),
        exits_(index_of(corner_of(0, maze.size.height)) + stride()) {
    std::vector<std::vector<Dash>> tiles(maze.pattern.size());
    std::ranges::transform(maze.pattern, tiles.begin(), dashes_of);
    // Outlines that meet cancel out, which must not rub out a line that lies there too.
    for (const bool outlines : {true, false})
      for (std::size_t cell = 0; cell < maze.cells.size(); ++cell) {
        const Point corner = corner_of(cell % maze.size.width, cell / maze.size.width);
        for (const Dash &dash : tiles[maze.cells[cell]])
          if (dash.is_outline == outlines && (outlines || !has(corner + dash.from, dash.heading)))
            toggle(corner + dash.from, dash.heading);
      }
  }

  // Calls visit for each point, row by row, whose dashes then pass the test.
  void scan(auto test, auto visit) const {
    for (std::size_t index = 0; index < exits_.size(); ++index)
      if (test(exits_[index])) visit(Point{static_cast<int>(index % stride()), static_cast<int>(index / stride())});
  }

  // Follows dashes, straight on where it can, and takes them away until it is stuck.
  [[nodiscard]] std::vector<Heading> walk(Point at) {
    std::vector<Heading> route;
    for (Heading heading = east; exits_[index_of(at)] != 0; at = at + steps[heading]) {
      while (!has(at, heading)) heading = low_byte((heading + 1U) % steps.size());
      toggle(at, heading);
      route.push_back(heading);
    }
    return route;
  }

private:
  [[nodiscard]] static Point corner_of(std::size_t column, std::size_t row) {
    return {static_cast<int>(column) * cell_size, static_cast<int>(row) * cell_size};
  }
  [[nodiscard]] std::size_t stride() const { return static_cast<std::size_t>(width_); }
  [[nodiscard]] std::size_t index_of(Point at) const {
    return static_cast<std::size_t>(at.row) * stride() + static_cast<std::size_t>(at.column);
  }
  [[nodiscard]] bool has(Point at, Heading heading) const { return (exits_[index_of(at)] >> heading & 1) != 0; }
  void toggle(Point from, Heading heading) {
    exits_[index_of(from)] ^= low_byte(1 << heading);
    exits_[index_of(from + steps[heading])] ^= low_byte(1 << opposite(heading));
  }

  int width_;
  Bytes exits_;
};

// Follows the route, and goes round every closed circuit that it meets on the way (Hierholzer's method).
Stroke stroke_along(Lattice &lattice, Point at, std::vector<Heading> route) {
  Stroke stroke{at};
  std::ranges::reverse(route);
  for (std::optional<Heading> last;; route.pop_back()) {
    const std::vector<Heading> circuit = lattice.walk(at);
    route.insert(route.end(), circuit.rbegin(), circuit.rend());
    if (route.empty()) return stroke;
    if (last == route.back()) stroke.pop_back();
    last = route.back();
    stroke.push_back(at = at + steps[route.back()]);
  }
}

} // namespace

void trace_strokes(const Maze &maze, const std::function<void(const Stroke &)> &draw) {
  Lattice lattice(maze);
  // A stroke must end wherever an odd number of dashes meet. Once those are paired, only circuits are left.
  std::vector<std::pair<Point, std::vector<Heading>>> routes;
  lattice.scan([](Byte exits) { return exits != 0 && std::popcount(exits) % 2 != 0; },
               [&](Point start) { routes.emplace_back(start, lattice.walk(start)); });
  for (auto &[start, route] : routes) draw(stroke_along(lattice, start, std::move(route)));
  lattice.scan([](Byte exits) { return exits != 0; }, [&](Point start) { draw(stroke_along(lattice, start, {})); });
}

} // namespace typein::games::maze
