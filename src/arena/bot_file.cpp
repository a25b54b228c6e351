#include "arena/bot_file.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include <fmt/format.h>

#include "arena/warnings.hpp"
#include "core/bytes.hpp"
#include "core/characters.hpp"
#include "core/contains.hpp"
#include "core/file_lines.hpp"
#include "core/numerals.hpp"
#include "core/unicode.hpp"

namespace typein::arena {
namespace {

constexpr char32_t dos_end_of_file = 26;
constexpr std::size_t max_digits = 3;
constexpr std::size_t longest_quoted_word = 12;
constexpr std::size_t longest_quoted_line = 1000; // All the codes fit on one.

bool is_separator(char32_t c) {
  return (c >= U'\u2000' && c <= U'\u200A') || is_one_of(c, U", \t\v\f\u00A0\u202F\u205F\u3000");
}

// What stands between separators.
struct Word {
  std::u32string_view text{};
  std::u32string_view line{};
  int line_number = 1;
  int column = 1;
};

class Words {
public:
  explicit Words(std::u32string_view file) : lines_(file.substr(0, file.find(dos_end_of_file))) {}

  [[nodiscard]] std::optional<Word> next() {
    for (;; column_ = 0) {
      const std::u32string_view line = lines_.text();
      const auto *const first = std::find_if_not(line.begin() + column_, line.end(), is_separator);
      const auto *const last = std::find_if(first, line.end(), is_separator);
      column_ = last - line.begin();
      if (first != last) return Word{{first, last}, line, lines_.number(), static_cast<int>(first - line.begin()) + 1};
      if (!lines_.advance()) return std::nullopt;
    }
  }

private:
  FileLines lines_;
  std::ptrdiff_t column_ = 0;
};

Diagnostic diagnostic_at(const Word &word, Severity severity, std::string message) {
  return {severity, word.line_number, word.column, std::move(message),
          std::u32string(word.line.size() <= longest_quoted_line ? word.line : U"")};
}

std::string about_cell(int cell, std::string_view message) {
  return fmt::format("row {}, column {}: {}", row_of(cell), column_of(cell), message);
}

std::optional<Code> code_in(std::u32string_view word) {
  const auto code = word.size() <= max_digits ? number_in<Code>(to_utf8(word)) : std::nullopt;
  return code <= max_code ? code : std::nullopt;
}

std::string why_no_code(std::u32string_view word) {
  if (contains(word, U'\0')) return "there is a zero byte, and a .BOT file is plain text";
  const std::string quoted =
      to_utf8(word.substr(0, longest_quoted_word)) + (word.size() > longest_quoted_word ? "..." : "");
  if (contains(word, U';'))
    return fmt::format("'{}' has a semicolon, and codes are separated by commas or spaces", quoted);
  return fmt::format("'{}' is not a code, which is a number from 0 to {} of at most {} digits", quoted, max_code,
                     max_digits);
}

using Line = std::span<const Word>;

std::vector<Line> lines_of(std::span<const Word> words) {
  std::vector<Line> lines;
  for (; !words.empty(); words = words.subspan(lines.back().size()))
    lines.push_back(words.first(
        static_cast<std::size_t>(std::ranges::count(words, words.front().line_number, &Word::line_number))));
  return lines;
}

// In a file that is laid out as rows, a line with too few or too many codes puts all that follow in the wrong cells.
std::optional<Diagnostic> first_uneven_row(std::span<const Word> words, Severity severity, std::string_view effect) {
  const std::vector<Line> lines = lines_of(words);
  if (size_of(lines) > program_rows + 1) return std::nullopt;
  for (int cell = 0; const Line line : lines) {
    if (size_of(line) % program_columns != 0) {
      const int last = std::min(size_of(line) - 1, program_columns);
      return diagnostic_at(line[static_cast<std::size_t>(last)], severity,
                           fmt::format("row {}, column {}: this row has {} codes instead of {}, {}", row_of(cell),
                                       last + 1, line.size(), program_columns, effect));
    }
    cell += size_of(line);
  }
  return std::nullopt;
}

Diagnostic too_few(std::span<const Word> words) {
  const std::string shortfall = fmt::format("the file has only {} of the {} codes", words.size(), program_cells);
  if (auto uneven = first_uneven_row(words, Severity::Error, "and " + shortfall)) return *uneven;
  Word end = words.empty() ? Word{} : words.back();
  end.column += size_of(end.text);
  return diagnostic_at(
      end, Severity::Error,
      about_cell(size_of(words), fmt::format("{} ({} rows of {})", shortfall, program_rows, program_columns)));
}

struct Reading {
  BotFile file{};
  std::vector<Word> words{}; // One for each cell.
};

Reading read(std::u32string_view text) {
  Reading reading;
  auto &[file, words] = reading;
  if (contains(text, U"\r\n")) file.line_end = "\r\n";
  Words source(text);
  while (size_of(file.errors) < max_bot_errors) {
    const auto word = source.next();
    if (!word) break;
    const int cell = size_of(words);
    const auto code = code_in(word->text);
    if (cell == program_cells) {
      if (code == 0) continue;
      file.errors.push_back(
          diagnostic_at(*word, Severity::Error,
                        fmt::format("the program's {} rows of {} codes are complete, and only zeros may follow them",
                                    program_rows, program_columns)));
      break;
    }
    words.push_back(*word);
    if (code)
      file.program[cell] = *code;
    else
      file.errors.push_back(diagnostic_at(*word, Severity::Error, about_cell(cell, why_no_code(word->text))));
  }
  if (file.errors.empty() && size_of(words) < program_cells) file.errors.push_back(too_few(words));
  return reading;
}

} // namespace

BotFile read_bot(std::u32string_view text) { return read(text).file; }

std::string write_bot(const Program &program, std::string_view line_end) {
  std::string text;
  for (int cell = 0; cell < program_cells; ++cell)
    text += fmt::format("{}{}", program[cell], column_of(cell) == program_columns ? line_end : ",");
  return text;
}

std::vector<Diagnostic> check_bot(std::u32string_view text) {
  const auto [file, words] = read(text);
  if (!file.errors.empty()) return file.errors;
  std::vector<Diagnostic> findings;
  if (auto uneven = first_uneven_row(words, Severity::Warning, "which shifts all that follow"))
    findings.push_back(*uneven);
  for (const Warning &warning : warnings_of(file.program))
    findings.push_back(diagnostic_at(words[static_cast<std::size_t>(warning.cell)], Severity::Warning,
                                     about_cell(warning.cell, warning.message)));
  std::ranges::stable_sort(findings, {}, &Diagnostic::line);
  return findings;
}

} // namespace typein::arena
