#include "listing/atari/source/words.hpp"

#include <algorithm>

#include "core/contains.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "listing/atari/spelling.hpp"
#include "listing/text/matching.hpp"

namespace typein::listing::xl {
namespace {

constexpr auto nowhere = std::u32string_view::npos;

std::size_t span_of(std::u32string_view text, std::size_t from, const auto &belongs) {
  while (from < text.size() && belongs(text[from])) ++from;
  return from;
}

std::size_t length_of_line(std::u32string_view text) {
  return span_of(text, 0, [](char32_t c) { return c != U'\n'; });
}

std::size_t length_of_word(std::u32string_view text) {
  constexpr std::size_t longest_string = 4096; // Its 255 characters, each spelled by name.
  const char32_t first = text.front();
  if (text.starts_with(U"[\"")) {
    const std::size_t end = text.substr(0, longest_string).find(U"\"]", 2);
    return end == nowhere ? length_of_line(text) : end + 2;
  }
  if (first == U'"') {
    const std::size_t end = span_of(text, 1, [](char32_t c) { return c != U'"' && c != U'\n'; });
    return text.substr(end).starts_with(U'"') ? end + 1 : end;
  }
  if (first == U'\'') return length_of_line(text);
  if (first == U' ') return span_of(text, 1, [](char32_t c) { return c == U' '; });
  if (is_digit(first)) return span_of(text, 1, is_digit);
  if (first == U'$')
    return span_of(text, 1, [](char32_t c) { return is_digit(c) || (is_letter(c) && capital_of(c) <= U'F'); });
  if (first != U'@' && !is_in_name(first)) return 1;
  const std::size_t end = span_of(text, 1, is_in_name);
  return text.substr(end).starts_with(U'$') ? end + 1 : end;
}

std::u32string_view take(std::u32string_view &text, std::size_t length) {
  const auto taken = text.substr(0, length);
  text.remove_prefix(taken.size());
  return taken;
}

bool is_at_end(std::u32string_view text) { return text.empty() || text.front() == U'\n'; }

Words take_statement(std::u32string_view &text) {
  if (takes_rest_of_line(text) && !is_assignment(text)) return {Word(take(text, length_of_line(text)))};
  Words words;
  while (!is_at_end(text)) {
    const Word &word = words.emplace_back(take(text, length_of_word(text)));
    if (word != U":" && upper_case(word) != U"THEN") continue;
    words.back() += take(text, text.find_first_not_of(U' '));
    break;
  }
  return words;
}

} // namespace

SourceLine take_line(std::u32string_view &text) {
  const auto whole = text;
  SourceLine line{Word(take(text, text.find_first_not_of(U" 0123456789")))};
  if (text.starts_with(U':')) take(text, text.find_first_not_of(U": "));
  while (!is_at_end(text)) line.statements.push_back(take_statement(text));
  line.line_ends += static_cast<int>(std::ranges::count(whole.substr(0, whole.size() - text.size()), U'\n'));
  take(text, 1);
  return line;
}

bool is_name(std::u32string_view word) { return !word.empty() && is_in_name(word.front()) && !is_digit(word.front()); }

// FORI=1TO5 and IFA=1THEN are not, for all that they start like one.
bool is_assignment(std::u32string_view statement) {
  if (!is_name(statement)) return false;
  const Word name = upper_case(Word(take(statement, length_of_word(statement))));
  for (int depth = 0; !is_at_end(statement) && statement.front() != U':' && (depth > 0 || statement.front() == U'(');) {
    const auto word = take(statement, length_of_word(statement));
    depth += nesting_of(word);
  }
  statement = trimmed_left(statement);
  if (!statement.starts_with(U'=') || name == U"TIME$") return false;
  const std::u32string_view sequel = name.starts_with(U"IF") ? U"THEN" : name.starts_with(U"FOR") ? U"TO" : U"";
  while (!sequel.empty() && !is_at_end(statement) && statement.front() != U':')
    if (const auto word = take(statement, length_of_word(statement));
        is_name(word) && contains(upper_case(Word(word)), sequel))
      return false;
  return true;
}

std::u32string joined(const Words &words) {
  std::u32string text;
  for (const Word &word : words) text += word;
  return text;
}

} // namespace typein::listing::xl
