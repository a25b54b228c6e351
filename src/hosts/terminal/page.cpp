#include "hosts/terminal/page.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace typein::hosts {
namespace {

constexpr int narrowest_side_panel = 10;

std::span<const Cell> row_of(const TextGrid &grid, int row) {
  return std::span(grid.cells).subspan(flat_index(0, row, grid.columns), static_cast<std::size_t>(grid.columns));
}

Byte commonest_paper(const TextGrid &grid) {
  std::array<int, 256> counts{};
  for (const Cell &cell : grid.cells) ++counts[cell.paper];
  return low_byte(std::ranges::max_element(counts) - counts.begin());
}

// The cursor's place, or else the corner.
std::pair<int, int> focus_of(const TextGrid &grid) {
  const auto cursor = std::ranges::find(grid.cells, true, &Cell::is_cursor);
  const int index = cursor == grid.cells.end() ? 0 : static_cast<int>(cursor - grid.cells.begin());
  return {index % grid.columns, index / grid.columns};
}

std::vector<int> rows_to_show(const TextGrid &grid, int room, Byte background) {
  std::vector<int> rows(static_cast<std::size_t>(grid.rows));
  std::iota(rows.begin(), rows.end(), 0);
  const auto is_blank = [&](const Cell &cell) {
    return cell.look() == U' ' && cell.paper == background && !cell.is_cursor;
  };
  for (int row = grid.rows - 1; row >= 0 && std::ssize(rows) > room; --row)
    if (std::ranges::all_of(row_of(grid, row), is_blank)) std::erase(rows, row);
  const int focus = focus_of(grid).second;
  while (std::ssize(rows) > room) rows.erase(rows.back() > focus ? rows.end() - 1 : rows.begin());
  return rows;
}

} // namespace

void Page::write(Box box, std::span<const TextLine> lines) {
  for (int y = 0; y < std::min<std::ptrdiff_t>(box.height, std::ssize(lines)); ++y) {
    const TextLine &line = lines[static_cast<std::size_t>(y)];
    for (int x = 0; x < box.width; ++x)
      characters[flat_index(box.left + x, box.top + y, size.width)] = {
          {x < std::ssize(line.text) ? line.text[static_cast<std::size_t>(x)] : U' ', {}, {}},
          line.emphasis == Emphasis::Strong ? Style::Strong : Style::Plain};
  }
}

Layout lay_out(Size terminal, const TextGrid &grid, bool large) {
  // A terminal's character is about twice as tall as it is wide.
  const int scale = large ? std::min(terminal.width / (2 * grid.columns), std::max(terminal.height / grid.rows, 1)) : 0;
  const Size zoom = scale > 0 ? Size{2 * scale, scale} : Size{1, 1};
  const Size screen{std::min(grid.columns * zoom.width, terminal.width),
                    std::min(grid.rows * zoom.height, terminal.height)};
  Size spare{terminal.width - screen.width, terminal.height - screen.height};

  const bool status_below = spare.height > 0;
  const bool status_beside = !status_below && spare.width > narrowest_side_panel;
  if (status_below) --spare.height;
  const int side_room = spare.width - (status_beside ? narrowest_side_panel + 1 : 0);
  const Size edge{std::min(side_room / 2, 2 * zoom.height + 2), std::min(spare.height / 2, zoom.height + 1)};

  const int left = std::min(spare.width / 2, side_room - edge.width);
  const int top = spare.height / 2;
  const Box border{left - edge.width, top - edge.height, screen.width + 2 * edge.width,
                   screen.height + 2 * edge.height};
  Box status;
  if (status_below) {
    // Lined up with the border, as long as that leaves a long notice room.
    const int indent = terminal.height - border.bottom() > 1 ? border.left : 0;
    status = {indent, border.bottom(), terminal.width - indent, terminal.height - border.bottom()};
  }
  if (status_beside) status = {border.right() + 1, 0, terminal.width - border.right() - 1, terminal.height};
  return {zoom, {left, top, screen.width, screen.height}, border, status};
}

void draw_screen(Page &page, const Layout &layout, const TextGrid &grid, const Picture &picture) {
  const ZoomedScreen screen(grid, picture, layout.zoom);
  const auto put = [&](int x, int y, const Mark &mark) {
    page.characters[flat_index(x, y, page.size.width)] = {mark, Page::Style::Coloured};
  };
  for (int y = layout.border.top; y < layout.border.bottom(); ++y)
    for (int x = layout.border.left; x < layout.border.right(); ++x) put(x, y, {U' ', {}, screen.border()});

  const Byte background = commonest_paper(grid);
  page.background = grid.visible ? picture.palette[background] : screen.border();
  const int first_x = std::max(focus_of(grid).first + 1 - layout.screen.width, 0);
  int y = layout.screen.top;
  for (const int row : rows_to_show(grid, layout.screen.height / layout.zoom.height, background))
    for (int part = 0; part < layout.zoom.height; ++part, ++y)
      for (int x = 0; x < layout.screen.width; ++x)
        put(layout.screen.left + x, y, screen.at(first_x + x, row * layout.zoom.height + part));
}

void draw_status(Page &page, const Layout &layout, std::span<const TextLine> lines) {
  Box box = layout.status;
  if (lines.front().emphasis == Emphasis::Plain) return page.write(box, lines);
  if (box.width == 0) box.width = page.size.width;
  box.height = std::min(static_cast<int>(lines.size()), page.size.height);
  box.top = std::min(box.top, page.size.height - box.height);
  page.write(box, lines);
}

} // namespace typein::hosts
