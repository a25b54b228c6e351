#include "hardware/spectrum/charset.hpp"

#include <string_view>

#include "core/screen.hpp"

namespace typein::spectrum {
namespace {

constexpr Byte pound = 96;
constexpr Byte copyright = 127;
constexpr std::u32string_view graphics = U" ▝▘▀▗▐▚▜▖▞▌▛▄▟▙█ⒶⒷⒸⒹⒺⒻⒼⒽⒾⒿⓀⓁⓂⓃⓄⓅⓆⓇⓈⓉⓊ";

} // namespace

char32_t character_of(Byte code) {
  if (code == pound) return U'£';
  if (code == copyright) return U'©';
  if (code < ' ' || code >= first_keyword) return unknown_glyph;
  return code < first_block ? code : graphics[code - first_block];
}

std::optional<Byte> code_of(char32_t character) {
  if (character >= U' ' && character <= U'~') return low_byte(character);
  if (character == U'£') return pound;
  if (character == U'©') return copyright;
  if (character == U'↑') return '^';
  if (const auto at = graphics.find(character); at != std::u32string_view::npos) return low_byte(first_block + at);
  return std::nullopt;
}

} // namespace typein::spectrum
