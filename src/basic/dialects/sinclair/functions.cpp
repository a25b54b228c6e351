// The functions that both machines have.

#include "basic/number/sinclair/functions.hpp"

#include <fmt/format.h>

#include "basic/dialects/sinclair/grammar.hpp"
#include "basic/dialects/sinclair/spectrum/system_variables.hpp"
#include "basic/number/sinclair/decimal.hpp"
#include "hardware/spectrum/charset.hpp"

namespace typein::sinclair {
namespace {

template <Number (*function)(const Calculator &, Number)> Number calculated(Basic &basic, Number x) {
  return function(basic.calculator, x);
}

Number absolute(Basic &basic, Number x) { return basic.calculator.abs(x); }
Number sign(Basic &basic, Number x) { return basic.calculator.whole(x.sign()); }
Number length(Basic &basic, String text) { return basic.calculator.whole(text.length); }
Number peek(Basic &basic, Number address) { return basic.calculator.whole(basic.peek(basic.word_from(address))); }
String character(Basic &basic, Number code) { return basic.areas.store(std::array{basic.byte_from(code)}); }
Number code(Basic &basic, String text) {
  return basic.calculator.whole(text.length > 0 ? basic.memory[text.address] : 0);
}

Number random(Basic &basic) {
  const int seed = (basic.memory.word(basic.at.seed) + 1) * 75 % 65537 - 1;
  basic.memory.set_word(basic.at.seed, seed);
  return Number::exactly(seed / 65536.0);
}

// The Spectrum leaves a zero behind when it prints a fraction, so "2"+STR$ .5 is just "0.5".
String digits(Basic &basic, Number x) {
  if (basic.dialect.is_spectrum() && !x.is_zero() && std::abs(x.value()) < 1) basic.leave_stray_operand({});
  const Bytes text = basic.dialect.encode(text_of(basic.calculator, x));
  basic.charge(Cycles{basic.costs.room} * size_of(text));
  return basic.areas.store(text);
}

void evaluate_text(Basic &basic, String text, Type type) { basic.evaluate_text(basic.text_of(text), type); }

Number call_machine_code(Basic &basic, Number argument) {
  const int address = basic.word_from(argument);
  // Listings call this one routine of the Spectrum's only to ask how much memory is free.
  constexpr int free_memory_routine = 7962;
  if (basic.dialect.is_spectrum() && address == free_memory_routine)
    return basic.calculator.whole((Memory::address_space - basic.areas.free_bytes() + 8) & Whole::max);
  const bool in_rom = basic.memory.decode(address) < basic.memory.ram_start();
  throw Unsupported{
      fmt::format("USR {} calls {}, which Typein does not run", address, in_rom ? "a ROM routine" : "machine code")};
}

// Only the Spectrum takes a string, naming a user graphic.
Number graphic_address(Basic &basic, String name) {
  const int code = basic.memory[name.address];
  const int index = is_letter(code) ? (code & kind::letter) - 1 : code - spectrum::first_udg;
  if (name.length != 1 || index < 0 || index >= spectrum::first_keyword - spectrum::first_udg)
    stop(Report::InvalidArgument);
  return basic.calculator.whole((basic.memory.word(sysvar::udg) + index * cell_size) & Whole::max);
}

void user_function(Compiler &c) {
  if (!c.dialect.is_spectrum()) return function_of<call_machine_code>(c);
  if (c.expression(priority::function) == Type::String) return c.emit.call<graphic_address>();
  c.emit.call<call_machine_code>();
}

void integer(Compiler &c) {
  c.number(priority::function);
  c.emit.unary(Op::Floor);
}

void number_as_string(Compiler &c) {
  c.number(priority::function);
  if (c.dialect.is_spectrum()) c.emit.spill();
  c.emit.call<digits>();
}

template <Type type> void value(Compiler &c) {
  c.string(priority::function);
  c.emit.evaluate<evaluate_text>(type, type);
}

Task print_string(Basic &basic, String text) { return basic.print(basic.memory.copy(text.address, text.length)); }
Task print_number(Basic &basic, Number x) { return basic.print(basic.dialect.encode(text_of(basic.calculator, x))); }

} // namespace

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
  grammar[token::Int].operand = integer;
  grammar[token::Abs].operand = function_of<absolute>;
  grammar[token::Sgn].operand = function_of<sign>;
  grammar[token::Sqr].operand = function_of<calculated<square_root>>;
  grammar[token::Exp].operand = function_of<calculated<exponential>>;
  grammar[token::Ln].operand = function_of<calculated<logarithm>>;
  grammar[token::Sin].operand = function_of<calculated<sine>>;
  grammar[token::Cos].operand = function_of<calculated<cosine>>;
  grammar[token::Tan].operand = function_of<calculated<tangent>>;
  grammar[token::Asn].operand = function_of<calculated<arcsine>>;
  grammar[token::Acs].operand = function_of<calculated<arccosine>>;
  grammar[token::Atn].operand = function_of<calculated<arctangent>>;
  grammar[token::Peek].operand = function_of<peek>;
  grammar[token::Usr].operand = user_function;
  grammar[token::Chr].operand = function_of<character>;
  grammar[token::Str].operand = number_as_string;
  grammar[token::Code].operand = function_of<code, Type::String>;
  grammar[token::Len].operand = function_of<length, Type::String>;
  grammar[token::Val].operand = value<Type::Number>;
  grammar[token::ValString].operand = value<Type::String>;
}

} // namespace typein::sinclair
