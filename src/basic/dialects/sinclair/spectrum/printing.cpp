// PRINT, INPUT, LIST, the colour statements and the streams.

#include "basic/dialects/sinclair/answer.hpp"
#include "basic/dialects/sinclair/grammar.hpp"
#include "basic/dialects/sinclair/spectrum/colours.hpp"
#include "basic/dialects/sinclair/spectrum/spectrum.hpp"
#include "hardware/spectrum/charset.hpp"

namespace typein::sinclair {
namespace {

constexpr int input_stream = 1;
constexpr int print_stream = 2;
constexpr int printer_stream = 3;

// Streams.

int stream_from(Spectrum &zx, Number number) {
  const int stream = zx.byte_from(number);
  if (stream >= Output::stream_count) stop(Report::InvalidStream);
  return stream;
}

void use_stream(Spectrum &zx, int stream) { zx.output.select(stream); }
void change_stream(Spectrum &zx, Number stream) { zx.output.select(stream_from(zx, stream)); }
void close(Spectrum &zx, Number stream) { zx.output.detach(stream_from(zx, stream)); }

void open(Spectrum &zx, Number number, String name) {
  const int stream = stream_from(zx, number);
  const Byte channel = zx.memory[name.address] & 0xDF;
  if (name.length != 1 || (channel != 'K' && channel != 'S' && channel != 'P')) stop(Report::InvalidFileName);
  zx.output.attach(stream, channel);
}

bool stream_item(Compiler &c) {
  if (!c.accept('#')) return false;
  c.charge(c.costs.print_item);
  with_number<change_stream>(c);
  return true;
}

// Colours.

colours::Control control_for(int keyword) {
  return static_cast<colours::Control>(keyword - token::Ink + static_cast<int>(colours::Control::Ink));
}

void set_temporary(Spectrum &zx, Number value, colours::Control control) {
  colours::set(zx.memory, control, zx.byte_from(value));
}

void set_permanent(Spectrum &zx, Number value, colours::Control control) {
  colours::use_permanent(zx.memory);
  set_temporary(zx, value, control);
  colours::make_permanent(zx.memory);
}

void colour_statement(Compiler &c) {
  const colours::Control control = control_for(c.taken());
  c.charge(c.costs.permanent_colour);
  c.number();
  c.emit.call<set_permanent>(control);
}

// PRINT.

Task print_code(Spectrum &zx, Byte code) { return zx.print({code}); }

Task print_at(Spectrum &zx, Number row, Number column) {
  const Byte across = low_byte(std::abs(zx.signed_byte_from(column)));
  return zx.print({Output::at_code, low_byte(std::abs(zx.signed_byte_from(row))), across});
}

Task tab(Spectrum &zx, Number position) {
  const int column = zx.word_from(position);
  return zx.print({Output::tab_code, low_byte(column), high_byte(column)});
}

bool at_end_of_items(Compiler &c) { return c.at_end_of_statement() || c.peek() == ')'; }

bool separator(Compiler &c) {
  if (c.accept(','))
    c.emit.call<print_code>(Output::comma_code);
  else if (c.accept('\''))
    c.emit.call<print_code>(spectrum::newline);
  else if (!c.accept(';'))
    return false;
  c.charge(c.costs.print_separator);
  return true;
}

void print_item(Compiler &c) {
  if (c.accept(token::At))
    with_two_numbers<print_at>(c);
  else if (c.accept(token::Tab))
    with_number<tab>(c);
  else if (!colour_item(c) && !stream_item(c))
    print_value(c);
}

// Items with separators between them. True if the last was a separator.
bool items(Compiler &c, void (*item)(Compiler &)) {
  for (;;) {
    if (!separator(c)) {
      item(c);
      if (!separator(c)) return false;
    }
    if (at_end_of_items(c)) return true;
  }
}

void print_items(Compiler &c) {
  const bool line_open = !at_end_of_items(c) && items(c, print_item);
  if (!line_open && c.peek() != ')') c.emit.call<print_code>(spectrum::newline);
}

template <int stream> void print(Compiler &c) {
  c.emit.call<use_stream>(stream);
  print_items(c);
}

// INPUT.

void begin_input(Spectrum &zx) {
  zx.output.select(input_stream);
  zx.output.clear_lower();
}

void end_input(Spectrum &zx) {
  zx.screen.restart_scroll_count();
  zx.output.clear_lower();
}

// With LINE, what is typed is the string itself.
Task ask(Spectrum &zx, Type type, bool whole_line) {
  if (zx.output.channel() != 'K') stop(Report::InvalidDevice);
  EditLine typed = whole_line ? EditLine{} : blank_answer(zx.dialect, type);
  zx.begin_edit();
  std::optional<Bytes> answer;
  while (!answer) {
    co_await zx.edit(typed);
    if (typed.ended_by == Key::Down && whole_line) stop(Report::StopInInput);
    if (typed.ended_by == Key::Edit) typed = {};
    if (typed.ended_by == Key::Return) answer = whole_line ? typed.text : accept_answer(zx.dialect, typed, type);
  }
  zx.echo(typed);
  zx.answer = std::move(*answer);
  if (!whole_line && is_stop(zx.dialect, zx.answer)) stop(Report::StopInInput);
}

void evaluate_answer(Spectrum &zx, Type type) { zx.evaluate_text(zx.answer, type); }
String answer_text(Spectrum &zx) { return zx.areas.store(zx.answer); }

void input_item(Compiler &c) {
  if (c.accept('(')) {
    print_items(c);
    return c.expect(')');
  }
  const bool whole_line = c.accept(token::Line);
  if (!whole_line && !is_letter(c.peek())) return print_item(c);
  const Destination to = destination(c);
  if (whole_line && to.type() != Type::String) c.fail("INPUT LINE needs a string variable");
  c.emit.call<ask>(to.type(), whole_line);
  whole_line ? c.emit.call<answer_text>() : c.emit.evaluate<evaluate_answer>(to.type(), to.type());
  assign(c, to);
}

void input(Compiler &c) {
  c.emit.call<begin_input>();
  items(c, input_item);
  c.emit.call<end_input>();
}

// LIST.

Task list_from(Spectrum &zx, Number first) {
  const Program &program = zx.program;
  const int number = zx.word_from(first) & 0x3FFF;
  zx.memory.set_word(zx.at.e_ppc, number);
  for (int line = program.find(number).address; program.is_line(line); line = program.after(line)) {
    Bytes text = program.listed(line);
    text.push_back(spectrum::newline);
    co_await zx.print(std::move(text));
  }
}

template <int stream> void list(Compiler &c) {
  c.emit.call<use_stream>(stream);
  if (!stream_item(c))
    optional_number(c);
  else if (c.accept(';') || c.accept(','))
    c.number();
  else
    c.push_number({});
  c.emit.call<list_from>();
}

void copy(Spectrum &zx) { zx.copy_screen(); }

} // namespace

bool colour_item(Compiler &c) {
  if (c.peek() < token::Ink || c.peek() > token::Over) return false;
  c.take();
  const colours::Control control = control_for(c.taken());
  c.number();
  c.emit.call<set_temporary>(control);
  return true;
}

void add_spectrum_printing(Grammar &grammar) {
  grammar[token::Print].statement = print<print_stream>;
  grammar[token::Lprint].statement = print<printer_stream>;
  grammar[token::Input].statement = input;
  grammar[token::List].statement = list<print_stream>;
  grammar[token::Llist].statement = list<printer_stream>;
  grammar[token::Copy].statement = without_operands<copy>;
  for (std::size_t keyword = token::Ink; keyword <= token::Over; ++keyword)
    grammar[keyword].statement = colour_statement;
  grammar[token::Close].statement = with_number<close>;
  grammar[token::Open].statement = [](Compiler &c) {
    c.number();
    c.expect(',');
    c.string();
    c.emit.call<open>();
  };
}

} // namespace typein::sinclair
