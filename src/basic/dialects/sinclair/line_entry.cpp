#include "basic/dialects/sinclair/line_entry.hpp"

#include "basic/dialects/sinclair/compiler.hpp"
#include "basic/dialects/sinclair/program.hpp"
#include "basic/dialects/sinclair/tokeniser.hpp"
#include "core/contains.hpp"

namespace typein::sinclair {
namespace {

// Moves past the line number and the spaces around it.
std::optional<int> line_number(const Dialect &dialect, std::span<const Typed> line, std::size_t &position) {
  const auto meaning = [&] { return position < line.size() ? dialect.meaning(line[position].code) : token::Newline; };
  std::optional<int> number;
  while (meaning() == ' ') ++position;
  for (; is_digit(meaning()); ++position)
    number = std::min(number.value_or(0) * 10 + meaning() - '0', Program::max_line_number + 1);
  while (meaning() == ' ') ++position;
  return number;
}

} // namespace

std::vector<Typed> as_typed(ByteView text) {
  std::vector<Typed> typed;
  for (const Byte code : text) typed.push_back({code});
  return typed;
}

KeywordNames keyword_names_in(Model model, std::span<const Typed> line) {
  const Dialect &dialect = Dialect::of(model);
  const Tokenised tokens = tokenise(dialect, line, {.any_case = true, .whole_words = true});
  KeywordNames names;
  for (std::size_t index = 1; index < tokens.text.size(); ++index) {
    if (dialect.meaning(tokens.text[index - 1]) != token::Let || dialect.spelling(tokens.text[index]).empty()) continue;
    const Word word = word_from(dialect, line, tokens.origins[index]);
    if (!word.text.empty() && word.next < line.size() && dialect.meaning(line[word.next].code) == '=')
      names.insert(word.text);
  }
  return names;
}

std::variant<EnteredLine, Refusal> enter_line(Model model, std::span<const Typed> line, const KeywordNames &names,
                                              Tokenised *read) {
  const Dialect &dialect = Dialect::of(model);
  std::size_t start = 0;
  const std::optional<int> number = line_number(dialect, line, start);
  if (number > Program::max_line_number) return Refusal{0, "line numbers go up to 9999"};

  std::optional<Refusal> furthest;
  std::vector<Bytes> refused;
  for (const Reading reading : readings) {
    Tokenised tokens = tokenise(dialect, line.subspan(start), reading, names);
    if (contains(refused, tokens.text)) continue;
    for (std::size_t &origin : tokens.origins) origin += start;
    try {
      EnteredLine entered{number, check_line(dialect, tokens.text)};
      if (read) *read = std::move(tokens);
      return entered;
    } catch (const basic::SyntaxError &error) {
      const std::size_t position = tokens.origin_of(error.position);
      refused.push_back(std::move(tokens.text));
      // Keywords found inside words explain a line only if they make all of it valid.
      if (!furthest || (position > furthest->position && reading.whole_words)) furthest = {position, error.message};
    }
  }
  return *furthest;
}

} // namespace typein::sinclair
