#include "listing/commodore/syntax.hpp"

#include <algorithm>
#include <array>

#include "basic/dialects/commodore/start.hpp"
#include "basic/dialects/commodore/tokens.hpp"
#include "core/characters.hpp"
#include "core/contains.hpp"
#include "listing/commodore/files.hpp"
#include "listing/commodore/lister.hpp"

namespace typein::listing::cbm {
namespace {

using conversion::Jump;
using conversion::Line;
using conversion::Statement;
namespace token = commodore::token;

// The places of the bytes that are BASIC, and not the insides of strings, DATA or a REM.
std::vector<std::size_t> code_in(ByteView tokens) {
  std::vector<std::size_t> places;
  bool quoted = false;
  bool in_data = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Byte code = tokens[at];
    quoted = quoted != (code == '"');
    in_data = in_data && (quoted || code != ':');
    if (quoted || in_data) continue;
    places.push_back(at);
    if (code == token::Rem) break;
    in_data = code == token::Data;
  }
  return places;
}

Statement::Kind kind_of(Byte first) {
  using enum Statement::Kind;
  switch (first) {
  case token::Rem: return Blank;
  case token::If: return Condition;
  case token::Let:
  case token::Dim: return Assignment;
  case token::Print:
  case token::List:
  case token::Save: return Output;
  case token::Run: return Run;
  case token::Go:
  case token::GoTo: return GoTo;
  default: return is_capital(first) ? Assignment : Other;
  }
}

// Reads one statement as the interpreter does, to which spaces are nothing. What follows THEN counts as part of it.
class Walker {
public:
  explicit Walker(ByteView tokens) : statement_{{tokens.begin(), tokens.end()}}, places_(code_in(tokens)) {
    std::erase_if(places_, [tokens](std::size_t at) { return tokens[at] == ' '; });
  }

  Statement describe() && {
    statement_.kind = places_.empty() ? Statement::Kind::Blank : kind_of(peek());
    const bool has_open_string = std::ranges::count(statement_.tokens, '"') % 2 == 1;
    statement_.ends_line = has_open_string || (!places_.empty() && statement_.tokens[places_.back()] == token::Rem);
    while (next_ < places_.size()) read_item();
    return std::move(statement_);
  }

private:
  [[nodiscard]] Byte peek() const { return next_ < places_.size() ? statement_.tokens[places_[next_]] : 0; }
  bool take(Byte code) { return peek() == code && ++next_ > 0; }

  void read_item() {
    if (is_digit(peek())) return statement_.numbers.push_back(take_number());
    const Byte code = peek();
    ++next_;
    if (is_capital(code))
      while (is_capital(peek()) || is_digit(peek())) ++next_;
    else
      read_operands(code == token::Go && take(token::To) ? Byte{token::GoTo} : code);
  }

  void read_operands(Byte keyword) {
    switch (keyword) {
    case token::GoTo:
    case token::GoSub:
      do take_jump(Jump::Otherwise::Error);
      while (take(','));
      return;
    case token::Then: return is_digit(peek()) ? take_jump(Jump::Otherwise::Error) : void();
    case token::Run: return peek() != 0 ? take_jump(Jump::Otherwise::Error) : void();
    case token::List: return take_range();
    case token::For: ++statement_.blocks_opened; return;
    case token::Next:
      for (++statement_.blocks_closed; next_ < places_.size(); ++next_)
        statement_.blocks_closed += static_cast<int>(peek() == ',');
      return;
    case token::Sys:
    case token::Usr: statement_.calls_machine_code = true; [[fallthrough]];
    case token::Peek:
    case token::Poke: take('('); return is_digit(peek()) && keyword != token::Usr ? take_address() : void();
    default: return;
    }
  }

  int take_number() {
    constexpr int too_high = 100'000;
    int value = 0;
    for (; is_digit(peek()); ++next_) value = std::min(value * 10 + peek() - '0', too_high);
    return value;
  }

  void take_address() {
    const int number = take_number();
    (peek() == token::Times ? statement_.numbers : statement_.addresses).push_back(number);
  }

