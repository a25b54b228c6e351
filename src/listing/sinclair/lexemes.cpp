#include "listing/sinclair/lexemes.hpp"

#include <algorithm>

#include "basic/dialects/sinclair/line_entry.hpp"
#include "basic/dialects/sinclair/tokens.hpp"
#include "basic/number/sinclair/number.hpp"
#include "core/characters.hpp"
#include "listing/sinclair/spelling.hpp"

namespace typein::listing::zx {
namespace {

using sinclair::Dialect;
using Kind = Lexeme::Kind;
namespace token = sinclair::token;

// Up to the end of the hidden bytes, or 0 if something comes before them that is no part of a number.
std::size_t number_length(const Dialect &dialect, ByteView rest) {
  constexpr std::size_t longest = 256; // Bounds the search from each digit of a line of nothing else.
  for (std::size_t at = 0; at < longest && at + hidden_size <= rest.size(); ++at) {
    const int meaning = dialect.meaning(rest[at]);
    if (meaning == token::NumberMark) return at + hidden_size;
    const bool is_exponent_sign = (meaning == '+' || meaning == '-') && (dialect.meaning(rest[at - 1]) | ' ') == 'e';
    const bool belongs = is_digit(meaning) || sinclair::is_letter(meaning) || meaning == '.' || meaning == ' ' ||
                         is_exponent_sign || at == 0;
    if (!belongs) break;
  }
  return 0;
}

std::size_t string_length(const Dialect &dialect, ByteView rest) {
  std::size_t at = 1;
  while (at < rest.size()) {
    if (rest[at++] != rest.front()) continue;
    if (!dialect.is_spectrum() || at == rest.size() || rest[at] != rest.front()) break;
    ++at;
  }
  return at;
}

std::pair<Kind, std::size_t> next_in(const Dialect &dialect, ByteView rest, bool in_name) {
  const int meaning = dialect.meaning(rest.front());
  if (meaning == '"') return {Kind::String, string_length(dialect, rest)};
  if (const std::size_t operands = operands_of(dialect, rest.front()))
    return {Kind::Control, std::min(1 + operands, rest.size())};
  const bool may_be_number =
      meaning == token::NumberMark || meaning == token::Bin || meaning == '.' || (is_digit(meaning) && !in_name);
  const std::size_t length = may_be_number ? number_length(dialect, rest) : 0;
  return length > 0 ? std::pair(Kind::Number, length) : std::pair(Kind::Code, std::size_t{1});
}

} // namespace

std::vector<Lexeme> lexemes_of(const Dialect &dialect, ByteView tokens) {
  std::vector<Lexeme> lexemes;
  for (bool in_name = false; !tokens.empty();) {
    const bool in_remark = !lexemes.empty() && lexemes.back().meaning == token::Rem;
    const auto [kind, length] = in_remark ? std::pair(Kind::Remark, tokens.size()) : next_in(dialect, tokens, in_name);
    const int meaning = in_remark ? int{token::Unknown} : dialect.meaning(tokens.front());
    lexemes.push_back({kind, tokens.first(length), meaning});
    tokens = tokens.subspan(length);
    in_name = sinclair::is_letter(meaning) || (in_name && (is_digit(meaning) || meaning == ' '));
  }
  return lexemes;
}

std::size_t operands_of(const Dialect &dialect, Byte code) {
  if (!dialect.is_spectrum() || code < control_code::ink || code > control_code::tab) return 0;
  return code < control_code::at ? 1 : 2;
}

double value_of(const Dialect &dialect, ByteView number) {
  return sinclair::Number::unpack(number.last<sinclair::Number::size>(), dialect.is_spectrum()).value();
}

Bytes entered_number(const Dialect &dialect, ByteView characters) {
  Bytes line = dialect.encode("RUN ");
  append(line, characters);
  const auto entered = sinclair::enter_line(dialect.model, sinclair::as_typed(line));
  const auto *const accepted = std::get_if<sinclair::EnteredLine>(&entered);
  if (!accepted || accepted->text.size() <= hidden_size) return {};
  return {accepted->text.begin() + 1, accepted->text.end()};
}

} // namespace typein::listing::zx
