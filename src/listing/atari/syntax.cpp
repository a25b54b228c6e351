#include "listing/atari/syntax.hpp"

#include <algorithm>
#include <array>

#include "basic/dialects/atari/keywords.hpp"
#include "basic/dialects/atari/syntax_scanner.hpp"
#include "basic/number/fault.hpp"
#include "core/contains.hpp"
#include "hardware/atari/atascii.hpp"
#include "listing/atari/abbreviating.hpp"
#include "listing/atari/names.hpp"
#include "listing/atari/tokens.hpp"

namespace typein::listing::xl {
namespace {

using atari::Dialect;
using conversion::Jump;
using conversion::Statement;
using Operands = std::span<const ByteView>;
namespace statement = atari::statement;
namespace token = atari::token;

Statement::Kind kind_of(Byte keyword) {
  using enum Statement::Kind;
  switch (keyword) {
  case statement::Rem:
  case statement::Rule: return Blank;
  case statement::Let:
  case statement::ImpliedLet:
  case statement::Dim: return Assignment;
  case statement::Print:
  case statement::QuestionMark:
  case statement::List:
  case statement::Save:
  case statement::CSave: return Output;
  case statement::Run: return Run;
  case statement::GoTo:
  case statement::GoSpaceTo: return GoTo;
  default: return Other;
  }
}

std::optional<int> whole_in(ByteView operand) try {
  if (operand[0] >= token::Zero && operand[0] <= token::Three) return operand[0] - token::Zero;
  if ((operand[0] != token::Constant && operand[0] != token::Hex) || operand.size() <= atari::Number::size)
    return std::nullopt;
  Cycles work = 0;
  return idle_calculator(Dialect::Atari, work).to_word(atari::Number::unpack(operand.last<atari::Number::size>()));
} catch (const basic::ArithmeticFault &) {
  return std::nullopt;
}

auto find_token(Operands operands, std::initializer_list<Byte> wanted) {
  return std::ranges::find_if(operands, [wanted](ByteView each) { return contains(wanted, each[0]); });
}

// Those of the operands that are a list of lines.
Operands lines_among(Byte keyword, Operands operands) {
  const auto after = [operands](std::initializer_list<Byte> marks) {
    const auto mark = find_token(operands, marks);
    return mark == operands.end() ? Operands() : Operands(mark + 1, operands.end());
  };
  const bool has_label = !operands.empty() && operands[0][0] == token::Hash;
  switch (keyword) {
  case statement::If: return after({token::Then});
  case statement::On: return after({token::GoTo, token::GoSub});
  case statement::List: return !operands.empty() && operands[0][0] == token::Text ? after({token::Comma}) : operands;
  case statement::GoTo:
  case statement::GoSpaceTo:
  case statement::GoSub:
  case statement::Trap:
  case statement::Restore:
  case statement::Exit: return has_label ? Operands() : operands;
  default: return {};
  }
}

std::vector<Jump> jumps_in(ByteView tokens, Operands operands) {
  const Byte keyword = tokens.front();
  std::vector<Jump> jumps;
  for (Operands rest = lines_among(keyword, operands); !rest.empty();) {
    const auto comma = find_token(rest, {token::Comma});
    const auto line = comma == rest.begin() + 1 ? whole_in(rest[0]) : std::nullopt;
    auto otherwise = keyword == statement::Restore ? Jump::Otherwise::Later : Jump::Otherwise::Error;
    if (keyword == statement::List) otherwise = jumps.empty() ? Jump::Otherwise::Later : Jump::Otherwise::Earlier;
    if (line < atari::direct_line) // A higher one turns TRAP off.
      jumps.push_back({static_cast<std::size_t>(rest[0].data() - tokens.data()), rest[0].size(), line, otherwise});
    rest = {comma == rest.end() ? comma : comma + 1, rest.end()};
  }
  return jumps;
}

void note_numbers(Statement &described, Operands operands) {
  const Byte keyword = described.tokens.front();
  for (std::size_t index = 0; index < operands.size(); ++index) {
    const auto number = whole_in(operands[index]);
    if (!number) continue;
    const Byte function = index >= 2 ? operands[index - 2][0] : 0;
    const bool is_written = index == 0 && (keyword == statement::Poke || keyword == statement::DPoke);
    described.numbers.push_back(*number);
    if (is_written || function == token::Peek || function == token::DPeek) described.addresses.push_back(*number);
  }
}

Statement describe(ByteView tokens) {
  const Byte keyword = tokens.front();
  std::vector<ByteView> operands = operands_in(tokens);
  const bool has_mark =
      !operands.empty() && (operands.back()[0] == token::Colon || operands.back()[0] == token::EndOfLine);
  if (has_mark) operands.pop_back();
  if (has_mark || (takes_text(keyword) && tokens.back() == atari::end_of_line))
    tokens = tokens.first(tokens.size() - 1);

  const auto has = [&operands](Byte wanted) { return find_token(operands, {wanted}) != Operands(operands).end(); };
  const bool has_then = has(token::Then);
  Statement described{.tokens = {tokens.begin(), tokens.end()},
                      .kind = has_then ? Statement::Kind::Condition : kind_of(keyword),
                      .starts_line = keyword == statement::Proc || keyword == statement::Label ||
                                     keyword == statement::SyntaxError,
                      .ends_line = takes_text(keyword),
                      .leads_on = has_then && !has_mark,
                      .blocks_opened = static_cast<int>(atari::opens_block(keyword) || keyword == statement::Else ||
                                                        (keyword == statement::If && !has_then)),
                      .blocks_closed = static_cast<int>(atari::closes_block(keyword) || keyword == statement::Else),
                      .jumps = jumps_in(tokens, operands),
                      .calls_machine_code = has(token::Usr) || keyword == statement::BRun};
  if (keyword == statement::Run && !operands.empty()) described.kind = Statement::Kind::Other;
  if (keyword == statement::Enter || keyword == statement::Del || keyword == statement::Renum)
    described.depends_on_lines = keywords(Dialect::Turbo)[keyword].spelling;
  if (has(token::Erl)) described.depends_on_lines = "ERL";
  note_numbers(described, operands);
  return described;
}

class AtariSyntax final : public conversion::Syntax {
public:
  explicit AtariSyntax(Dialect dialect) : dialect_(dialect) {}

