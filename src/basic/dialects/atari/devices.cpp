// Graphics, sound and POKE.

#include "basic/dialects/atari/grammar.hpp"

namespace typein::atari {
namespace {

constexpr int sound_control = 53'768;
constexpr int keyboard_control = 53'775;

void poke(Atari &atari, Number address, Number value) {
  const int target = atari.word_from(address);
  atari.poke(target, atari.byte_from(value));
}

// The OS wants "read and write, with a text window", and the statement's 16 turns the window off.
void graphics(Atari &atari, Number number) {
  atari.os.close(Os::picture_channel);
  const int mode = low_byte(atari.word_from(number));
  atari.os.open(Os::picture_channel, Bytes{'S', ':'}, (mode & 0xF0) ^ (access::read | access::write | access::window),
                mode);
}

void color(Atari &atari, Number colour) { atari.ram.set(at::drawing_colour, atari.word_from(colour)); }

void set_color(Atari &atari, Number index, Number hue, Number brightness) {
  const int address = at::colours + atari.below(5, index);
  const int level = atari.word_from(brightness);
  atari.poke(address, low_byte(16 * atari.word_from(hue) + (atari.is_turbo() ? level % 16 : level)));
}

void plot(Atari &atari, Number x, Number y) {
  move_cursor(atari, x, y);
  atari.os.put(Os::picture_channel, atari.ram[at::drawing_colour]);
}

void draw_to(Atari &atari, Number x, Number y) { draw_line(atari, x, y, false); }

void locate(Compiler &c) {
  with_numbers<move_cursor>(c);
  c.expect(token::Comma);
  c.emit.call<begin_transfer>(Os::picture_channel);
  c.emit.call<receive>(1);
  c.emit.call<received_byte>();
  assign_to_variable(c);
}

void play(Atari &atari, Number voice, Number pitch, Number distortion, Number volume, bool paired) {
  constexpr Byte pairs_at_full_speed = 0x78;
  int address = sound_registers + (paired ? 4 * atari.below(2, voice) : 2 * atari.below(4, voice));
  const int divider = atari.word_from(pitch);
  const int noise = 16 * atari.word_from(distortion);
  const int level = atari.word_from(volume);
  atari.poke(sound_control, paired ? pairs_at_full_speed : 0);
  atari.poke(keyboard_control, 3);
  atari.poke(address, low_byte(divider));
  if (paired) atari.poke(address += 2, high_byte(divider));
  atari.poke(address + 1, low_byte(atari.is_turbo() ? noise | level : noise + level));
}

void silence(Atari &atari) { atari.silence(); }

} // namespace

void move_cursor(Atari &atari, Number x, Number y) {
  atari.ram.set_word(at::cursor_column, atari.word_from(x));
  atari.ram.set(at::cursor_row, atari.byte_from(y));
}

void draw_line(Atari &atari, Number x, Number y, bool fill) {
  move_cursor(atari, x, y);
  atari.os.draw_to(fill);
}

void sound(Compiler &c, bool paired) {
  if (c.at_end()) return c.emit.call<silence>();
  c.number_operands(4);
  c.emit.call<play>(paired);
}

void add_devices(Grammar &grammar) {
  grammar[statement::Poke].statement = with_numbers<poke>;
  grammar[statement::Graphics].statement = with_numbers<graphics>;
  grammar[statement::Color].statement = with_numbers<color>;
  grammar[statement::SetColor].statement = with_numbers<set_color>;
  grammar[statement::Position].statement = with_numbers<move_cursor>;
  grammar[statement::Plot].statement = with_numbers<plot>;
  grammar[statement::DrawTo].statement = with_numbers<draw_to>;
  grammar[statement::Locate].statement = locate;
  grammar[statement::Sound].statement = [](Compiler &c) { sound(c, false); };
}

} // namespace typein::atari
