#include "listing/atari/source/source.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <fmt/core.h>

#include "basic/dialects/atari/keywords.hpp"
#include "core/diagnostic.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "listing/atari/encoding.hpp"
#include "listing/atari/source/directives.hpp"
#include "listing/atari/source/procedures.hpp"
#include "listing/text/matching.hpp"
#include "listing/text/rows.hpp"
#include "listing/text/scanner.hpp"
#include "listing/typing.hpp"

namespace typein::listing::xl {
namespace {

constexpr auto nowhere = std::u32string_view::npos;

bool starts_like_keyword(std::u32string_view name) {
  return std::ranges::any_of(keywords(atari::Dialect::Turbo), [name](const atari::Keyword &each) {
    return !each.spelling.empty() && starts_with_word(name, from_utf8(each.spelling));
  });
}

// These need no bracket, so the machine would read TIMER as TIME and then R.
bool starts_like_operand(std::u32string_view name) {
  return std::ranges::any_of(std::array<std::u32string_view, 5>{U"ERR", U"ERL", U"TIME", U"RND", U"NOT"},
                             [name](auto word) { return name.size() > word.size() && starts_with_word(name, word); });
}

// The machine cannot have the end of a line in a string, but PRINT can be given one between two strings.
Word with_line_ends_printed(std::u32string_view string) {
  Word result;
  bool is_inverse = false;
  for (Scanner scanner(string); !scanner.at_end();) {
    if (scanner.take(U"\n") || scanner.take(U"{eol}")) {
      result += is_inverse ? U"\"];CHR$(155);[\"~" : U"\"];CHR$(155);[\"";
    } else {
      result += scanner.take();
      is_inverse = is_inverse != (result.back() == U'~');
    }
  }
  return result;
}

class Lowering {
public:
  std::u32string lower(std::u32string_view text) && {
    for (; !text.empty(); number_ += lines_.back().line_ends) {
      if (lines_.size() > 2 * max_rows) refuse(number_, "the file has too many lines for a source");
      lines_.push_back(take_line(text));
      read(lines_.back());
    }
    std::u32string result = lower_procedures(lines_);
    if (!result.empty() && !lines_.front().statements.empty()) result += U'\n';
    for (SourceLine &line : lines_) write(line, result);
    return result;
  }

private:
  void read(SourceLine &line) {
    if (line.statements.empty()) return;
    const Word &first = line.statements[0][0];
    if (first.starts_with(U'$')) read_directive(line);
    if (first.starts_with(U'$') || (first.starts_with(U'\'') && line.number.find_first_not_of(U' ') == nowhere))
      line = {.line_ends = line.line_ends};
    for (Words &statement : line.statements) {
      for (Word &word : statement)
        if (word.starts_with(U'@')) word = value_of(word);
      if (is_assignment(joined(statement)) && starts_like_operand(statement[0]))
        clashing_.insert(upper_case(statement[0]));
    }
  }

  // The options choose how tbxl-parser shrinks its output, and so have no bearing here.
  void read_directive(const SourceLine &line) {
    const std::u32string text = joined(line.statements[0]);
    Scanner scanner(text);
    if (take_directive(scanner, U"options")) return;
    if (take_directive(scanner, U"incbin") || take_directive(scanner, U"incdata"))
      refuse(number_, "this includes a file; give the folder that it is in with --disk");
    if (!take_directive(scanner, U"define"))
      refuse(number_, "the directives are $options, $define, $incbin and $incdata");
    const auto rest = scanner.rest();
    const std::size_t equals = rest.find(U'=');
    const std::size_t value = equals == nowhere ? nowhere : rest.find_first_not_of(U' ', equals + 1);
    if (!is_name(rest) || value == nowhere) refuse(number_, "$define takes a name, = and a number or a string");
    const Word name = U'@' + upper_case(Word(rest.substr(0, rest.find_first_of(U" ="))));
    if (!values_.emplace(name, trimmed_right(rest.substr(value))).second)
      refuse(number_, to_utf8(name) + " is defined twice");
  }

  const Word &value_of(const Word &name) {
    const auto found = values_.find(upper_case(name));
    if (found == values_.end()) refuse(number_, fmt::format("no $define above gives {} a value", to_utf8(name)));
    substituted_ += found->second.size();
    if (substituted_ > max_typed_characters)
      refuse(number_, "the definitions make the listing far too big for the machine");
    return found->second;
  }

  void write(SourceLine &line, std::u32string &text) const {
    text += line.number;
    if (!line.statements.empty() && line.statements[0][0] == U"#")
      line.statements[0][0][0] += private_block; // No comment.
    for (Words &statement : line.statements) {
      const bool prints = statement[0] == U"?" || upper_case(statement[0]) == U"PRINT";
      for (Word &word : statement) {
        if (clashing_.contains(upper_case(word))) word.insert(0, 1, U'_');
        if (prints && word.starts_with(U"[\"")) word = with_line_ends_printed(word);
        std::ranges::replace(word, U'\n', private_block + 155); // It is refused, with the reason.
      }
      const std::u32string written = joined(statement);
      text += (starts_like_keyword(statement[0]) && is_assignment(written) ? U"LET " : U"") + written;
    }
    text.append(static_cast<std::size_t>(line.line_ends), U'\n');
  }

  std::vector<SourceLine> lines_;
  std::map<Word, Word> values_;
  std::set<Word> clashing_;
  std::size_t substituted_ = 0;
  int number_ = 1;
};

} // namespace

std::u32string lower_source(std::u32string_view text) { return Lowering().lower(text); }

} // namespace typein::listing::xl