  // With no digits it is line 0. So it is for GOTO X, which is more likely to be meant for an extension of BASIC.
  void take_jump(Jump::Otherwise otherwise) {
    if (is_capital(peek()) || peek() == '(') return statement_.jumps.push_back({});
    const std::size_t first = next_;
    const std::size_t at = is_digit(peek()) ? places_[first] : places_[first - 1] + 1;
    const int line = take_number();
    statement_.jumps.push_back({at, next_ == first ? 0 : places_[next_ - 1] + 1 - at, line, otherwise});
  }

  void take_range() {
    if (is_digit(peek())) take_jump(Jump::Otherwise::Later);
    if (take(token::Minus) && is_digit(peek())) take_jump(Jump::Otherwise::Earlier);
  }

  Statement statement_;
  std::vector<std::size_t> places_;
  std::size_t next_ = 0;
};

bool can_be_typed(ByteView tokens) { return std::ranges::equal(commodore::crunch(keys_for(tokens, true)), tokens); }

conversion::Brief shorten(const Line &line) {
  const Bytes &tokens = line.tokens;
  std::vector<std::size_t> needless = code_in(tokens);
  std::erase_if(needless, [&](std::size_t at) { return tokens[at] != ' ' && tokens[at] != token::Let; });
  // Without its space, S TO P would be typed as STOP.
  Line brief{line.number, conversion::without_needless(
                              tokens, needless, [](ByteView fewer) { return !fewer.empty() && can_be_typed(fewer); })};
  const std::string number = std::to_string(line.number);
  brief.typed.assign(number.begin(), number.end());
  append(brief.typed, keys_for(brief.tokens, true));
  return {brief, brief.typed.size(), brief.typed.size()};
}

class C64Syntax final : public conversion::Syntax {
public:
  [[nodiscard]] Facts facts() const override {
    static constexpr std::array line_pointers{57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 122, 123};
    return {0, commodore::max_line_number, start_of_basic, line_pointers, {token::Rem}};
  }

  [[nodiscard]] std::vector<Statement> split(ByteView tokens) const override {
    std::vector<Statement> statements;
    std::size_t start = 0;
    for (const std::size_t at : code_in(tokens)) {
      if (tokens[at] != ':') continue;
      statements.push_back(Walker(tokens.subspan(start, at - start)).describe());
      start = at + 1;
    }
    statements.push_back(Walker(tokens.subspan(start)).describe());
    return statements;
  }

  [[nodiscard]] std::optional<Bytes> join(std::span<const Statement> statements) const override {
    Bytes tokens;
    for (const Statement &statement : statements) {
      if (&statement != statements.data()) tokens.push_back(':');
      append(tokens, statement.tokens);
    }
    if (tokens.empty()) tokens.push_back(':');
    return tokens.size() <= commodore::max_line_length ? std::optional(tokens) : std::nullopt;
  }

  [[nodiscard]] Bytes target(const Jump & /*jump*/, int line) const override {
    const std::string digits = std::to_string(line);
    return {digits.begin(), digits.end()};
  }

  [[nodiscard]] Bytes spaced(ByteView tokens) const override {
    constexpr std::array<Byte, 7> between{token::To, token::Then, token::Step, token::And,
                                          token::Or, token::GoTo, token::GoSub};
    const std::vector<std::size_t> places = code_in(tokens);
    Bytes result;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const Byte code = std::ranges::binary_search(places, at) ? tokens[at] : 0;
      const bool is_between = contains(between, code);
      const bool is_command = code >= token::End && code <= token::New && code != token::Rem &&
                              code != token::InputFile && code != token::PrintFile;
      if (is_between && !result.empty() && result.back() != ' ') result.push_back(' ');
      if (code != ' ' || !result.empty()) result.push_back(tokens[at]);
      const bool is_followed = at + 1 < tokens.size() && tokens[at + 1] != ' ' && tokens[at + 1] != ':';
      if (is_followed && (is_between || is_command || code == token::Not || code == ':')) result.push_back(' ');
    }
    if (!places.empty() && places.back() + 1 == tokens.size())
      while (result.size() > 1 && result.back() == ' ') result.pop_back();
    if (result.empty() || result.size() > commodore::max_line_length) result.assign(tokens.begin(), tokens.end());
    return result;
  }

  [[nodiscard]] std::function<conversion::Brief(const Line &)>
  shortener(const conversion::Document & /*document*/) const override {
    return shorten;
  }
};

} // namespace

const conversion::Syntax &syntax() {
  static const C64Syntax c64;
  return c64;
}

} // namespace typein::listing::cbm
