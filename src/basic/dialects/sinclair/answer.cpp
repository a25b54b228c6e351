#include "basic/dialects/sinclair/answer.hpp"

#include "basic/dialects/sinclair/compiler.hpp"
#include "basic/dialects/sinclair/tokeniser.hpp"

namespace typein::sinclair {

EditLine blank_answer(const Dialect &dialect, Type type) {
  EditLine line;
  if (type == Type::String) {
    line.text = dialect.encode("\"\"");
    line.cursor = 1;
  }
  return line;
}

std::optional<Bytes> accept_answer(const Dialect &dialect, EditLine &line, Type type) {
  Cycles unused = 0;
  const Calculator calculator{dialect.costs.arithmetic, dialect.is_spectrum(), unused};
  // Keywords first; failing that, plain letters, which are all that the original would have seen.
  const Bytes tokens = tokenise(dialect, as_typed(line.text), {.any_case = true, .whole_words = true}).text;
  if (is_stop(dialect, tokens)) return tokens;
  for (const Bytes &text : {tokens, line.text}) {
    try {
      static_cast<void>(check_expression(dialect, calculator, text, type));
      return text;
    } catch (const basic::SyntaxError &error) {
      line.fault = std::min(error.position, size_of(text));
    }
  }
  return std::nullopt;
}

bool is_stop(const Dialect &dialect, ByteView answer) {
  return !answer.empty() && dialect.meaning(answer[0]) == token::Stop;
}

} // namespace typein::sinclair
