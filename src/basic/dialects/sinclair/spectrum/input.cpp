// The Spectrum's INPUT, which prints and asks in turn in the lower screen.
#include "basic/dialects/sinclair/answer.hpp"
#include "basic/dialects/sinclair/spectrum/printing.hpp"
#include "basic/dialects/sinclair/spectrum/spectrum.hpp"

namespace typein::sinclair {
namespace {

constexpr int input_stream = 1;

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
  separated_items(c, input_item, print_separator);
  c.emit.call<end_input>();
}

} // namespace

void add_spectrum_input(Grammar &grammar) { grammar[token::Input].statement = input; }

} // namespace typein::sinclair
