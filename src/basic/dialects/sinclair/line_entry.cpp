#include "basic/dialects/sinclair/line_entry.hpp"

#include "basic/dialects/sinclair/compiler.hpp"
#include "basic/dialects/sinclair/program.hpp"
#include "basic/dialects/sinclair/tokeniser.hpp"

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

std::variant<EnteredLine, Refusal> enter_line(Model model, std::span<const Typed> line) {
  const Dialect &dialect = Dialect::of(model);
  std::size_t start = 0;
  const std::optional<int> number = line_number(dialect, line, start);
  if (number > Program::max_line_number) return Refusal{0, "line numbers go up to 9999"};

  std::optional<Refusal> furthest;
  for (const Reading reading : readings) {
    const Tokenised tokens = tokenise(dialect, line.subspan(start), reading);
    try {
      return EnteredLine{number, check_line(dialect, tokens.text)};
    } catch (const basic::SyntaxError &error) {
      const std::size_t position = start + tokens.origin_of(error.position);
      // Keywords found inside words explain a line only if they make all of it valid.
      if (!furthest || (position > furthest->position && reading.whole_words)) furthest = {position, error.message};
    }
  }
  return *furthest;
}

} // namespace typein::sinclair
