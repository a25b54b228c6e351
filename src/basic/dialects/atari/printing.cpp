// PRINT and LPRINT.

#include "basic/dialects/atari/grammar.hpp"
#include "basic/number/atari/text.hpp"

namespace typein::atari {
namespace {

void begin_printing(Atari &atari, int channel) {
  atari.transfer = {.channel = channel, .next_tab = atari.ram[workspace::tab_width]};
}

void select_channel(Atari &atari, Number number) { atari.transfer.channel = any_channel(atari, number); }

void print_bytes(Atari &atari, ByteView text) {
  atari.charge(atari.costs.print_item + Cycles{atari.costs.print_byte} * size_of(text));
  atari.transfer.column = low_byte(atari.transfer.column + text.size());
  atari.is_turbo() ? atari.os.write(atari.transfer.channel, text) : atari.put(atari.transfer.channel, text);
}

void print_string(Atari &atari, String text) { print_bytes(atari, atari.view(text)); }

void print_number(Atari &atari, Number number) {
  print_string(atari, atari.store(workspace::text_buffer, printed(atari.calculator, number)));
}

// To the next stop that leaves two spaces. A width of 0, which hangs the original, is taken as 1.
void tab(Atari &atari) {
  Atari::Transfer &transfer = atari.transfer;
  const int width = std::max<int>(atari.ram[workspace::tab_width], 1);
  int stop = transfer.next_tab;
  while (stop <= low_byte(transfer.column + 1)) stop += width;
  transfer.next_tab = low_byte(stop);
  if (transfer.next_tab > transfer.column) print_bytes(atari, Bytes(transfer.next_tab - transfer.column, ' '));
}

void end_line(Atari &atari) {
  atari.charge(atari.costs.print_byte);
  atari.os.put(atari.transfer.channel, end_of_line);
}

void items(Compiler &c) {
  bool ends_line = true;
  while (!c.at_end()) {
    ends_line = c.peek() != token::Comma && c.peek() != token::Semicolon;
    if (c.accept(token::Semicolon)) continue;
    if (c.accept(token::Comma)) {
      c.emit.call<tab>();
    } else if (c.accept(token::Hash)) {
      c.number_operand();
      c.emit.call<select_channel>();
    } else {
      c.charge(c.costs.expression);
      c.expression() == Type::String ? c.emit.call<print_string>() : c.emit.call<print_number>();
    }
  }
  // Turbo only looks at the last byte, which may be part of a constant.
  if (c.atari.is_turbo()) {
    c.atari.depend_on(c.position() - 1, 1);
    ends_line = c.last_token() != token::Comma && c.last_token() != token::Semicolon;
  }
  if (ends_line) c.emit.call<end_line>();
}

void open_printer(Atari &atari) {
  open_file(atari, Bytes{'P', ':'}, access::write);
  begin_printing(atari, Atari::file_channel);
}

} // namespace

void add_printing(Grammar &grammar) {
  grammar[statement::Print].statement = grammar[statement::QuestionMark].statement = [](Compiler &c) {
    c.emit.call<begin_printing>(0);
    items(c);
  };
  grammar[statement::LPrint].statement = [](Compiler &c) {
    c.emit.call<open_printer>();
    items(c);
    c.emit.call<end_output_file>();
  };
}

} // namespace typein::atari
