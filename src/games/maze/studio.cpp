#include "games/maze/studio.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/native_machine.hpp"
#include "core/unicode.hpp"
#include "hardware/c64/palette.hpp"

namespace typein::games::maze {
namespace {

constexpr auto studio_keys = std::to_array<KeyHelp>({
    {"Left, Right", "The pattern; so do 1 to 8"},
    {"Up, Down", "The bias"},
    {"R, Return", "Colour the connected regions"},
    {"I, P", "The next ink, the next paper"},
    {"N", "The next seed"},
    {"Space", "Hold the maze still, or let it go on"},
    {"H", "Hide or show the caption"},
    {"Esc", "Leave"},
});
constexpr MachineInfo studio_info{
    .name = "maze", .title = "10 PRINT", .keys = studio_keys, .reminder = "Arrows and R change it"};

constexpr double bias_steps = 20;

// A terminal's character has two colours. For a diagonal they go to the regions on either side, and not to the wall.
Cell in_region_colours(Cell cell, auto colour_at) {
  constexpr int last = cell_size - 1;
  if (cell.glyph == U'╲') return {cell.glyph, colour_at(last, 0), colour_at(0, last), false, U'◥'};
  if (cell.glyph == U'╱') return {cell.glyph, colour_at(0, 0), colour_at(last, last), false, U'◤'};
  return {cell.glyph, RegionColours::wall_colour, colour_at(cell_size / 2, cell_size / 2), false, unknown_glyph};
}

class Studio final : public NativeMachine {
public:
  explicit Studio(StudioSettings settings) : settings_(std::move(settings)), top_row_(settings_.seed) { remake(); }

  [[nodiscard]] const MachineInfo &info() const override { return studio_info; }

  [[nodiscard]] const Picture &picture() override {
    picture_ = layout.blank_picture(c64::palette);
    std::ranges::fill(picture_.pixels, look().ink);
    draw_cells(picture_, layout, maze_, printed_, look(), regions_);
    for (auto cell = static_cast<int>(printed_); cell < layout.columns * layout.rows; ++cell)
      layout.draw_cell(picture_, cell / layout.columns, cell % layout.columns, {}, look().ink, look().paper);
    for (int column = 0; const char letter : caption())
      layout.draw_cell(picture_, 0, column++, Tile{low_byte(letter)}.shape(), look().paper, look().ink);
    return picture_;
  }

  [[nodiscard]] const TextGrid &text() override {
    grid_ = layout.blank_grid();
    for (const char letter : caption())
      grid_.cells.push_back({static_cast<char32_t>(letter), look().paper, look().ink});
    while (grid_.cells.size() < printed_) grid_.cells.push_back(cell_at(grid_.cells.size()));
    grid_.cells.resize(screen_size.cells(), {U' ', look().ink, look().paper});
    return grid_;
  }

private:
  static constexpr const CellLayout &layout = c64::screen_layout;

  void on_key(const KeyPress &press) override {
    const Key key = as_keyboard_key(press.key);
    if (key == Key::Break) return finish();
    if (key == Key::Space) is_still_ = !is_still_;
    if (key == key_for(U'h')) has_caption_ = !has_caption_;
    if (key == key_for(U'i')) change_colour(look().ink, look().paper);
    if (key == key_for(U'p')) change_colour(look().paper, look().ink);
    if (change_maze(key)) remake();
  }

  // A character a frame, which is about the pace of the one-liner.
  void on_frame() override {
    if (is_still_ || ++printed_ < screen_size.cells()) return;
    printed_ -= screen_size.width;
    for (std::size_t cell = 0; cell < screen_size.width; ++cell) top_row_.next();
    maze_ = screenful();
    if (regions_) regions_->scroll(maze_);
  }

  [[nodiscard]] bool change_maze(Key key) {
    const std::size_t count = settings_.patterns.size();
    const std::size_t digit = static_cast<char32_t>(key) - U'1';
    if (digit < count)
      settings_.pattern = digit;
    else if (key == Key::Left || key == Key::Right)
      settings_.pattern = (settings_.pattern + (key == Key::Right ? 1 : count - 1)) % count;
    else if (key == Key::Up || key == Key::Down)
      settings_.bias =
          std::clamp(std::round(settings_.bias * bias_steps + (key == Key::Up ? 1 : -1)) / bias_steps, 0.0, 1.0);
    else if (key == key_for(U'r') || key == Key::Return)
      look().shows_regions = !look().shows_regions;
    else if (key == key_for(U'n'))
      top_row_ = Random(++settings_.seed);
    else
      return false;
    return true;
  }

  static void change_colour(Byte &colour, Byte other) {
    do colour = low_byte((colour + 1U) % c64::palette.size());
    while (colour == other);
  }

  // Each cell keeps its draw whatever the pattern, so a step in the bias turns only a few of them.
  [[nodiscard]] Maze screenful() const {
    return make_maze({biased(current().pattern, settings_.bias), screen_size, top_row_.state()});
  }

  void remake() {
    maze_ = screenful();
    regions_.reset();
    if (look().shows_regions) regions_.emplace(maze_);
  }

  [[nodiscard]] std::string caption() const {
    if (!has_caption_) return {};
    std::string text = fmt::format(" {:<10} bias {:.0f}%", current().name, settings_.bias * 100);
    const std::string seed = fmt::format(" seed {} ", settings_.seed);
    if (text.size() + seed.size() <= screen_size.width)
      text += fmt::format("{:>{}}", seed, screen_size.width - text.size());
    text.resize(screen_size.width, ' ');
    return upper_case(text);
  }

  [[nodiscard]] Cell cell_at(std::size_t index) const {
    const Byte number = maze_.cells[index];
    const Tile &tile = maze_.pattern[number];
    const std::optional<char32_t> glyph = glyph_for(tile);
    Cell cell{glyph.value_or(tile.character()), settings_.look.ink, settings_.look.paper};
    if (regions_) return in_region_colours(cell, [&](int x, int y) { return regions_->at(index, number, x, y); });
    if (!glyph) std::swap(cell.ink, cell.paper);
    return cell;
  }

  [[nodiscard]] const NamedPattern &current() const { return settings_.patterns[settings_.pattern]; }
  [[nodiscard]] Look &look() { return settings_.look; }

  StudioSettings settings_;
  Random top_row_; // As it was before the first cell on the screen was drawn.
  Maze maze_;
  std::optional<RegionColours> regions_;
  std::size_t printed_ = screen_size.cells() - screen_size.width; // The last row is made whole, and shown bit by bit.
  bool is_still_ = false;
  bool has_caption_ = true;
  Picture picture_;
  TextGrid grid_;
};

} // namespace

std::unique_ptr<Machine> make_studio(StudioSettings settings) { return std::make_unique<Studio>(std::move(settings)); }

std::unique_ptr<Machine> make_studio(const Environment &environment, StudioSettings settings) {
  constexpr std::uint64_t fresh_seeds = 1'000'000; // Short enough to copy from the caption.
  settings.seed = environment.seed.value_or(environment.timer_seed % fresh_seeds);
  return make_studio(std::move(settings));
}

} // namespace typein::games::maze
