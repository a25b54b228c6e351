#include "listing/text/rows.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "core/characters.hpp"
#include "core/contains.hpp"
#include "core/diagnostic.hpp"
#include "core/file_lines.hpp"
#include "core/text.hpp"
#include "listing/text/scanner.hpp"

namespace typein::listing {
namespace {

// What typesetting and word processors put in the place of the characters on a keyboard.
struct LookAlikes {
  std::u32string_view any_of;
  std::u32string_view stand_for;
};

constexpr std::array look_alikes{
    LookAlikes{U"\t\v\f\u00A0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u3000", U" "},
    LookAlikes{U"\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFE0E\uFE0F\uFEFF", U""}, // These have no width.
    LookAlikes{U"“”„‟″", U"\""},
    LookAlikes{U"‘’‚‛′", U"'"},
    LookAlikes{U"‐‑‒–—−", U"-"},
    LookAlikes{U"×∗", U"*"},
    LookAlikes{U"÷", U"/"},
    LookAlikes{U"…", U"..."},
    LookAlikes{U"≤", U"<="},
    LookAlikes{U"≥", U">="},
    LookAlikes{U"≠", U"<>"},
    LookAlikes{U"ﬁ", U"fi"},
    LookAlikes{U"ﬂ", U"fl"},
};

// The result may be a view of the argument.
std::u32string_view plain_form(std::u32string_view character) {
  if (character.front() < U' ' || character.front() > U'~')
    for (const auto &[any_of, stand_for] : look_alikes)
      if (contains(any_of, character.front())) return stand_for;
  return character;
}

// The length of the colour code that a terminal's copy starts with here, or 0.
Place colour_code_length(std::u32string_view text) {
  if (!text.starts_with(U"\x1B[")) return 0;
  const auto end = text.find_first_not_of(U"0123456789;", 2);
  return end != std::u32string_view::npos && text[end] == U'm' ? static_cast<Place>(end + 1) : 0;
}

Row tidy(const FileLines &line) {
  Row row;
  const auto text = line.text();
  for (Place at = 0; at < text.size(); ++at) {
    if (const Place length = colour_code_length(text.substr(at))) {
      at += length - 1;
      continue;
    }
    const auto plain = plain_form(text.substr(at, 1));
    if (plain == U" " && row.text().empty())
      ++row.indent;
    else
      row.passage.append(plain, line.start() + at);
  }
  const std::size_t length = trimmed_right(row.text()).size();
  row.trailing_spaces = row.text().size() - length;
  row.passage.truncate(length);
  return row;
}

// DOS and CP/M end a text with Ctrl-Z, and may fill the rest of its last record.
std::u32string_view without_end_mark(std::u32string_view file) {
  using namespace std::string_view_literals;
  const auto tail = file.find_last_not_of(U"\x1A\0\r\n "sv) + 1;
  return file.substr(0, file.find_first_of(U"\x1A\0"sv, tail));
}

bool is_fence(std::u32string_view text) { return text.starts_with(U"```") || text.starts_with(U"~~~"); }

// Of all the rows, where each takes eight bytes: several whole magazines.
constexpr std::size_t max_characters = std::size_t{4} << 20U;

// A final backslash asks for the next line, unless it is itself escaped.
bool asks_for_more(std::u32string_view text) { return (text.size() - trimmed_right(text, U"\\").size()) % 2 == 1; }

void join(Row &row, const Row &next) {
  row.passage.truncate(row.passage.size() - 1);
  if (row.passage.size() > 0) row.passage.append_spaces(next.indent);
  row.passage.append(next.passage);
  row.trailing_spaces = next.trailing_spaces;
}

void check_length(std::size_t length, const FileLines &line) {
  if (length > max_line_length)
    throw BadFile(fmt::format("line {} is longer than the limit of {} KiB", line.number(), max_line_length >> 10U));
}

} // namespace

std::optional<int> Row::number() const { return Scanner(text()).take_number(); }

bool Row::could_follow(const Row &line) const {
  Scanner scanner(text());
  const auto own = scanner.take_number();
  scanner.skip_spaces();
  return own > line.number() && is_letter(scanner.peek());
}

std::vector<Row> split_into_rows(std::u32string_view file) {
  std::vector<Row> rows;
  FileLines line(without_end_mark(file));
  bool fenced = false;
  bool gap = true;
  bool more = false;
  std::size_t characters = 0;
  do {
    check_length(line.text().size(), line);
    Row row = line.text().empty() || line.text().front() == U'#' ? Row{} : tidy(line);
    fenced = fenced != is_fence(row.text());
    row.aside = !fenced;
    row.after_gap = gap;
    gap = row.text().empty() || row.text().front() == U'#' || is_fence(row.text());
    if (gap) continue;
    // A picture in a REM may end in a backslash too, and must not swallow the line after it.
    if (std::exchange(more, asks_for_more(row.text())) && !row.after_gap && !row.could_follow(rows.back()))
      join(rows.back(), row);
    else
      rows.push_back(std::move(row));
    check_length(rows.back().passage.size(), line);
    if (rows.size() > max_rows)
      throw BadFile(fmt::format("the file has more lines of text than the limit of {}", max_rows));
    characters += line.text().size();
    if (characters > max_characters)
      throw BadFile(fmt::format("the file has more text than the limit of {} characters", max_characters));
  } while (line.advance());

  if (std::ranges::none_of(rows, [](const Row &row) { return !row.aside && row.number(); }))
    for (Row &row : rows) row.aside = false;
  return rows;
}

} // namespace typein::listing
