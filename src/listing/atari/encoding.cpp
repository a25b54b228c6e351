#include "listing/atari/encoding.hpp"

#include <algorithm>

#include "core/contains.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "hardware/atari/atascii.hpp"
#include "listing/atari/source/directives.hpp"
#include "listing/atari/source/source.hpp"
#include "listing/text/matching.hpp"

namespace typein::listing::xl {
namespace {

using namespace std::string_view_literals;

void for_each_line(std::u32string_view text, char32_t end, const auto &visit) {
  while (!text.empty()) {
    const auto line = text.substr(0, text.find(end));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    visit(end == U'\n' && line.ends_with(U'\r') ? line.substr(0, line.size() - 1) : line);
  }
}

bool is_mostly_numbered(std::u32string_view text, char32_t end) {
  int lead = 0;
  int numbered = 0;
  for_each_line(text, end, [&](std::u32string_view line) {
    const auto first = line.find_first_not_of(U" \r\n");
    if (first == std::u32string_view::npos || line[first] == U';' || line[first] == U'#') return;
    const bool has_number = is_digit(line[first]) && std::ranges::any_of(line, is_letter);
    numbered += has_number ? 1 : 0;
    lead += has_number ? 1 : -1;
  });
  return numbered > 0 && lead >= 0;
}

// Whether the text has the quotes, dashes or no-break spaces of Windows-1252. As ATASCII those codes would be
// in strings, REM or DATA, so one that comes before any of those on its line settles it.
bool is_typeset(std::u32string_view codes) {
  constexpr std::u32string_view typeset = U"\x91\x92\x93\x94\x96\x97\xA0";
  bool found = false;
  for_each_line(codes, U'\n', [&](std::u32string_view line) {
    const auto starts_text = [&line] {
      return line.front() == U'"' || line.front() == U'.' || starts_with_word(line, U"REM") ||
             starts_with_word(line, U"DATA");
    };
    while (!line.empty() && line.front() <= U'~' && !starts_text()) line.remove_prefix(1);
    found |= !line.empty() && contains(typeset, line.front());
  });
  return found;
}

// Whatever the reading of rows would take for layout, or for an escape, is kept from it.
char32_t character_for(char32_t code, bool in_string, bool is_atascii) {
  if (code == U'\t' && !in_string && !is_atascii) return code;
  if (code < U' ') return atari::character_of(low_byte(code));
  return code == U'\\' || (code > U'~' && code <= 0xFF) ? private_block + code : code;
}

// By their lengths, and apart from those left blank.
bool has_same_rows(std::u32string_view text, std::u32string_view original) {
  bool is_same = true;
  for_each_line(text, U'\n', [&](std::u32string_view line) {
    const std::size_t length = std::min(original.find(U'\n'), original.size());
    is_same &= line.empty() || line.size() == length;
    original.remove_prefix(std::min(length + 1, original.size()));
  });
  return is_same;
}

} // namespace

std::optional<OwnText> decode_listing(ByteView content) {
  const std::string bytes(content.begin(), content.end());
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return std::nullopt; // UTF-16.
  std::u32string codes = from_utf8(bytes);
  const bool is_unicode = to_utf8(codes) == bytes;
  if (!is_unicode) codes.assign(content.begin(), content.end());
  codes.erase(codes.find_last_not_of(U"\x1A\0"sv) + 1); // Padding, from a disk or a modem.

  // Strings may hold line feeds, but hardly more than there are lines.
  const bool is_atascii = std::ranges::count(codes, atari::end_of_line) > std::ranges::count(codes, U'\n');
  const auto is_raw = [](char32_t c) { return c < U' ' && !contains(U"\t\n\r\x1B"sv, c); };
  if (!is_atascii && (is_unicode || is_typeset(codes)) && std::ranges::none_of(codes, is_raw)) return std::nullopt;
  const char32_t end = is_atascii ? atari::end_of_line : !contains(codes, U'\n') ? U'\r' : U'\n';
  if (!is_mostly_numbered(codes, end)) return std::nullopt;

  OwnText own{{}, is_atascii};
  for_each_line(codes, end, [&](std::u32string_view line) {
    bool in_string = false;
    for (const char32_t code : line) {
      in_string = in_string != (code == U'"');
      own.text += character_for(code, in_string, is_atascii);
    }
    own.text += U'\n';
  });
  return own;
}

std::optional<OwnText> decode_text(ByteView content) {
  // Fifty times the Atari's memory. Anything larger is left to be read once, as ordinary text.
  constexpr std::size_t max_size = std::size_t{3} << 20U;
  if (content.size() > max_size) return std::nullopt;
  if (auto listing = decode_listing(content)) return listing;
  std::u32string text = from_utf8(std::string(content.begin(), content.end()));
  if (!contains(text, U'\n')) std::ranges::replace(text, U'\r', U'\n');
  if (contains(text, U'\uFFFD')) return std::nullopt;
  const bool is_numbered = is_mostly_numbered(text, U'\n');
  std::u32string source;
  bool is_source = false;
  bool is_continued = false; // On the Spectrum, the rest of a PRINT may start with an apostrophe.
  for_each_line(
      std::u32string_view(text).substr(text.starts_with(U'\uFEFF') ? 1 : 0), U'\n', [&](std::u32string_view line) {
        const auto rest = trimmed_left(line, U" \t");
        const bool is_comment = !is_continued && rest.size() > 2 && rest.starts_with(U"' ") && is_letter(rest[2]);
        const bool is_turbo = starts_with_word(rest, U"GO#") || starts_with_word(rest, U"EXEC ");
        is_source |= is_directive(rest) || (!is_numbered && (is_comment || is_turbo));
        is_continued = line.ends_with(U'\\');
        source.append(line).push_back(U'\n');
      });
  if (!is_source) return std::nullopt;
  std::ranges::replace(source, U'\t', U' ');
  OwnText own{lower_source(source), true, true};
  own.is_rewritten = !has_same_rows(own.text, source);
  return own;
}

} // namespace typein::listing::xl
