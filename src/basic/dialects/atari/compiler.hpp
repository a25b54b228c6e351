#pragma once

#include "basic/dialects/atari/atari.hpp"
#include "basic/engine/parser.hpp"

namespace typein::atari {

using basic::Op;
using basic::Type;

class Compiler;
// By token. A statement's token and an operator's may have the same number, and then share a row.
using Grammar = std::array<basic::Rule<Compiler>, 256>;

[[nodiscard]] const Grammar &grammar(Dialect dialect);

// Reads the tokens of one statement at a time, and drives the grammar. The tokeniser has checked the syntax, so a
// fault here means that the line was POKEd.
class Compiler : public basic::Parser<Compiler> {
public:
  // A jump forwards that is taken if a condition is false.
  struct Skip {
    int instruction;
    Place place;
  };

  explicit Compiler(Atari &machine) : Parser(machine.bytecode), atari(machine), grammar_(grammar(machine.dialect)) {}

  // Compiles the statement, which begin_statement() has given its origin.
  void statement(Position where);

  // The colon or end of line that closes a statement reads as EndOfLine, as does anything past it.
  [[nodiscard]] Byte peek() const { return at_end() ? Byte{token::EndOfLine} : atari.ram[address_]; }
  [[nodiscard]] const basic::Rule<Compiler> &rule() const { return grammar_[peek()]; }
  [[nodiscard]] bool at_end() const { return address_ >= end_; }
  // Moves past a token and charges its fixed cost.
  void take();
  bool accept(Byte token);
  void expect(Byte token);
  [[nodiscard]] Byte taken() const { return taken_; }
  // Moves past bytes that the code does not depend on, such as a string's.
  void skip(int count) { address_ += count; }
  void skip_rest() { address_ = end_; }
  // The number of the variable whose token has just been taken.
  [[nodiscard]] int variable();
  // Takes a variable, which must be of this kind.
  [[nodiscard]] int variable_of(Kind kind);

  [[nodiscard]] int position() const { return address_; }
  [[nodiscard]] Position start() const { return start_; }
  [[nodiscard]] Position next() const { return atari.program.after(start_); }
  // The next statement, as a place to come back to.
  [[nodiscard]] Place way_back() const { return back_to(atari.program.number_at(start_.line), next().offset); }
  [[nodiscard]] Byte last_token() const { return atari.ram[end_ - 1]; }

  void charge(Cycles cycles) { emit.charge(cycles); }
  void push_number(Number number) { emit.push_constant(basic::to_value(number), Type::Number); }
  // A whole expression, where a statement wants one.
  void number_operand();
  void string_operand();
  // So many, with commas between.
  void number_operands(int count);
  void jump(Place place) { emit.with_place(Op::Link, place); }
  // Goes there if the operand is 0.
  void skip_to(Place place, int cost = 0) { skips.push_back({emit.skip_if_false(cost), place}); }

  Atari &atari;
  const Costs &costs = atari.costs;
  std::vector<Skip> skips;

private:
  const Grammar &grammar_;
  Position start_;
  int address_ = 0;
  int end_ = 0;
  Byte taken_ = 0;
};

} // namespace typein::atari
