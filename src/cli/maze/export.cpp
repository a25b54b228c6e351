#include "cli/maze/export.hpp"

#include <fmt/core.h>

#include "cli/exit_status.hpp"
#include "cli/messages.hpp"
#include "core/unicode.hpp"
#include "games/maze/svg.hpp"
#include "hosts/capture/png.hpp"

namespace typein::cli {

namespace maze = games::maze;

namespace {

enum class Format { Text, Png, Svg };

Format format_of(const std::filesystem::path &file) {
  const std::string extension = lower_case(file.extension());
  if (extension == ".png") return Format::Png;
  if (extension == ".svg") return Format::Svg;
  if (extension == ".txt" || extension.empty()) return Format::Text;
  throw UsageError(fmt::format("{}: a maze is written as .png, .svg or .txt", file.string()));
}

void write_text(const maze::Recipe &recipe, const std::function<void(std::string_view)> &write) {
  std::vector<std::string> tiles;
  for (const maze::Tile &tile : recipe.pattern) {
    const std::optional<char32_t> glyph = maze::glyph_for(tile);
    if (!glyph)
      throw UsageError(fmt::format("Unicode has nothing like code {} in reverse; write .png or .svg", tile.code));
    tiles.push_back(to_utf8(std::u32string{*glyph}));
  }
  maze::RowMaker rows(recipe);
  for (std::size_t y = 0; y < recipe.size.height; ++y) {
    std::string line;
    for (const Byte tile : rows.next()) line += tiles[tile];
    write(line += '\n');
  }
}

} // namespace

void export_maze(const maze::Recipe &recipe, const maze::Look &look, const std::filesystem::path &file) {
  const Format format = format_of(file);
  if (const std::size_t most = format == Format::Text ? max_text_cells : max_picture_cells; recipe.size.cells() > most)
    throw UsageError(fmt::format("that is {} cells, and the limit for {} is {}", recipe.size.cells(),
                                 format == Format::Text ? "text" : "a picture", most));
  if (look.shows_regions && format != Format::Png) throw UsageError("only the screen and a .png can show --regions");
  if (file.empty() || file == "-") return write_text(recipe, [](std::string_view text) { print_output(text); });

  const storage::OutputFile output(file);
  if (format == Format::Png) return hosts::write_png(output, maze::picture_of(maze::make_maze(recipe), look));
  const auto write = [&](std::string_view text) { output.write(storage::bytes_of(text)); };
  if (format == Format::Svg)
    maze::write_svg(maze::make_maze(recipe), look, write);
  else
    write_text(recipe, write);
  output.commit();
}

} // namespace typein::cli
