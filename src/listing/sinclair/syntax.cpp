#include "listing/sinclair/syntax.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "basic/dialects/sinclair/line_entry.hpp"
#include "basic/dialects/sinclair/tokens.hpp"
#include "core/contains.hpp"
#include "core/numerals.hpp"
#include "listing/sinclair/lexemes.hpp"
#include "listing/sinclair/lister.hpp"

namespace typein::listing::zx {
namespace {

using conversion::Jump;
using conversion::Line;
using conversion::Statement;
using sinclair::Dialect;
using sinclair::Model;
using Lexemes = std::span<const Lexeme>;
namespace token = sinclair::token;

bool is_layout(const Lexeme &lexeme) { return lexeme.kind == Lexeme::Kind::Control || lexeme.meaning == ' '; }
bool is_parameter(const Lexeme &lexeme) {
  return lexeme.kind == Lexeme::Kind::Number && lexeme.bytes.size() == hidden_size;
}

Statement::Kind kind_of(const Dialect &dialect, int keyword) {
  using enum Statement::Kind;
  switch (keyword) {
  case token::Rem: return Blank;
  case token::If: return Condition;
  case token::Let:
  case token::Fast:
  case token::Slow:
  case token::Dim: return Assignment;
  case token::Randomize: return dialect.is_spectrum() ? Other : Assignment;
  case token::Print:
  case token::List:
  case token::Cls:
  case token::Save: return Output;
  case token::Run: return Run;
  case token::GoTo: return GoTo;
  default: return Other;
  }
}

// A number, or VAL of one in a string, which takes less memory.
struct Constant {
  int value = 0;
  ByteView bytes; // What would change with the value.
  std::size_t lexemes = 1;
};

std::optional<Constant> constant_at(const Dialect &dialect, Lexemes rest) {
  constexpr double highest = 65535;
  if (!rest.empty() && rest[0].kind == Lexeme::Kind::Number) {
    const double value = std::round(value_of(dialect, rest[0].bytes));
    return value >= 0 && value <= highest ? std::optional(Constant{int(value), rest[0].bytes}) : std::nullopt;
  }
  if (rest.size() < 2 || rest[0].meaning != token::Val || rest[1].kind != Lexeme::Kind::String ||
      rest[1].bytes.size() < 3)
    return std::nullopt;
  const ByteView inside = rest[1].bytes.subspan(1, rest[1].bytes.size() - 2);
  const auto value = number_in<std::uint16_t>(dialect.decode(inside));
  return value ? std::optional(Constant{*value, inside, 2}) : std::nullopt;
}

// All the rest of the statement is the line's number.
Jump jump_in(const Dialect &dialect, Lexemes rest, ByteView statement) {
  const auto constant = constant_at(dialect, rest);
  if (!constant || constant->lexemes != rest.size()) return {};
  return {static_cast<std::size_t>(constant->bytes.data() - statement.data()), constant->bytes.size(), constant->value,
          Jump::Otherwise::Later, constant->lexemes > 1};
}

// `lexemes` are those of the tokens, without spaces and colours.
Statement describe(const Dialect &dialect, ByteView tokens, Lexemes lexemes) {
  constexpr std::array<int, 6> taking_lines{token::GoTo,    token::GoSub, token::Run,
                                            token::Restore, token::List,  token::Llist};
  if (lexemes.empty()) return {{tokens.begin(), tokens.end()}, Statement::Kind::Blank};
  const int keyword = lexemes.front().meaning;
  Statement statement{.tokens = {tokens.begin(), tokens.end()},
                      .kind = kind_of(dialect, keyword),
                      .ends_line = keyword == token::Rem || !dialect.is_spectrum(),
                      .leads_on = lexemes.back().meaning == token::Then,
                      .blocks_opened = static_cast<int>(keyword == token::For),
                      .blocks_closed = static_cast<int>(keyword == token::Next),
                      .depends_on_lines = keyword == token::Merge ? "MERGE" : ""};
  for (std::size_t index = 0; index < lexemes.size(); ++index) {
    const int meaning = lexemes[index].meaning;
    const Lexemes rest = lexemes.subspan(index + 1);
    if (rest.empty()) break;
    if (contains(taking_lines, meaning) || (meaning == token::Line && keyword == token::Save))
      statement.jumps.push_back(jump_in(dialect, rest, tokens));
    if (const auto constant = constant_at(dialect, rest)) statement.numbers.push_back(constant->value);
    if (meaning != token::Peek && meaning != token::Poke && meaning != token::Usr) continue;
    const Lexemes operand = rest.subspan(rest[0].meaning == '(' ? 1 : 0);
    if (const auto constant = constant_at(dialect, operand)) statement.addresses.push_back(constant->value);
    // USR of a string is the address of a user graphic.
    const bool has_string = !operand.empty() && (operand[0].meaning == '"' || operand[0].meaning == token::Chr ||
                                                 (operand.size() > 1 && operand[1].meaning == '$'));
    statement.calls_machine_code |= meaning == token::Usr && !has_string;
  }
  return statement;
}

Bytes visible(const Dialect &dialect, ByteView tokens) {
  Bytes shown;
  for (const Lexeme &each : lexemes_of(dialect, tokens))
    append(shown, each.bytes.first(each.bytes.size() - (each.kind == Lexeme::Kind::Number ? hidden_size : 0)));
  return shown;
}

// The bytes after a parameter of DEF FN are leftovers of the text that follows it. They are made as typing would.
void refresh_parameters(const Dialect &dialect, Bytes &tokens) {
  std::vector<Lexeme> own = lexemes_of(dialect, tokens);
  if (std::erase_if(own, std::not_fn(is_parameter)); own.empty()) return;
  const auto entered = sinclair::enter_line(dialect.model, sinclair::as_typed(visible(dialect, tokens)));
  const auto *const line = std::get_if<sinclair::EnteredLine>(&entered);
  std::vector<Lexeme> fresh = lexemes_of(dialect, line ? line->text : ByteView());
  std::erase_if(fresh, std::not_fn(is_parameter));
  for (std::size_t index = 0; index < std::min(own.size(), fresh.size()); ++index)
    std::ranges::copy(fresh[index].bytes, tokens.begin() + (own[index].bytes.data() - tokens.data()));
}

class SinclairSyntax final : public conversion::Syntax {
public:
  explicit SinclairSyntax(Model model) : dialect_(Dialect::of(model)) {}

