// Operators and brackets, on numbers and on strings.

#include "basic/dialects/sinclair/grammar.hpp"
#include "basic/number/sinclair/functions.hpp"
#include "basic/number/sinclair/shortcuts.hpp"

namespace typein::sinclair {
namespace {

using basic::Relation;

constexpr int or_priority = 2;
constexpr int and_priority = 3;
constexpr int not_priority = 4;
constexpr int comparison_priority = 5;
constexpr int sum_priority = 6;
constexpr int product_priority = 8;
constexpr int negation_priority = 9;
constexpr int power_priority = 10;

Number raised(const Basic &basic, Number base, Number exponent) { return power(basic.calculator, base, exponent); }
Number logical_not(const Basic &basic, Number x) { return basic.calculator.truth(x.is_zero()); }
Number logical_or(const Basic &basic, Number a, Number b) { return b.is_zero() ? a : basic.calculator.whole(1); }
// Zero is also the empty string.
template <class Left> Left logical_and(const Basic & /*basic*/, Left a, Number b) { return b.is_zero() ? Left{} : a; }

String joined(Basic &basic, String a, String b) {
  const String result = basic.areas.allocate(a.length + b.length);
  basic.memory.move(a.address, result.address, a.length);
  basic.memory.move(b.address, result.address + a.length, b.length);
  basic.charge(Cycles{basic.costs.byte_moved} * result.length);
  return result;
}

Number compared(Basic &basic, String a, String b, Relation relation) {
  const basic::TextComparison comparison = basic::compare_text(basic.text_of(a), basic.text_of(b));
  basic.charge(Cycles{basic.costs.byte_compared} * comparison.matched);
  return basic.calculator.truth(satisfies(comparison.order, relation, 0));
}

// Both operands of an operator for numbers alone; the left one is on the stack.
void numbers(Compiler &c, int priority) {
  if (c.emit.type() != Type::Number) {
    c.skip(-1);
    c.fail("this operator cannot follow a string");
  }
  c.number(priority);
}

template <Op op, int priority> void arithmetic(Compiler &c) {
  numbers(c, priority);
  c.emit.binary(op);
}

void raising(Compiler &c) {
  numbers(c, power_priority);
  c.emit.call<raised>();
}

template <auto service, Op op, int priority> void connective(Compiler &c) {
  numbers(c, priority);
  c.emit.connect<service>(op);
}

void plus(Compiler &c) {
  if (c.emit.type() == Type::Number) return arithmetic<Op::Add, sum_priority>(c);
  c.string(sum_priority);
  c.charge(c.costs.string_join);
  c.emit.call<joined>();
}

template <Relation relation> void comparison(Compiler &c) {
  const Type type = c.emit.type();
  c.expression_of(type, comparison_priority);
  if (type == Type::Number) return c.emit.compare(relation);
  c.charge(c.costs.string_comparison);
  c.emit.call<compared>(relation);
}

void conjunction(Compiler &c) {
  if (c.emit.type() == Type::Number) return connective<logical_and<Number>, Op::Both, and_priority>(c);
  c.number(and_priority);
  c.charge(c.costs.string_and);
  c.emit.call<logical_and<String>>();
}

void negation(Compiler &c) {
  c.charge(c.costs.negate);
  c.number(negation_priority);
  c.emit.unary(Op::Negate);
}

void inversion(Compiler &c) {
  c.number(not_priority);
  c.emit.call<logical_not>();
}

void brackets(Compiler &c) {
  c.expression();
  c.expect(')');
  slices(c);
}

// The Spectrum passes over a plus sign, even before a string.
void plus_sign(Compiler &c) {
  if (!c.dialect.is_spectrum()) {
    c.skip(-1);
    c.fail("the ZX81 takes no plus sign before a value");
  }
  c.charge(-c.costs.tokens['+']);
  c.expression(priority::function);
}

} // namespace

void add_operators(Grammar &grammar) {
  grammar['('] = {.operand = brackets};
  grammar['^'] = {.infix = basic::with_shortcut<raising, shortcut::power>, .priority = power_priority};
  grammar['*'] = {.infix = arithmetic<Op::Multiply, product_priority>, .priority = product_priority};
  grammar['/'] = {.infix = arithmetic<Op::Divide, product_priority>, .priority = product_priority};
  grammar['+'] = {.operand = plus_sign, .infix = plus, .priority = sum_priority};
  grammar['-'] = {.operand = negation, .infix = arithmetic<Op::Subtract, sum_priority>, .priority = sum_priority};
  grammar['='] = {.infix = comparison<Relation::Equal>, .priority = comparison_priority};
  grammar['<'] = {.infix = comparison<Relation::Less>, .priority = comparison_priority};
  grammar['>'] = {.infix = comparison<Relation::Greater>, .priority = comparison_priority};
  grammar[token::LessOrEqual] = {.infix = comparison<Relation::LessOrEqual>, .priority = comparison_priority};
  grammar[token::GreaterOrEqual] = {.infix = comparison<Relation::GreaterOrEqual>, .priority = comparison_priority};
  grammar[token::NotEqual] = {.infix = comparison<Relation::NotEqual>, .priority = comparison_priority};
  grammar[token::Not] = {.operand = inversion};
  grammar[token::And] = {.infix = conjunction, .priority = and_priority};
  grammar[token::Or] = {.infix = connective<logical_or, Op::Either, or_priority>, .priority = or_priority};
}

} // namespace typein::sinclair
