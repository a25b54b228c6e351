// The functions that both machines have.

#include "basic/number/sinclair/functions.hpp"

#include "basic/dialects/sinclair/grammar.hpp"
#include "basic/dialects/sinclair/machine_code/routines.hpp"
#include "basic/number/sinclair/decimal.hpp"
#include "basic/number/sinclair/shortcuts.hpp"

namespace typein::sinclair {
namespace {

template <Number (*function)(const Calculator &, Number)> Number calculated(const Basic &basic, Number x) {
  return function(basic.calculator, x);
}

Number sign(const Basic &basic, Number x) { return basic.calculator.whole(x.sign()); }
Number length(const Basic &basic, String text) { return basic.calculator.whole(text.length); }
Number peek(Basic &basic, Number address) { return basic.calculator.whole(basic.peek(basic.word_from(address))); }
String character(Basic &basic, Number code) { return basic.areas.store(std::array{basic.byte_from(code)}); }
Number code(const Basic &basic, String text) {
  return basic.calculator.whole(text.length > 0 ? basic.memory[text.address] : 0);
}

Number random(Basic &basic) {
  const int seed = (basic.memory.word(basic.at.seed) + 1) * 75 % 65537 - 1;
  basic.memory.set_word(basic.at.seed, seed);
  return Number::exactly(seed / 65536.0);
}

void evaluate_text(Basic &basic, String text, Type type) { basic.evaluate_text(basic.text_of(text), type); }

template <Op op> void instruction(Compiler &c) {
  c.number(priority::function);
  c.emit.unary(op);
}

template <Type type> void value(Compiler &c) {
  c.string(priority::function);
  c.emit.evaluate<evaluate_text>(type, type);
}

Task run_routine(Basic &basic, Number address) { return basic.processor().usr(basic.word_from(address)); }

void usr(Compiler &c) {
  c.number(priority::function);
  call_machine_code(c);
}

Task print_string(Basic &basic, String text) { return basic.print(basic.memory.copy(text.address, text.length)); }
Task print_number(Basic &basic, Number x) { return basic.print(basic.dialect.encode(text_of(basic.calculator, x))); }

} // namespace

String number_as_string(Basic &basic, Number x) {
  const Bytes text = basic.dialect.encode(text_of(basic.calculator, x));
  basic.charge(Cycles{basic.costs.room} * size_of(text));
  return basic.areas.store(text);
}

// The code may change any variable, so those that the expression has already named are read first.
void call_machine_code(Compiler &c) {
  c.emit.spill();
  c.emit.call<run_routine>();
  c.emit.call<rom::pop>();
}

void print_value(Compiler &c) {
  c.charge(c.costs.print_item);
  if (c.expression() == Type::String)
    c.emit.call<print_string>();
  else
    c.emit.call<print_number>();
}

void add_functions(Grammar &grammar) {
  grammar[token::Pi].operand = [](Compiler &c) { c.push_number(pi); };
  grammar[token::Rnd].operand = without_operands<random>;
  grammar[token::Int].operand = instruction<Op::Floor>;
  grammar[token::Abs].operand = instruction<Op::Abs>;
  grammar[token::Sgn].operand = function_of<sign>;
  grammar[token::Sqr].operand = basic::with_shortcut<function_of<calculated<square_root>>, shortcut::square_root>;
  grammar[token::Exp].operand = basic::with_shortcut<function_of<calculated<exponential>>, shortcut::exponential>;
  grammar[token::Ln].operand = basic::with_shortcut<function_of<calculated<logarithm>>, shortcut::logarithm>;
  grammar[token::Sin].operand = basic::with_shortcut<function_of<calculated<sine>>, shortcut::sine>;
  grammar[token::Cos].operand = basic::with_shortcut<function_of<calculated<cosine>>, shortcut::cosine>;
  grammar[token::Tan].operand = function_of<calculated<tangent>>;
  grammar[token::Asn].operand = function_of<calculated<arcsine>>;
  grammar[token::Acs].operand = function_of<calculated<arccosine>>;
  grammar[token::Atn].operand = basic::with_shortcut<function_of<calculated<arctangent>>, shortcut::arctangent>;
  grammar[token::Peek].operand = function_of<peek>;
  grammar[token::Usr].operand = usr;
  grammar[token::Chr].operand = function_of<character>;
  grammar[token::Str].operand = function_of<number_as_string>;
  grammar[token::Code].operand = function_of<code, Type::String>;
  grammar[token::Len].operand = function_of<length, Type::String>;
  grammar[token::Val].operand = value<Type::Number>;
  grammar[token::ValString].operand = value<Type::String>;
}

} // namespace typein::sinclair
