// Numbers and strings as they are written in a line.

#include "basic/dialects/sinclair/grammar.hpp"
#include "basic/number/sinclair/decimal.hpp"

namespace typein::sinclair {
namespace {

// The Spectrum allows spaces among the digits of a fraction but not of a whole number.
std::string digits(Compiler &c, bool spaced) {
  std::string found;
  for (; is_digit(spaced || !c.dialect.is_spectrum() ? c.peek() : c.peek_raw()); c.skip())
    found += static_cast<char>(c.peek_raw());
  return found;
}

Number decimal(Compiler &c) {
  Literal literal;
  literal.whole = digits(c, false);
  if (c.peek_raw() == '.') {
    c.skip();
    literal.fraction = digits(c, true);
  }
  const bool strict = c.dialect.is_spectrum();
  if (strict && literal.whole.empty() && literal.fraction.empty()) c.fail("expected a digit after the point");
  if (c.peek_raw() == 'E' || c.peek_raw() == 'e') {
    c.skip();
    literal.exponent_negative = !c.accept('+') && c.accept('-');
    if (!is_digit(c.peek()) && strict) c.fail("expected the digits of an exponent");
    literal.exponent = digits(c, false);
  }
  return value_of(c.calculator, literal);
}

Number binary(Compiler &c) {
  int value = 0;
  for (; c.peek() == '0' || c.peek() == '1'; c.skip()) {
    value = value * 2 + c.peek() - '0';
    if (value > Whole::max) basic::overflow();
  }
  return Number::small(value);
}

// Only the hidden bytes count when a line runs, whatever its digits say.
Number hidden(Compiler &c) {
  const ByteView rest = c.source().text.subspan(static_cast<std::size_t>(c.position()));
  const auto length = static_cast<int>(std::ranges::find(rest, c.dialect.number_mark) - rest.begin());
  if (length + Number::size >= size_of(rest)) c.fail("this number has lost its hidden bytes");
  c.charge(c.costs.literal + c.costs.literal_character * length);
  c.skip(length + 1 + Number::size);
  return c.calculator.unpack(rest.subspan(static_cast<std::size_t>(length) + 1).first<Number::size>());
}

String in_command(Basic &basic, String literal) { return {basic.areas.command() + literal.address, literal.length}; }

String without_doubled_quotes(Basic &basic, String literal) {
  Bytes text;
  for (int at = literal.address; at < literal.address + literal.length; ++at) {
    text.push_back(basic.memory[at]);
    if (text.back() == '"') ++at;
  }
  return basic.areas.store(text);
}

void string_literal(Compiler &c) {
  const int start = c.position();
  bool doubled_quotes = false;
  for (;; c.skip()) {
    if (c.peek_raw() == token::Newline) c.fail("this string has no closing quote");
    if (c.peek_raw() != '"') continue;
    c.skip();
    if (c.peek_raw() != '"' || !c.dialect.is_spectrum()) break;
    doubled_quotes = true;
  }
  const int length = c.position() - 1 - start;
  c.charge(c.costs.string_literal + c.costs.string_character * length);
  const int base = c.source().is_command ? 0 : c.source().address;
  c.emit.push_constant(basic::to_value(String{base + start, length}), Type::String);
  if (c.source().is_command) c.emit.call<in_command>();
  if (doubled_quotes) c.emit.call<without_doubled_quotes>();
  slices(c);
}

void number_literal(Compiler &c) {
  if (!c.checking()) return c.push_number(hidden(c));
  const bool is_binary = c.taken() == token::Bin;
  if (!is_binary) c.skip(-1);
  const int start = c.position();
  try {
    const Number value = is_binary ? binary(c) : decimal(c);
    static_cast<void>(c.peek()); // The hidden bytes go after any spaces.
    c.hide(c.position(), value.pack());
    c.push_number(value);
  } catch (const basic::ArithmeticFault &) {
    throw NumberOutOfRange{{start, "this number is out of the machine's range"}};
  }
}

} // namespace

void add_literals(Grammar &grammar) {
  for (std::size_t digit = '0'; digit <= '9'; ++digit) grammar[digit].operand = number_literal;
  grammar['.'].operand = number_literal;
  grammar[token::Bin].operand = number_literal;
  grammar['"'].operand = string_literal;
}

} // namespace typein::sinclair