  [[nodiscard]] Facts facts() const override {
    static constexpr std::array of_zx81{16391, 16392, 16406, 16407, 16425, 16426, 16427, 16428};
    static constexpr std::array of_spectrum{23618, 23619, 23620, 23621, 23622, 23623, 23635, 23636, 23637,
                                            23638, 23639, 23640, 23645, 23646, 23662, 23663, 23664};
    constexpr int highest_line = 9999;
    const Bytes remark{token::Rem}; // It has the same code on both machines.
    if (dialect_.is_spectrum()) return {1, highest_line, 23755, of_spectrum, remark};
    return {1, highest_line, 16509, of_zx81, remark};
  }

  [[nodiscard]] std::vector<Statement> split(ByteView tokens) const override {
    std::vector<Statement> statements;
    std::vector<Lexeme> lexemes;
    const Byte *start = tokens.data();
    for (const Lexeme &lexeme : lexemes_of(dialect_, tokens)) {
      const bool is_colon = lexeme.meaning == ':' && dialect_.is_spectrum();
      if (!is_colon && !is_layout(lexeme)) lexemes.push_back(lexeme);
      if (!is_colon && lexeme.meaning != token::Then) continue;
      statements.push_back(describe(dialect_, {start, lexeme.bytes.data() + (is_colon ? 0 : 1)}, lexemes));
      start = lexeme.bytes.data() + 1;
      lexemes.clear();
    }
    statements.push_back(describe(dialect_, {start, tokens.data() + tokens.size()}, lexemes));
    return statements;
  }

  [[nodiscard]] std::optional<Bytes> join(std::span<const Statement> statements) const override {
    constexpr std::size_t most_statements = 127;
    if (statements.size() > most_statements) return std::nullopt;
    Bytes tokens;
    for (bool needs_colon = false; const Statement &statement : statements) {
      if (needs_colon) tokens.push_back(':');
      append(tokens, statement.tokens);
      needs_colon = !statement.leads_on && dialect_.is_spectrum();
    }
    refresh_parameters(dialect_, tokens);
    return tokens;
  }

  [[nodiscard]] Bytes target(const Jump &jump, int line) const override {
    const Bytes digits = dialect_.encode(std::to_string(line));
    return jump.is_text ? digits : entered_number(dialect_, digits);
  }

  // LIST supplies all the spaces that are wanted. The machine passes over any others.
  [[nodiscard]] Bytes spaced(ByteView tokens) const override {
    Bytes result;
    for (const auto &[kind, bytes, meaning] : lexemes_of(dialect_, tokens)) {
      const std::size_t kept = kind == Lexeme::Kind::Number ? hidden_size : meaning == ' ' ? 0 : bytes.size();
      std::ranges::remove_copy(bytes.first(bytes.size() - kept), std::back_inserter(result), dialect_.space);
      append(result, bytes.last(kept));
    }
    if (result.empty()) result.assign(tokens.begin(), tokens.end());
    refresh_parameters(dialect_, result);
    return result;
  }

  // There are no abbreviations, as a keyword is one key.
  [[nodiscard]] std::function<conversion::Brief(const Line &)>
  shortener(const conversion::Document & /*document*/) const override {
    return [this](const Line &line) {
      const Line brief{line.number, spaced(line.tokens)};
      return conversion::Brief{brief, list_line(dialect_.model, brief).text.size(),
                               std::to_string(line.number).size() + visible(dialect_, brief.tokens).size()};
    };
  }

private:
  const Dialect &dialect_;
};

} // namespace

const conversion::Syntax &syntax_of(Model model) {
  static const SinclairSyntax zx81(Model::Zx81);
  static const SinclairSyntax spectrum(Model::Spectrum);
  return model == Model::Zx81 ? zx81 : spectrum;
}

} // namespace typein::listing::zx
