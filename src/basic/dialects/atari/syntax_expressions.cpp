#include "basic/dialects/atari/syntax_expressions.hpp"

#include <algorithm>

#include "basic/dialects/atari/keywords.hpp"
#include "core/contains.hpp"

namespace typein::atari {
namespace {

// The machine's parser has room for 63 rules at once, and drops a line that needs more. Only brackets are counted
// here, each at no more than it costs there.
constexpr int max_nesting = 63;
constexpr int bracket_cost = 1;
constexpr int argument_cost = 4;

constexpr bool is_comparison(Byte found) { return found >= token::LessOrEqual && found <= token::Equal; }

} // namespace

bool ExpressionSyntax::attempt(bool (ExpressionSyntax::*parse)()) {
  return scanner_.attempt([this, parse] { return (this->*parse)(); });
}

bool ExpressionSyntax::nested(int cost, const auto &parse) {
  nesting_ += cost;
  if (nesting_ > max_nesting) fail(Error::LineTooLong);
  const bool found = parse() && need(token::Close);
  nesting_ -= cost;
  return found;
}

bool ExpressionSyntax::number() {
  if (!term()) return false;
  while (scanner_.attempt([this] { return binary_operator() && term(); })) {
  }
  return true;
}

// Atari BASIC allows one sign or NOT. A constant may have a sign of its own, so --1 passes where --A does not.
bool ExpressionSyntax::term() {
  const auto signed_term = [this] { return sign() && (scanner_.is_turbo() ? term() : operand()); };
  return scanner_.attempt(signed_term) || operand();
}

bool ExpressionSyntax::sign() {
  return scanner_.take(token::Plus, token::Positive) || scanner_.take(token::Minus, token::Negative) ||
         scanner_.take(token::Not);
}

bool ExpressionSyntax::operand() {
  if (scanner_.take(token::Open)) return nested(bracket_cost, [this] { return number(); });
  const int start = scanner_.position();
  return attempt(&ExpressionSyntax::function) || attempt(&ExpressionSyntax::element) || scanner_.take_constant() ||
         comparison_of_strings() || missing("a number", start);
}

// Turbo-BASIC XL also lets # pass here, which it then cannot run. That is refused.
bool ExpressionSyntax::binary_operator() {
  const Byte found = scanner_.next_token();
  const bool is_binary = (found >= token::LessOrEqual && found <= token::And && found != token::Not) ||
                         found == token::BitAnd || found == token::BitOr || found == token::BitXor ||
                         found == token::Div || found == token::Mod;
  return is_binary && scanner_.take(found);
}

bool ExpressionSyntax::function() {
  const Byte name = scanner_.next_token();
  const auto call = [this, name](bool (ExpressionSyntax::*parse)()) { return scanner_.take(name) && arguments(parse); };
  switch (name) {
  case token::Time:
  case token::Zero:
  case token::One:
  case token::Two:
  case token::Three:
  case token::Err:
  case token::Erl: return scanner_.take(name);
  case token::Usr: return call(&ExpressionSyntax::usr_arguments);
  case token::InStr:
  case token::UInStr: return call(&ExpressionSyntax::instr_arguments);
  case token::Asc:
  case token::Val:
  case token::Len:
  case token::Adr:
  case token::Dec: return call(&ExpressionSyntax::string);
  case token::Frac:
  case token::Rand:
  case token::Trunc: return call(&ExpressionSyntax::number);
  case token::Rnd:
    return scanner_.attempt([&call] { return call(&ExpressionSyntax::number); }) ||
           (scanner_.is_turbo() && scanner_.take(name, token::BareRnd));
  default: return name >= token::Atn && name <= token::DPeek && call(&ExpressionSyntax::number);
  }
}

bool ExpressionSyntax::string_function() {
  const Byte name = scanner_.next_token();
  if (name == token::InKey || name == token::TimeText) return scanner_.take(name);
  return (name == token::Str || name == token::Chr || name == token::HexText) && scanner_.take(name) &&
         arguments(&ExpressionSyntax::number);
}

bool ExpressionSyntax::arguments(bool (ExpressionSyntax::*parse)()) {
  return need(token::Open, token::OpenFunction) && nested(argument_cost, [this, parse] { return (this->*parse)(); });
}

bool ExpressionSyntax::usr_arguments() {
  if (!number()) return false;
  while (scanner_.attempt([this] { return need(token::Comma, token::InnerComma) && number(); })) {
  }
  return true;
}

bool ExpressionSyntax::instr_arguments() {
  if (!string() || !need(token::Comma, token::InnerComma) || !string()) return false;
  scanner_.attempt([this] { return need(token::Comma, token::InnerComma) && number(); });
  return true;
}

bool ExpressionSyntax::subscripts(Byte stored_as) {
  return scanner_.take(token::Open, stored_as) && nested(argument_cost, [this, stored_as] {
           if (!number()) return false;
           if (stored_as != token::OpenDimString)
             scanner_.attempt([this] { return need(token::Comma, token::InnerComma) && number(); });
           return true;
         });
}

// Turbo-BASIC XL lets a space come between, and so puts subscripts on a plain variable.
bool ExpressionSyntax::array_subscripts(Byte stored_as) {
  return (scanner_.is_turbo() || scanner_.next_character() == '(') && subscripts(stored_as);
}

bool ExpressionSyntax::plain_string() {
  return attempt(&ExpressionSyntax::string_function) || attempt(&ExpressionSyntax::slice) || scanner_.take_literal();
}

bool ExpressionSyntax::comparison_of_strings() {
  if (!plain_string()) return false;
  const Byte found = scanner_.next_token();
  const auto comparison = [this, found] {
    return is_comparison(found) && scanner_.take(found, low_byte(found - token::LessOrEqual + token::TextLessOrEqual));
  };
  return scanner_.attempt(comparison) ? string() : missing("a comparison with another string");
}

bool ExpressionSyntax::string() { return plain_string() || missing("a string"); }

bool ExpressionSyntax::item() { return attempt(&ExpressionSyntax::number) || string(); }

bool ExpressionSyntax::element() {
  if (!scanner_.take_variable(Kind::Number)) return false;
  scanner_.attempt([this] { return array_subscripts(token::OpenArray); });
  return true;
}

bool ExpressionSyntax::slice() {
  if (!scanner_.take_variable(Kind::String)) return false;
  const int start = scanner_.position();
  if (!no_slice_at_.contains(start) && !scanner_.attempt([this] { return subscripts(token::OpenSlice); }))
    no_slice_at_.insert(start);
  return true;
}

bool ExpressionSyntax::dimension() {
  const auto sized = [&](Kind kind) {
    if (!scanner_.take_variable(kind)) return false;
    const int after_name = scanner_.position();
    return (kind == Kind::String ? subscripts(token::OpenDimString) : array_subscripts(token::OpenDimArray)) ||
           missing("an opening bracket", after_name);
  };
  return scanner_.attempt([&] { return sized(Kind::Number); }) || sized(Kind::String);
}

bool ExpressionSyntax::need(Byte token, Byte stored_as) {
  if (scanner_.take(token, stored_as)) return true;
  switch (token) {
  case token::Comma: return missing("a comma");
  case token::Open: return missing("an opening bracket");
  case token::Close: return missing("a closing bracket");
  default: return missing(token_spellings(scanner_.dialect())[token]);
  }
}

bool ExpressionSyntax::missing(std::string_view wanted, int position) {
  if (position > wanted_at_) wanted_.clear();
  wanted_at_ = std::max(wanted_at_, position);
  if (position == wanted_at_ && !contains(wanted_, wanted)) wanted_.push_back(wanted);
  return false;
}

Line::Fault ExpressionSyntax::fault() const {
  std::string message = "expected ";
  for (std::size_t index = 0; index < wanted_.size(); ++index) {
    if (index > 0) message += index + 1 == wanted_.size() ? " or " : ", ";
    message += wanted_[index];
  }
  return {wanted_at_, message};
}

} // namespace typein::atari
