// Strings, their slices and their functions. A string never moves, and there are no temporary ones.

#include "basic/dialects/atari/grammar.hpp"
#include "basic/number/atari/text.hpp"

namespace typein::atari {
namespace {

// In the place of a subscript that is not given.
constexpr int absent = -1;

// All that it holds, or all that it has room for, by the part of its entry.
String whole(Atari &atari, int variable, int part) {
  const int found = atari.program.entry_of(variable);
  if ((atari.ram[found] & entry::dimensioned) == 0) fail(Error::Dim);
  return {(atari.ram.word(workspace::arrays) + atari.ram.word(found + entry::offset)) & 0xFFFF,
          atari.ram.word(found + part)};
}

String slice_of(String text, int first, int last) {
  if (last == absent) last = text.length;
  if (first < 1 || last < first || last > text.length) fail(Error::StringLength);
  return {text.address + first - 1, last - first + 1};
}

int subscript(Atari &atari, Number number) { return atari.word_from(number); }

String slice(Atari &atari, int first, int last, int variable) {
  return slice_of(whole(atari, variable, entry::length), first, last);
}

// With both subscripts given, the string can only grow.
void assign_slice(Atari &atari, int first, int last, String value, int variable) {
  const String target = slice_of(whole(atari, variable, entry::capacity), first, last);
  const int count = std::min(value.length, target.length);
  atari.copy(value.address, target.address & 0xFFFF, count);
  const int length = atari.program.entry_of(variable) + entry::length;
  atari.ram.set_word(length, std::max(first - 1 + count, last == absent ? 0 : atari.ram.word(length)));
}

// False if there are none.
bool subscripts(Compiler &c) {
  if (!c.accept(token::OpenSlice)) return false;
  c.number();
  c.emit.call<subscript>();
  if (c.accept(token::InnerComma)) {
    c.number();
    c.emit.call<subscript>();
  } else {
    c.emit.push_constant(basic::to_value(absent), Type::Internal);
  }
  c.expect(token::Close);
  return true;
}

// It stays in its line, where ADR finds it.
void literal(Compiler &c) {
  const String text{c.position() + 1, c.atari.ram[c.position()]};
  c.atari.depend_on(c.position(), 1);
  c.emit.push_constant(basic::to_value(text), Type::String);
  c.skip(1 + text.length);
}

Number length_of(Atari &atari, String text) { return atari.calculator.whole(text.length); }
Number address_of(Atari &atari, String text) { return atari.calculator.whole(text.address); }
Number first_code(Atari &atari, String text) { return atari.calculator.whole(atari.peek(text.address)); }

Number value_of(Atari &atari, String text) {
  const std::optional<Parsed> parsed = read_number(atari.calculator, atari.view(text));
  if (!parsed) fail(Error::NotANumber);
  return parsed->value;
}

String character(Atari &atari, Number code) {
  atari.ram.set(workspace::character_buffer, atari.word_from(code));
  return {workspace::character_buffer, 1};
}

} // namespace

String digits_of(Atari &atari, Number x) { return atari.store(workspace::text_buffer, text_of(atari.calculator, x)); }

void string_variable(Compiler &c, int variable) {
  subscripts(c) ? c.emit.call<slice>(variable) : c.emit.call<whole>(variable, entry::length);
}

void assign_string(Atari &atari, String value, int variable) { assign_slice(atari, 1, absent, value, variable); }

void string_assignment(Compiler &c, int variable) {
  const bool is_slice = subscripts(c);
  c.expect(token::AssignString);
  c.string_operand();
  is_slice ? c.emit.call<assign_slice>(variable) : c.emit.call<assign_string>(variable);
}

void add_strings(Grammar &grammar) {
  grammar[token::Text].operand = literal;
  grammar[token::Len].operand = function_of<length_of, Type::String>;
  grammar[token::Adr].operand = function_of<address_of, Type::String>;
  grammar[token::Asc].operand = function_of<first_code, Type::String>;
  grammar[token::Val].operand = function_of<value_of, Type::String>;
  grammar[token::Str].operand = function_of<digits_of>;
  grammar[token::Chr].operand = function_of<character>;
}

} // namespace typein::atari
