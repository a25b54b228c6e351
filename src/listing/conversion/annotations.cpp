#include "listing/conversion/annotations.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/file_lines.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "listing/reader.hpp"
#include "listing/text/scanner.hpp"

namespace typein::listing::conversion {
namespace {

using namespace std::string_view_literals;

constexpr std::u32string_view mark = U"#! ";
constexpr std::u32string_view signature = U"#! typein ";
constexpr std::u32string_view blanks = U" \t";
constexpr int highest_number = 0xFFFF;

// FNV-1a, of the text in UTF-8. It shows whether a line has been edited since its bytes were noted.
std::string fingerprint_of(std::u32string_view text) {
  std::uint32_t hash = 0x811C9DC5;
  for (const char byte : to_utf8(trimmed(text, blanks))) hash = (hash ^ static_cast<Byte>(byte)) * 0x01000193;
  return fmt::format("{:08x}", hash);
}

std::string rows_of(std::string_view key, ByteView bytes) {
  constexpr std::size_t bytes_in_row = 28;
  const auto is_plain = [](Byte byte) { return byte >= ' ' && byte <= '~' && byte != '"'; };
  if (bytes.size() <= bytes_in_row && std::ranges::all_of(bytes, is_plain))
    return fmt::format("#! {} \"{}\"\n", key, std::string(bytes.begin(), bytes.end()));
  std::string rows;
  for (std::size_t at = 0; at < bytes.size(); at += bytes_in_row)
    rows +=
        fmt::format("#! {} {:02x}\n", key, fmt::join(bytes.subspan(at, std::min(bytes_in_row, bytes.size() - at)), ""));
  return rows;
}

std::string take_word(Scanner &scanner) {
  const auto word = scanner.rest().substr(0, scanner.rest().find(U' '));
  scanner.take(word);
  scanner.skip_spaces();
  return to_utf8(word);
}

bool take_bytes(Scanner &scanner, Bytes &bytes) {
  if (scanner.take(U"\"")) {
    while (!scanner.at_end() && scanner.peek() != U'"' && scanner.peek() <= U'~')
      bytes.push_back(low_byte(scanner.take()));
    return scanner.take(U"\"");
  }
  while (const auto byte = scanner.take_number(16, 2, 2)) bytes.push_back(low_byte(*byte));
  return true;
}

bool has_signature(std::u32string_view text) {
  FileLines line(text);
  do
    if (trimmed(line.text(), blanks).starts_with(signature)) return true;
  while (line.advance());
  return false;
}

class Parser {
public:
  explicit Parser(std::u32string_view text) : line_(text) {}

  Annotated parse() && {
    do {
      const auto text = trimmed(line_.text(), blanks);
      if (text.starts_with(mark))
        read_annotation(text);
      else if (!text.empty() && !text.starts_with(U'#'))
        read_row(text);
      result_.rest += U'\n';
    } while (line_.advance());
    return std::move(result_);
  }

private:
  void read_annotation(std::u32string_view text) {
    Scanner scanner(text.substr(mark.size()));
    if (!read_value(take_word(scanner), scanner) || !scanner.at_end())
      say(Severity::Error, mark.size() + scanner.position(),
          "this comment holds part of the program's file, and is damaged");
  }

  bool read_value(const std::string &key, Scanner &scanner) {
    if (key == "typein") return read_signature(scanner);
    if (key == "start") {
      result_.document.start = scanner.take_number();
      return result_.document.start && result_.document.start <= highest_number;
    }
    if (key != "line") return take_bytes(scanner, result_.document.parts[key]);
    if (std::string fingerprint = take_word(scanner); fingerprint != fingerprint_) {
      fingerprint_ = std::move(fingerprint);
      tokens_.clear(); // The line that they were for has been deleted.
    }
    return take_bytes(scanner, tokens_);
  }

  bool read_signature(Scanner &scanner) {
    const auto version = scanner.take_number();
    if (version > annotations_version) throw BadFile("this listing was written by a later release of Typein");
    scanner.skip_spaces();
    result_.machine = take_word(scanner);
    return version.has_value();
  }

  void read_row(std::u32string_view text) {
    const std::string fingerprint = std::exchange(fingerprint_, {});
    const auto number = Scanner(text).take_number();
    if (number && number <= highest_number && !fingerprint.empty() && fingerprint == fingerprint_of(text))
      return result_.exact_lines.push_back({{*number, std::exchange(tokens_, {})}, last_number_});
    if (!fingerprint.empty())
      say(Severity::Note, 0,
          "this line has been edited, so it is entered as it reads, and the #! line above is ignored");
    result_.rest += line_.text();
    result_.has_rest = true;
    if (!number) return;
    last_number_ = *number;
    for (; bounded_ < result_.exact_lines.size(); ++bounded_) result_.exact_lines[bounded_].before = number;
  }

  void say(Severity severity, std::size_t position, std::string message) {
    constexpr std::size_t most = 20;
    if (result_.document.diagnostics.size() >= most && (severity != Severity::Error || result_.document.has_errors()))
      return;
    const std::size_t column = line_.text().find_first_not_of(blanks) + position + 1;
    result_.document.diagnostics.push_back(
        {severity, line_.number(), static_cast<int>(column), std::move(message), std::u32string(line_.text())});
  }

  FileLines line_;
  Annotated result_;
  std::string fingerprint_;
  Bytes tokens_;
  int last_number_ = -1;
  std::size_t bounded_ = 0; // How many exact lines know the number below them.
};

} // namespace

bool may_be_annotated(ByteView content) {
  const auto has = [content](std::string_view wanted) {
    return std::search(content.begin(), content.end(), wanted.begin(), wanted.end()) != content.end();
  };
  return has("#! t") || has("#\0!\0 \0t"sv);
}

std::optional<Annotated> read_annotations(std::u32string_view text) {
  constexpr std::size_t max_characters = std::size_t{4} << 20U; // Room for a tape of two hours.
  if (!has_signature(text)) return std::nullopt;
  if (text.size() > max_characters)
    throw BadFile(fmt::format("a listing with #! comments is longer than the limit of {} characters", max_characters));
  return Parser(text).parse();
}

// An exact line stays between its neighbours in the text, whatever its number, and near its number if it can.
std::vector<Line> merged(std::vector<Line> ordinary, std::span<const ExactLine> exact) {
  std::vector<Line> lines;
  auto next = ordinary.begin();
  for (const auto &[line, after, before] : exact) {
    const int last_before = std::max(after, std::min(line.number, before.value_or(highest_number)) - 1);
    for (; next != ordinary.end() && next->number <= last_before; ++next) lines.push_back(std::move(*next));
    lines.push_back(line);
  }
  std::move(next, ordinary.end(), std::back_inserter(lines));
  return lines;
}

std::string annotation_for(const Line &line, std::u32string_view text) {
  return rows_of("line " + fingerprint_of(text), line.tokens);
}

std::string annotations_for(const Document &document) {
  std::string rows = fmt::format("{}{} {}\n", to_utf8(signature), annotations_version, document.machine->name());
  if (document.start) rows += fmt::format("#! start {}\n", *document.start);
  for (const auto &[name, bytes] : document.parts) rows += rows_of(name, bytes);
  return rows;
}

} // namespace typein::listing::conversion
