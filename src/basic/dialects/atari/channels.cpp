// OPEN, CLOSE, XIO, STATUS, NOTE, POINT, GET and PUT.

#include "basic/dialects/atari/grammar.hpp"

namespace typein::atari {
namespace {

// Atari BASIC keeps channel 0 for itself.
int channel_from(Atari &atari, Number number) {
  if (number.is_zero() && !atari.is_turbo()) fail(Error::Channel);
  return any_channel(atari, number);
}

void send_command(Atari &atari, Number code, int channel, Number first, Number second, String name) {
  atari.os.special(channel, low_byte(atari.word_from(code)), low_byte(atari.word_from(first)),
                   low_byte(atari.word_from(second)), atari.ram.copy(name.address, name.length));
}

// From the channel on, OPEN and XIO are alike.
void command_operands(Compiler &c) {
  channel_operand(c);
  c.number_operands(2);
  c.expect(token::Comma);
  with_string<send_command>(c);
}

void open(Compiler &c) {
  c.push_number(Number::whole(command::open));
  command_operands(c);
}

void xio(Compiler &c) {
  c.number_operand();
  c.expect(token::Comma);
  command_operands(c);
}

void close_channel(Atari &atari, int channel) { atari.os.close(channel); }
void close_all(Atari &atari) { atari.close_channels(); }

void close(Compiler &c) {
  if (c.at_end()) return c.emit.call<close_all>();
  channel_operand(c);
  c.emit.call<close_channel>();
}

Number status_of(Atari &atari, int channel) { return atari.calculator.whole(atari.os.status(channel)); }

void status(Compiler &c) {
  channel_operand(c);
  c.emit.call<status_of>();
  assign_to_variable(c);
}

Number noted(Atari &atari, bool sector) {
  const auto [first, second] = atari.os.note(atari.transfer.channel);
  return atari.calculator.whole(sector ? first : second);
}

void note(Compiler &c) {
  channel_operand(c);
  c.emit.call<begin_transfer>();
  for (const bool sector : {true, false}) {
    c.emit.call<noted>(sector);
    assign_to_variable(c);
    c.accept(token::Comma);
  }
}

void point_to(Atari &atari, int channel, Number sector, Number byte) {
  atari.os.point(channel, atari.below(0x8000, sector, Error::LineNumber), low_byte(atari.word_from(byte)));
}

void put_byte(Atari &atari, Number code) { atari.os.put(atari.transfer.channel, low_byte(atari.word_from(code))); }

void begin_output_file(Atari &atari, String name) {
  open_file(atari, atari.view(name), access::write);
  begin_transfer(atari, Atari::file_channel);
}

bool string_comes_next(Compiler &c) {
  if (c.peek() == token::Text || c.peek() == token::Str || c.peek() == token::Chr) return true;
  const bool is_variable = c.peek() >= token::Variable || c.peek() == token::HighVariable;
  return is_variable && c.atari.program.kind_of(c.atari.program.variable_at(c.position())) == Kind::String;
}

} // namespace

// The number is multiplied by 16 in one byte.
int any_channel(Atari &atari, Number number) {
  const int channel = atari.word_from(number) % 16;
  if (channel > Atari::file_channel) fail(Error::Channel);
  return channel;
}

void channel_operand(Compiler &c) {
  c.expect(token::Hash);
  with_numbers<channel_from>(c);
  if (!c.accept(token::Comma)) c.accept(token::Semicolon);
}

void optional_channel(Compiler &c, int otherwise) {
  c.peek() == token::Hash ? channel_operand(c) : c.emit.push_constant(basic::to_value(otherwise), Type::Internal);
}

void begin_transfer(Atari &atari, int channel) { atari.transfer = {.channel = channel}; }

Task receive(Atari &atari, int count) {
  const int channel = atari.transfer.channel;
  atari.received.clear();
  for (Byte byte = 0; size_of(atari.received) < count; atari.received.push_back(byte)) {
    const Task next = channel == keyboard_channel ? atari.os.get_key(byte) : atari.os.get(channel, byte);
    co_await next;
  }
}

Number received_byte(Atari &atari) { return atari.calculator.whole(atari.received.front()); }

void open_file(Atari &atari, ByteView name, int mode) {
  atari.os.close(Atari::file_channel);
  atari.os.open(Atari::file_channel, name, mode, 0);
}

Task read_file(Atari &atari, Bytes name, int mode) {
  open_file(atari, name, mode);
  begin_transfer(atari, Atari::file_channel);
  try {
    co_await receive(atari, Memory::address_space);
  } catch (const Failed &failed) {
    if (failed.error != Error::EndOfFile) throw;
  }
  atari.os.close(Atari::file_channel);
}

void optional_output_file(Compiler &c) {
  if (!string_comes_next(c)) return c.emit.call<begin_transfer>(0);
  with_string<begin_output_file>(c);
  c.accept(token::Comma);
}

void end_output_file(Atari &atari) {
  if (atari.transfer.channel != 0) atari.os.close(Atari::file_channel);
}

void add_channels(Grammar &grammar) {
  grammar[statement::Open].statement = open;
  grammar[statement::Xio].statement = xio;
  grammar[statement::Close].statement = close;
  grammar[statement::Status].statement = status;
  grammar[statement::Note].statement = note;
  grammar[statement::Point].statement = with_channel_and_two_numbers<point_to>;
  grammar[statement::Get].statement = get_list<received_byte, 1, keyboard_channel>;
  grammar[statement::Put].statement = put_list<put_byte>;
}

} // namespace typein::atari
