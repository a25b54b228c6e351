// PRINT, PRINT# and CMD.

#include "basic/dialects/commodore/grammar.hpp"
#include "basic/number/microsoft/decimal.hpp"

namespace typein::commodore {
namespace {

constexpr Byte cursor_right = 29;
constexpr int zone_width = 10;

// On the screen a gap erases nothing.
void gap(C64 &c64, int width) {
  for (; width > 0; --width) c64.channels.put(c64.ram[at::io_channel] != 0 ? Byte{' '} : cursor_right);
}

void print_number(C64 &c64, Number number) {
  c64.channels.put(text_of(c64.calculator, number));
  gap(c64, 1);
}

// Even in a file, these go by the screen's cursor.
void next_zone(C64 &c64) { gap(c64, zone_width - c64.ram[at::column] % zone_width); }
void tab(C64 &c64, int column) { gap(c64, column - c64.ram[at::column]); }

void write_to(C64 &c64, Byte number) {
  c64.ram.set(at::io_channel, number);
  c64.channels.write_to(number);
}

void item(Compiler &c) {
  if (c.peek() == token::Tab || c.peek() == token::Spc) {
    c.take();
    const bool is_tab = c.taken() == token::Tab;
    byte_operand(c);
    c.expect(')');
    return is_tab ? c.emit.call<tab>() : c.emit.call<gap>();
  }
  c.charge(costs.print_item);
  if (c.expression() == Type::String) return c.emit.call<print_string>();
  c.charge(costs.print_number);
  c.emit.call<print_number>();
}

void print(Compiler &c) {
  bool ends_line = true;
  while (!c.at_end_of_statement()) {
    const Byte first = c.peek();
    ends_line = first != ';' && first != ',' && first != token::Tab && first != token::Spc;
    if (c.accept(';') || c.accept(','))
      c.charge(costs.print_separator);
    else
      item(c);
    if (first == ',') c.emit.call<next_zone>();
  }
  if (ends_line) c.emit.call<end_line>();
}

void command(Compiler &c) {
  byte_operand(c);
  if (!c.at_end_of_statement()) c.expect(',');
  c.emit.call<write_to>();
  print(c);
}

} // namespace

void print_string(C64 &c64, Descriptor string) {
  const Text text = c64.strings.take(string);
  for (int offset = 0; offset < text.length; ++offset) c64.channels.put(c64.ram[text.address + offset]);
}

// File numbers from 128 ask for a line feed too.
void end_line(C64 &c64) { c64.channels.put(c64.ram[at::io_channel] >= 0x80 ? "\r\n" : "\r"); }

void end_transfer(C64 &c64) {
  c64.channels.restore();
  c64.ram.set(at::io_channel, 0);
}

void add_printing(Grammar &grammar) {
  grammar[token::Print].statement = print;
  grammar[token::Cmd].statement = command;
  grammar[token::PrintFile].statement = [](Compiler &c) {
    command(c);
    c.emit.call<end_transfer>();
  };
}

} // namespace typein::commodore
