#include "basic/dialects/atari/compiler.hpp"

namespace typein::atari {

void Compiler::statement(Position where) {
  const Byte keyword = atari.program.keyword_at(where);
  start_ = where;
  address_ = where.line + where.offset + 2;
  end_ = where.line + next().offset - 1;
  atari.depend_on(address_ - 2, 2);
  atari.depend_on(end_, 1);
  charge(costs.statements[keyword]);
  const auto action = grammar_[keyword].statement;
  if (!action) fail("expected a statement");
  action(*this);
  if (!at_end()) fail("expected the end of the statement");
}

void Compiler::take() {
  taken_ = peek();
  atari.depend_on(address_++, 1);
  charge(costs.tokens[taken_ == token::HighVariable ? Byte{token::Variable} : std::min<Byte>(taken_, token::Variable)]);
}

bool Compiler::accept(Byte token) {
  if (peek() != token) return false;
  take();
  return true;
}

void Compiler::expect(Byte token) {
  if (!accept(token)) fail("something else was expected here");
}

int Compiler::variable() {
  const int number = atari.program.variable_at(address_ - 1);
  if (taken_ == token::HighVariable) atari.depend_on(address_++, 1);
  const bool is_variable = taken_ == token::HighVariable || taken_ >= token::Variable;
  if (!is_variable || number >= atari.program.variable_count()) fail("expected a variable");
  atari.depend_on(atari.program.entry_of(number), 1);
  return number;
}

int Compiler::variable_of(Kind kind) {
  take();
  const int number = variable();
  if (atari.program.kind_of(number) != kind) fail("expected another kind of variable");
  return number;
}

void Compiler::number_operand() {
  charge(costs.expression);
  number();
}

void Compiler::string_operand() {
  charge(costs.expression);
  string();
}

void Compiler::number_operands(int count) {
  number_operand();
  while (--count > 0) {
    expect(token::Comma);
    number_operand();
  }
}

} // namespace typein::atari
