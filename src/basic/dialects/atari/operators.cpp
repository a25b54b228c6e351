// Constants, brackets and the operators on numbers.

#include "basic/dialects/atari/grammar.hpp"
#include "basic/number/atari/functions.hpp"

namespace typein::atari {
namespace {

using basic::Relation;

Number logical_not(const Atari & /*atari*/, Number x) { return Calculator::truth(x.is_zero()); }
// The heads must have a bit in common, which those of 1 and .5 have not. Turbo leaves out the signs.
Number logical_and(const Atari &atari, Number a, Number b) {
  return Calculator::truth((a.head() & b.head() & (atari.is_turbo() ? 0x7F : 0xFF)) != 0);
}
Number logical_or(const Atari & /*atari*/, Number a, Number b) {
  return Calculator::truth(!a.is_zero() || !b.is_zero());
}

Number compare_strings(Atari &atari, String a, String b, Relation relation) {
  const basic::TextComparison comparison = basic::compare_text(atari.view(a), atari.view(b));
  atari.charge(Cycles{atari.costs.byte_compared} * comparison.matched);
  return Calculator::truth(basic::satisfies(comparison.order, relation, 0));
}

void constant(Compiler &c) {
  c.atari.depend_on(c.position(), Number::size);
  c.push_number(Number::unpack(c.atari.ram.record<Number::size>(c.position())));
  c.skip(Number::size);
}

void negative(Compiler &c) {
  c.number(priority::Sign);
  if (const auto value = c.emit.constant()) {
    c.emit.drop();
    return c.push_number(basic::from_value<Number>(*value).negated());
  }
  c.emit.unary(Op::Negate);
}

template <int priority> void negation(Compiler &c) {
  c.number(priority);
  c.emit.call<logical_not>();
}

template <Op op, int priority> void add_arithmetic(Grammar &grammar, Byte token) {
  grammar[token].priority = priority;
  grammar[token].infix = [](Compiler &c) {
    operands(c, priority);
    c.emit.binary(op);
  };
}

template <auto service, Op op, int priority> void add_connective(Grammar &grammar, Byte token) {
  grammar[token].priority = priority;
  grammar[token].infix = [](Compiler &c) {
    operands(c, priority);
    c.emit.connect<service>(op);
  };
}

// In the order of their tokens.
constexpr std::array relations{Relation::LessOrEqual, Relation::NotEqual, Relation::GreaterOrEqual,
                               Relation::Less,        Relation::Greater,  Relation::Equal};

void comparison(Compiler &c) {
  const Relation relation = relations.at(c.taken() - token::LessOrEqual);
  operands(c, priority::Comparison);
  c.emit.compare(relation);
}

void string_comparison(Compiler &c) {
  const Relation relation = relations.at(c.taken() - token::TextLessOrEqual);
  operands(c, priority::TextComparison, Type::String);
  c.emit.call<compare_strings>(relation);
}

} // namespace

void add_operators(Grammar &grammar, Dialect dialect) {
  grammar[token::Constant].operand = grammar[token::Hex].operand = constant;
  grammar[token::Open].operand = [](Compiler &c) {
    c.expression();
    c.expect(token::Close);
  };
  grammar[token::Positive].operand = [](Compiler &c) { c.number(priority::Sign); };
  grammar[token::Negative].operand = negative;
  grammar[token::Not].operand = dialect == Dialect::Turbo ? negation<priority::TurboNot> : negation<priority::Sign>;
  add_arithmetic<Op::Add, priority::Sum>(grammar, token::Plus);
  add_arithmetic<Op::Subtract, priority::Sum>(grammar, token::Minus);
  add_arithmetic<Op::Multiply, priority::Product>(grammar, token::Times);
  add_arithmetic<Op::Divide, priority::Product>(grammar, token::Over);
  add_infix<calculated<power, Number, Number>, priority::Power>(grammar, token::Power);
  add_connective<logical_and, Op::Both, priority::And>(grammar, token::And);
  add_connective<logical_or, Op::Either, priority::Or>(grammar, token::Or);
  for (std::size_t index = 0; index < relations.size(); ++index) {
    grammar[token::LessOrEqual + index].infix = comparison;
    grammar[token::LessOrEqual + index].priority = priority::Comparison;
    grammar[token::TextLessOrEqual + index].infix = string_comparison;
    grammar[token::TextLessOrEqual + index].priority = priority::TextComparison;
  }
}

} // namespace typein::atari