  [[nodiscard]] Facts facts() const override {
    static constexpr std::array line_pointers{136, 137, 138, 139, 182, 183, 184, 186, 187, 188, 189};
    return {0, atari::direct_line - 1, std::nullopt, line_pointers, {statement::Rem}, dialect_ == Dialect::Atari};
  }

  [[nodiscard]] std::vector<Statement> split(ByteView tokens) const override {
    std::vector<Statement> statements;
    std::size_t size = 0;
    for (const ByteView each : statements_in(tokens)) {
      statements.push_back(describe(each));
      size += 1 + each.size();
    }
    if (size < tokens.size()) statements.push_back({.tokens = {statement::Rem}, .depends_on_lines = "damaged tokens"});
    return statements;
  }

  [[nodiscard]] std::optional<Bytes> join(std::span<const Statement> statements) const override {
    Bytes tokens;
    for (const Statement &each : statements) {
      const std::size_t start = tokens.size();
      tokens.push_back(0);
      append(tokens, each.tokens);
      if (const auto mark = mark_after(each, start == 0, &each == &statements.back())) tokens.push_back(*mark);
      tokens[start] = low_byte(line_header_size + tokens.size());
    }
    return line_header_size + tokens.size() <= atari::max_line_size ? std::optional(tokens) : std::nullopt;
  }

  [[nodiscard]] Bytes target(const Jump & /*jump*/, int line) const override {
    Bytes constant(1 + atari::Number::size, token::Constant);
    std::ranges::copy(atari::Number::whole(line).pack(), constant.begin() + 1);
    return constant;
  }

  [[nodiscard]] std::function<conversion::Brief(const conversion::Line &)>
  shortener(const conversion::Document &document) const override {
    return Abbreviator(dialect_, names_in(document));
  }

private:
  static std::optional<Byte> mark_after(const Statement &each, bool is_first, bool is_last) {
    const Byte keyword = each.tokens.front();
    if (each.leads_on || (keyword == statement::Rule && is_first && each.tokens.size() == 1)) return std::nullopt;
    if (takes_text(keyword)) return atari::end_of_line;
    return is_last ? token::EndOfLine : token::Colon;
  }

  Dialect dialect_;
};

} // namespace

const conversion::Syntax &syntax_of(Dialect dialect) {
  static const AtariSyntax atari(Dialect::Atari);
  static const AtariSyntax turbo(Dialect::Turbo);
  return dialect == Dialect::Turbo ? turbo : atari;
}

} // namespace typein::listing::xl
