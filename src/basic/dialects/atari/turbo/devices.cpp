// Turbo-BASIC XL's statements for memory, graphics, sound and time.

#include "basic/dialects/atari/grammar.hpp"
#include "basic/dialects/atari/os/screen.hpp"
#include "basic/dialects/atari/os/turbo_drawing.hpp"

namespace typein::atari {
namespace {

void poke_word(Atari &atari, Number number, Number value) {
  const int address = atari.word_from(number);
  const int word = atari.word_from(value);
  atari.poke(address, low_byte(word));
  atari.poke((address + 1) & 0xFFFF, high_byte(word));
}

void move(Atari &atari, Number from, Number to, Number length) {
  atari.copy(atari.word_from(from), atari.word_from(to), atari.word_from(length));
}

void move_last_first(Atari &atari, Number from, Number to, Number length) {
  const int source = atari.word_from(from);
  const int target = atari.word_from(to);
  for (int offset = atari.word_from(length); offset-- > 0;)
    atari.copy((source + offset) & 0xFFFF, (target + offset) & 0xFFFF, 1);
}

Task pause(Atari &atari, Number frames) { return atari.os.interrupts.wait_frames(atari.word_from(frames) + 1); }

void fill_to(Atari &atari, Number x, Number y) { draw_line(atari, x, y, true); }
void fill_colour(Atari &atari, Number colour) { atari.ram.set(at::fill_colour, atari.word_from(colour)); }
void paint_at(Atari &atari, Number x, Number y) { paint(atari.os, atari.word_from(x), atari.word_from(y)); }

void ellipse(Atari &atari, Number x, Number y, Number width, Number height) {
  draw_circle(atari.os, atari.word_from(x), atari.word_from(y), atari.byte_from(width), atari.byte_from(height));
}
void round_circle(Atari &atari, Number x, Number y, Number radius) { ellipse(atari, x, y, radius, radius); }

void circle(Compiler &c) {
  c.number_operands(3);
  if (!c.accept(token::Comma)) return c.emit.call<round_circle>();
  c.number_operand();
  c.emit.call<ellipse>();
}

void write_text(Atari &atari, Number x, Number y, String text) {
  draw_text(atari.os, atari.word_from(x), atari.word_from(y), atari.ram.copy(text.address, text.length));
}

void text(Compiler &c) {
  c.number_operands(2);
  c.expect(token::Comma);
  c.charge(c.costs.expression);
  if (c.expression() == Type::Number) c.emit.call<digits_of>();
  c.emit.call<write_text>();
}

void clear(Atari &atari, int channel) {
  move_cursor(atari, {}, {});
  const Byte shows_controls = std::exchange(atari.ram.location(at::show_controls), 0);
  atari.os.put(channel, clear_screen);
  atari.ram.set(at::show_controls, shows_controls);
}

} // namespace

void add_turbo_devices(Grammar &grammar) {
  grammar[statement::DPoke].statement = with_numbers<poke_word>;
  grammar[statement::Move].statement = with_numbers<move>;
  grammar[statement::MoveBack].statement = with_numbers<move_last_first>;
  grammar[statement::Pause].statement = with_numbers<pause>;
  grammar[statement::FillTo].statement = with_numbers<fill_to>;
  grammar[statement::FColor].statement = with_numbers<fill_colour>;
  grammar[statement::Paint].statement = with_numbers<paint_at>;
  grammar[statement::Circle].statement = circle;
  grammar[statement::Text].statement = text;
  grammar[statement::Cls].statement = [](Compiler &c) {
    optional_channel(c, 0);
    c.emit.call<clear>();
  };
  grammar[statement::DSound].statement = [](Compiler &c) { sound(c, true); };
}

} // namespace typein::atari
