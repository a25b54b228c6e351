#include "arena/view/chart.hpp"

#include <algorithm>
#include <string>

#include "arena/view/names.hpp"

namespace typein::arena {
namespace {

// Each direction has a lane of its own in the gaps, so arrows that meet head on never hide one another.
//
//        ●    ↑
//        enemy →
//       ←here?
//         ↓yes
constexpr Size box{6, 2};
constexpr Size pitch{box.width + 1, box.height + 1};
constexpr int left_margin = 2; // A row's number, and a gap.
constexpr int top_margin = 1;
constexpr int down_lane = 1;
constexpr int up_lane = box.width - 1;

struct Colours {
  Tint ink;
  Tint paper;
};

Colours colours_of(const Chart &chart, int cell) {
  const Operation operation = decode(chart.program[cell]).operation;
  if (chart.lit.has(cell)) return {Tint::Night, chart.corrupted.has(cell) ? Tint::Magenta : Tint::Yellow};
  if (chart.corrupted.has(cell)) return {Tint::White, Tint::DeepMagenta};
  if (chart.marked.has(cell)) return {Tint::Night, Tint::Grey};
  if (chart.faded.has(cell) || operation == Operation::Home) return {Tint::Steel, Tint::Dusk};
  return {operation == Operation::Connector ? Tint::Grey : Tint::White, naming_of(operation).paper};
}

CellSet cells_led_to(const Program &program) {
  CellSet cells;
  for (int cell = 0; cell < program_cells; ++cell) {
    if (program[cell] == 0) continue;
    const Exits exits = exits_of(decode(program[cell]), cell);
    cells.set(exits.yes);
    cells.set(exits.no);
  }
  return cells;
}

Size cells_that_fit(const Pane &pane) {
  return {std::clamp((pane.width() - left_margin) / pitch.width, 1, program_columns),
          std::clamp((pane.height() - top_margin) / pitch.height, 1, program_rows)};
}

// One cell beyond the focus stays in view, since that is where its arrow may lead.
Box cells_in_view(const Pane &pane, int focus) {
  const Size size = cells_that_fit(pane);
  const auto first = [](int place, int shown, int all) {
    return std::clamp(std::min(place + 2 - shown, place), 1, all - shown + 1);
  };
  return {first(column_of(focus), size.width, program_columns), first(row_of(focus), size.height, program_rows),
          size.width, size.height};
}

// The cells with the gaps all round them.
Pane surround(const Pane &pane, Box view, Box cells) {
  return pane.part({left_margin - 1 + (cells.left - view.left) * pitch.width,
                    top_margin - 1 + (cells.top - view.top) * pitch.height, cells.width * pitch.width + 1,
                    cells.height * pitch.height + 1});
}

void draw_arrow(const Pane &around, Direction direction, Tint ink) {
  const char32_t arrow = arrow_of(direction);
  switch (direction) {
  case Direction::Up: return around.put(1 + up_lane, 0, arrow, ink);
  case Direction::Right: return around.put(pitch.width, 1, arrow, ink);
  case Direction::Down: return around.put(1 + down_lane, pitch.height, arrow, ink);
  case Direction::Left: return around.put(0, 2, arrow, ink);
  }
}

void draw_exits(const Pane &around, const Instruction &instruction, bool is_faded) {
  const auto ink = [&](Tint tint) { return is_faded ? Tint::Steel : tint; };
  if (has_four_ways(instruction.operation)) return draw_arrow(around, instruction.direction, ink(Tint::Grey));
  if (instruction.operation == Operation::Chance) {
    for (const Direction way : {Direction::Right, Direction::Down}) draw_arrow(around, way, ink(Tint::Grey));
  } else if (is_test(instruction.operation)) {
    const bool yes_is_down = instruction.direction == Direction::Down;
    const Tint down = ink(yes_is_down ? Tint::Green : Tint::Red);
    draw_arrow(around, Direction::Right, ink(yes_is_down ? Tint::Red : Tint::Green));
    draw_arrow(around, Direction::Down, down);
    around.write(2 + down_lane, pitch.height, yes_is_down ? "yes" : "no", down);
  }
}

void draw_connector(const Pane &inside, Direction direction, Colours colours) {
  if (step_across(direction) != 0) {
    inside.write(0, direction == Direction::Right ? 0 : 1, "──────", colours.ink, colours.paper);
    return;
  }
  for (int row = 0; row < box.height; ++row)
    inside.put(direction == Direction::Down ? down_lane : up_lane, row, U'│', colours.ink, colours.paper);
}

void round_corners(const Pane &inside) {
  const Box pixels = inside.pixels();
  for (const int x : {pixels.left, pixels.right() - 1})
    for (const int y : {pixels.top, pixels.bottom() - 1}) inside.screen().paint({x, y, 1, 1}, Tint::Night);
}

void draw_cell(const Pane &around, const Chart &chart, int cell, bool is_led_to) {
  const Instruction instruction = decode(chart.program[cell]);
  const Colours colours = colours_of(chart, cell);
  const Pane inside = around.part({1, 1, box.width, box.height});
  // A terminal has too few dark colours to set empty cells off without their drowning the rest.
  if (colours.paper != Tint::Dusk || inside.has_pixels()) inside.fill(colours.paper);
  const Tint paper = colours.paper == Tint::Dusk && !inside.has_pixels() ? Tint::Night : colours.paper;

  auto [first, second] = naming_of(instruction.operation).label;
  const std::string target = place_of(instruction.target);
  if (instruction.operation == Operation::GoTo) second = target;
  if (instruction.operation == Operation::Home && !is_led_to) first = inside.has_pixels() ? "" : ".";
  inside.write_centred(0, first, colours.ink, paper);
  inside.write_centred(1, second, colours.ink, paper);
  if (instruction.operation == Operation::Connector)
    draw_connector(inside, instruction.direction, {colours.ink, paper});
  round_corners(inside);
  draw_exits(around, instruction, chart.faded.has(cell));
  if (chart.breakpoints.has(cell)) around.put(1, 0, U'●', Tint::Red);
}

// Numbers the columns and rows, and points to where the program runs out of view.
void draw_margins(const Pane &pane, Box view, const Program &program) {
  for (int column = 0; column < view.width; ++column)
    pane.write(left_margin + column * pitch.width + 2, 0, std::to_string(view.left + column), Tint::Steel);
  for (int row = 0; row < view.height; ++row)
    pane.write(0, top_margin + row * pitch.height, std::to_string(view.top + row), Tint::Steel);
  for (int cell = 0; cell < program_cells; ++cell) {
    if (program[cell] == 0) continue;
    if (column_of(cell) < view.left) pane.put(left_margin + 1, 0, U'◀', Tint::Cyan);
    if (column_of(cell) >= view.right()) pane.put(view.width * pitch.width - 1, 0, U'▶', Tint::Cyan);
    if (row_of(cell) < view.top) pane.put(0, 0, U'▲', Tint::Cyan);
    if (row_of(cell) >= view.bottom()) pane.put(0, view.height * pitch.height, U'▼', Tint::Cyan);
  }
}

char32_t map_arrow(const Instruction &instruction) {
  return has_arrow(instruction.operation) ? arrow_of(instruction.direction) : U' ';
}

} // namespace

Box cells_between(int one, int other) {
  return {std::min(column_of(one), column_of(other)), std::min(row_of(one), row_of(other)),
          std::abs(column_of(one) - column_of(other)) + 1, std::abs(row_of(one) - row_of(other)) + 1};
}

std::optional<Direction> direction_of(Key key) {
  switch (key) {
  case Key::Up: return Direction::Up;
  case Key::Right: return Direction::Right;
  case Key::Down: return Direction::Down;
  case Key::Left: return Direction::Left;
  default: return std::nullopt;
  }
}

int cell_after_key(int cell, Key key) {
  const auto direction = direction_of(key);
  if (!direction) return cell;
  return cell_at(std::clamp(column_of(cell) + step_across(*direction), 1, program_columns),
                 std::clamp(row_of(cell) + step_down(*direction), 1, program_rows));
}

void draw_chart(const Pane &pane, const Chart &chart) {
  const Box view = cells_in_view(pane, chart.focus);
  const CellSet led_to = cells_led_to(chart.program);
  draw_margins(pane, view, chart.program);
  for (int row = view.top; row < view.bottom(); ++row)
    for (int column = view.left; column < view.right(); ++column) {
      const int cell = cell_at(column, row);
      draw_cell(surround(pane, view, {column, row, 1, 1}), chart, cell, led_to.has(cell));
    }
  if (const Box frame = overlap(chart.frame.value_or(Box{}), view); frame.width > 0)
    surround(pane, view, frame).draw_corners(Tint::Yellow);
}

bool chart_fits(const Pane &pane, const Program &program) {
  const Size size = cells_that_fit(pane);
  for (int cell = 0; cell < program_cells; ++cell)
    if (program[cell] != 0 && (column_of(cell) > size.width || row_of(cell) > size.height)) return false;
  return true;
}

void draw_map(const Pane &pane, const Chart &chart) {
  for (int column = 1; column <= program_columns; column += 3)
    pane.write(2 * column, 0, std::to_string(column), Tint::Steel);
  for (int row = 1; row <= program_rows; ++row) pane.write(0, row, std::to_string(row), Tint::Steel);
  for (int cell = 0; cell < program_cells; ++cell) {
    const Instruction instruction = decode(chart.program[cell]);
    Colours colours = colours_of(chart, cell);
    if (chart.frame == cells_between(cell, cell) && !chart.lit.has(cell))
      colours = {Tint::Night, Tint::White};
    else if (chart.breakpoints.has(cell) && !chart.lit.has(cell))
      colours = {Tint::Night, Tint::Red};
    pane.put(2 * column_of(cell), row_of(cell), naming_of(instruction.operation).symbol, colours.ink, colours.paper);
    pane.put(2 * column_of(cell) + 1, row_of(cell), map_arrow(instruction), colours.ink, colours.paper);
  }
}

} // namespace typein::arena
