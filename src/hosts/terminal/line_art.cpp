#include "hosts/terminal/line_art.hpp"

#include <string_view>

namespace typein::hosts {
namespace {

using Glyphs = std::u32string_view;

constexpr Glyphs rare_forms =
    U"🭰🭱🭲🭴🭵🮇🮈🭶🭷🭸🭺🭻🮂🮃🮌🮖🮘🮙🭼🭽🭾🭿";
constexpr Glyphs common_forms = U"▏│││▕▕▐▔───▁▔▀▒▒▒▒\uFFFD\uFFFD\uFFFD\uFFFD";
static_assert(rare_forms.size() == common_forms.size());

constexpr Glyphs line_art = U"─│┌┐└┘├┤┬┴┼╭╮╰╯▔▁▂▃▏▎▍▕╲╱╳◥◤◣◢";
constexpr Glyphs in_ascii = U"-|+++++++++++++-___||||\\/X\\/\\/";
static_assert(line_art.size() == in_ascii.size());

constexpr Glyphs going_left = U"─┐┘┤┬┴┼╮╯";
constexpr Glyphs going_right = U"─┌└├┬┴┼╭╰";
constexpr Glyphs going_up = U"│└┘├┤┴┼╰╯";
constexpr Glyphs going_down = U"│┌┐├┤┬┼╭╮";
constexpr Glyphs level_bars = U"▔▁▂▃";

bool has(Glyphs glyphs, char32_t glyph) { return glyphs.find(glyph) != Glyphs::npos; }

char32_t translate(char32_t glyph, Glyphs from, Glyphs to) { return has(from, glyph) ? to[from.find(glyph)] : glyph; }

} // namespace

char32_t common_form(char32_t glyph) { return translate(glyph, rare_forms, common_forms); }

bool is_line_art(char32_t glyph) { return has(line_art, glyph); }

std::optional<char32_t> part_of_line_art(char32_t glyph, int x, int y, Size zoom) {
  if (zoom.height == 1 && (zoom.width == 1 || has(level_bars, glyph))) return glyph;
  if (!has(going_left, glyph) && !has(going_right, glyph) && glyph != U'│') return std::nullopt;
  const int across = x - (zoom.width - 1) / 2;
  const int down = y - (zoom.height - 1) / 2;
  if (across == 0 && down == 0) return glyph;
  if (down == 0 && has(across < 0 ? going_left : going_right, glyph)) return U'─';
  if (across == 0 && has(down < 0 ? going_up : going_down, glyph)) return U'│';
  return U' ';
}

char32_t line_art_in_ascii(char32_t glyph) { return translate(glyph, line_art, in_ascii); }

} // namespace typein::hosts
