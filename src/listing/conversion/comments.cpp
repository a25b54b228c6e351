#include "listing/conversion/comments.hpp"

#include <map>
#include <utility>

#include <fmt/core.h>

#include "core/file_lines.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "listing/text/scanner.hpp"

namespace typein::listing::conversion {
namespace {

constexpr std::u32string_view remark_mark = U"#= ";

// They may be written to a terminal.
std::string without_controls(std::u32string_view comment) {
  std::u32string text(comment);
  std::erase_if(text, [](char32_t c) { return (c < U' ' && c != U'\t') || (c > U'~' && c < U'\u00A0'); });
  return to_utf8(text);
}

} // namespace

void keep_comments(Document &document, std::u32string_view text) {
  std::map<int, Line *> by_number;
  for (Line &line : document.lines) by_number.emplace(line.number, &line);
  std::string waiting;
  std::size_t rows = 0;
  FileLines file(text);
  do {
    const auto row = trimmed_left(file.text(), U" \t");
    if (row.empty() || row.starts_with(U"#! ") || row.starts_with(remark_mark)) continue;
    if (row.starts_with(U'#')) {
      waiting += without_controls(row) + '\n';
      continue;
    }
    const auto line = by_number.find(Scanner(row).take_number().value_or(Line::direct));
    if (line != by_number.end()) line->second->comments += std::exchange(waiting, {});
    document.is_partial |= line == by_number.end() && rows < document.lines.size();
    ++rows;
  } while (file.advance());
  document.is_partial |= rows > document.lines.size() + document.commands.size();
  // In a source with no numbers, a # may be a label.
  if (!document.is_partial) document.last_comments = std::move(waiting);
}

std::string comment_on_line(int number, std::u32string_view remark) {
  return fmt::format("{}In line {}, {}\n", to_utf8(remark_mark), number, to_utf8(remark));
}

} // namespace typein::listing::conversion
