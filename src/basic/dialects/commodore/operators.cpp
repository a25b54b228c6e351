// Numbers as they are written, operators and brackets.

#include "basic/dialects/commodore/grammar.hpp"
#include "basic/number/microsoft/decimal.hpp"
#include "basic/number/microsoft/functions.hpp"
#include "basic/number/microsoft/shortcuts.hpp"

namespace typein::commodore {
namespace {

constexpr int or_priority = 1;
constexpr int and_priority = 2;
constexpr int not_priority = 3;
constexpr int comparison_priority = 4;
constexpr int sum_priority = 5;
constexpr int product_priority = 6;
constexpr int negation_priority = 7;
constexpr int power_priority = 8;

constexpr int pending_operator_size = 12;

// The original converts the digits every time, so that is charged every time.
void number_literal(Compiler &c) {
  c.skip(-1);
  Cycles cost = costs.literal;
  try {
    const microsoft::Parsed parsed = read_number(Calculator{costs.arithmetic, cost}, c.rest());
    c.skip(parsed.length);
    c.emit.charge(cost);
    c.push_number(parsed.value);
  } catch (const basic::ArithmeticFault &) {
    c.raise(Error::Overflow);
    c.skip(c.to_end_of_statement());
    c.push_number({});
  }
}

Number raised(const C64 &c64, Number base, Number exponent) { return power(c64.calculator, base, exponent); }
Number complement(const C64 &c64, Number x) { return c64.calculator.whole(~c64.calculator.to_integer(x)); }

Number related_anyhow(const C64 &c64, Number left, Number right) {
  return c64.calculator.truth(Calculator::holds(left, basic::Relation::Any, right));
}

template <class Operation> Number bitwise(const C64 &c64, Number left, Number right) {
  const Calculator &c = c64.calculator;
  return c.whole(Operation{}(c.to_integer(Calculator::narrow(left)), c.to_integer(right)));
}

void operand(Compiler &c, int priority) {
  const Compiler::Holding holding{c, pending_operator_size};
  c.number(priority);
}

// Both operands of an operator for numbers alone; the left one is on the stack.
void numbers(Compiler &c, int priority) {
  if (c.emit.type() != Type::Number) c.mismatch(Type::Number);
  operand(c, priority);
}

template <Op op, int priority> void arithmetic(Compiler &c) {
  numbers(c, priority);
  c.emit.binary(op);
}

void raising(Compiler &c) {
  numbers(c, power_priority);
  c.emit.call<raised>();
}

template <class Operation, Op op, int priority> void connective(Compiler &c) {
  numbers(c, priority);
  c.emit.connect<bitwise<Operation>>(op);
}

void inversion(Compiler &c) {
  operand(c, not_priority);
  c.emit.call<complement>();
}

void plus(Compiler &c) { c.emit.type() == Type::Number ? arithmetic<Op::Add, sum_priority>(c) : join_strings(c); }

// Any mixture of < = and > will do, each at most once.
void comparison(Compiler &c) {
  const auto outcome_of = [](Byte token) {
    return token >= token::Greater && token <= token::Less ? 4 >> (token - token::Greater) : 0;
  };
  int outcomes = outcome_of(c.taken());
  for (; outcome_of(c.peek()) != 0; c.take()) {
    if (outcomes & outcome_of(c.peek())) c.fail("this comparison is repeated");
    outcomes |= outcome_of(c.peek());
  }
  const auto relation = static_cast<basic::Relation>(outcomes);
  const Type type = c.emit.type();
  c.charge(costs.comparison);
  const Compiler::Holding holding{c, pending_operator_size};
  c.expression_of(type, comparison_priority);
  if (type == Type::String) return compare_strings(c, relation);
  relation == basic::Relation::Any ? c.emit.call<related_anyhow>() : c.emit.compare(relation);
}

void negation(Compiler &c) {
  c.charge(costs.negate);
  operand(c, negation_priority);
  c.emit.unary(Op::Negate);
}

void brackets(Compiler &c) {
  c.skip(-1);
  in_brackets(c);
}

} // namespace

void add_operators(Grammar &grammar) {
  for (std::size_t digit = '0'; digit <= '9'; ++digit) grammar[digit].operand = number_literal;
  grammar['.'].operand = number_literal;
  grammar['('].operand = brackets;
  grammar[token::Pi].operand = [](Compiler &c) { c.push_number(microsoft::pi); };
  grammar[token::Power] = {.infix = basic::with_shortcut<raising, microsoft::shortcut::power>,
                           .priority = power_priority};
  grammar[token::Times] = {.infix = arithmetic<Op::Multiply, product_priority>, .priority = product_priority};
  grammar[token::Over] = {.infix = arithmetic<Op::Divide, product_priority>, .priority = product_priority};
  grammar[token::Plus] = {
      .operand = [](Compiler &c) { c.expression(power_priority); }, .infix = plus, .priority = sum_priority};
  grammar[token::Minus] = {
      .operand = negation, .infix = arithmetic<Op::Subtract, sum_priority>, .priority = sum_priority};
  for (const std::size_t token : {token::Greater, token::Equal, token::Less})
    grammar[token] = {.infix = comparison, .priority = comparison_priority};
  grammar[token::Not].operand = inversion;
  grammar[token::And] = {.infix = connective<std::bit_and<int>, Op::Both, and_priority>, .priority = and_priority};
  grammar[token::Or] = {.infix = connective<std::bit_or<int>, Op::Either, or_priority>, .priority = or_priority};
}

} // namespace typein::commodore
