// Jumps, loops, and the statements that start and stop a program.

#include "basic/dialects/commodore/grammar.hpp"
#include "basic/dialects/commodore/start.hpp"
#include "basic/number/microsoft/decimal.hpp"

namespace typein::commodore {
namespace {

using Choice = CompiledStatements::Choice;

// No digits at all mean line 0.
int line_number(Compiler &c) {
  int number = 0;
  for (; is_digit(c.peek()); c.skip()) {
    if (number > max_line_number / 10) c.fail("line numbers go up to 63999");
    number = number * 10 + c.peek() - '0';
  }
  return number;
}

// A later line is looked for from the next one on, and any other from the top.
Choice find_line(Compiler &c, int number) {
  if (c.checking()) return {};
  C64 &c64 = c.machine();
  const int from = number > c.origin.line ? c.position() + c.to_end_of_line() + 1 : c64.program.start();
  const Program::Found found = c64.program.find(number, from);
  for (int line = from; line != found.address; line = *c64.program.after(line))
    c64.depend_on(line, Program::header_size);
  c64.depend_on(found.address, Program::header_size);
  const int cost = costs.line_digit * size_of(std::to_string(number)) + costs.byte_skipped * c.to_end_of_line() +
                   costs.line_passed * found.lines_passed;
  return {found.exact ? std::optional{place_at(0, found.address - 1)} : std::nullopt, cost};
}

// Whatever follows the number is never looked at.
void jump(Compiler &c, Choice choice) {
  c.charge(choice.cost);
  choice.place ? c.emit.with_place(Op::Link, *choice.place) : c.raise(Error::UndefinedStatement);
  c.skip(c.to_end_of_statement());
}

void go_to(Compiler &c) { jump(c, find_line(c, line_number(c))); }

// RETURN then passes over the rest of this statement.
Place return_place(Compiler &c) {
  c.charge(costs.byte_skipped * c.to_end_of_statement());
  return place_at(c.origin.line, c.position() + c.to_end_of_statement());
}

void go_sub(Compiler &c) {
  c.emit.with_place(Op::PushReturn, return_place(c));
  go_to(c);
}

void choose(C64 &c64, int index, int table, bool is_call, Place back) {
  const std::vector<Choice> &choices = c64.compiled.choices[static_cast<std::size_t>(table)];
  const bool in_range = index >= 1 && index <= size_of(choices);
  const int passed = in_range ? index - 1 : size_of(choices);
  c64.charge(Cycles{costs.choice_passed} * passed);
  if (!in_range) return;
  const Choice &choice = choices[static_cast<std::size_t>(passed)];
  c64.charge(choice.cost + costs.tokens[is_call ? token::GoSub : token::GoTo]);
  if (is_call) c64.stack.push({.place = back});
  c64.watch_stack();
  if (!choice.place) fail(Error::UndefinedStatement);
  c64.go_to(*choice.place);
}

void on(Compiler &c) {
  byte_operand(c);
  const bool is_call = c.accept(token::GoSub);
  if (!is_call) c.expect(token::GoTo);
  std::vector<Choice> choices;
  const Place back = place_at(c.origin.line, c.position() + c.to_end_of_statement());
  do choices.push_back(find_line(c, line_number(c)));
  while (c.accept(','));
  if (!c.checking()) c.machine().compiled.choices.push_back(std::move(choices));
  c.emit.call<choose>(c.checking() ? 0 : size_of(c.machine().compiled.choices) - 1, is_call, back);
  // Rubbish after the list matters only if no jump is taken.
  if (!c.at_end_of_statement() && !c.checking()) c.emit.end_statement(c.here(), true);
}

Number has_text(C64 &c64, Descriptor string) { return Number::exactly(c64.strings.take(string).length); }

void if_then(Compiler &c) {
  c.charge(costs.expression);
  if (c.expression() == Type::String) c.emit.call<has_text>();
  if (c.peek() != token::GoTo) c.expect(token::Then);
  c.skips.push_back(c.emit.skip_if_false(costs.byte_skipped * c.to_end_of_line()));
  if (!is_digit(c.peek())) return c.statement();
  c.charge(costs.tokens[token::GoTo]);
  go_to(c);
}

// A loop on the same variable is dropped, with all inside it.
void start_loop(C64 &c64, Number limit, Number step, int id, Place start) {
  const Variable &counter = c64.variables[id];
  if (c64.stack.unwind_to_loop(counter.slot) != nullptr) c64.stack.pop();
  c64.stack.push({start, true, counter.name, counter.slot, Calculator::narrow(limit), Calculator::narrow(step)});
  c64.watch_stack();
}

void for_loop(Compiler &c) {
  const Name name = float_name(c);
  const Destination counter{Destination::Form::Variable, name, made_variable(c, name)};
  c.expect(token::Equal);
  c.number();
  assign(c, counter);
  c.expect(token::To);
  const int length = c.to_end_of_statement();
  const Place start = place_at(c.origin.line, c.position() + length);
  c.charge(costs.byte_skipped * length);
  const Compiler::Holding holding{c, 5};
  c.number();
  if (c.peek() == token::Step) {
    c.take();
    c.number();
  } else {
    c.push_number(Number::exactly(1));
  }
  c.emit.call<start_loop>(counter.id, start);
  c.emit.arrays_stay_put();
}

void next(Compiler &c) {
  for (bool first = true; first || c.accept(','); first = false) {
    basic::Slot slot = 0;
    if (!first || !c.at_end_of_statement()) {
      const Destination counter = destination(c);
      if (counter.form != Destination::Form::Variable) c.raise(Error::NextWithoutFor);
      c.emit.abandon_operands();
      if (!c.checking() && counter.form == Destination::Form::Variable) slot = c.machine().variables[counter.id].slot;
    }
    if (!first) c.charge(costs.tokens[token::Next]);
    c.emit.push(slot, Type::Number);
    c.emit.consume(Op::Next);
  }
}

template <Finished::How how> void halt(C64 &c64, Place next) {
  c64.note_stop(next);
  throw Finished{how};
}

template <Finished::How how> void halt_here(Compiler &c) {
  if (c.at_end_of_statement()) c.emit.call<halt<how>>(c.here());
}

void resume(C64 &c64) {
  if (c64.ram[at::stopped_text + 1] == 0) fail(Error::CannotContinue);
  c64.go_to(place_at(c64.ram.word(at::stopped_line), c64.ram.word(at::stopped_text)));
}

void clear(C64 &c64) { c64.clear(); }

void begin_run(C64 &c64) {
  c64.ram.set(at::messages, 0);
  c64.clear();
}

void run(Compiler &c) {
  c.emit.call<begin_run>();
  if (!c.at_end_of_statement()) return go_to(c);
  c.emit.with_place(Op::Link, place_at(direct_line, c.checking() ? 0 : c.machine().program.start() - 1));
}

void erase(C64 &c64) {
  c64.journal.close();
  c64.variables.write_back();
  c64.program.erase();
  c64.clear();
  throw Finished{};
}

// LIST always ends the run.
Task list_lines(C64 &c64, int first, int last) {
  const Program &program = c64.program;
  std::optional<int> line = program.find(first, program.start()).address;
  for (; line && program.is_line(*line); line = program.after(*line)) {
    if (c64.interrupt.take_stop()) throw Finished{Finished::How::Break};
    c64.channels.put(carriage_return);
    if (program.number_at(*line) > last) break;
    c64.channels.put(text_of(c64.calculator, Number::exactly(program.number_at(*line))).substr(1) + ' ');
    const int text = *line + Program::header_size;
    const ByteView tokens = c64.ram.view(text, std::min(program.end_of_line(text) - text, 252));
    int keywords_passed = 0;
    for (const Byte petscii : spell_out(tokens, &keywords_passed)) c64.channels.put(petscii);
    c64.charge(costs.line_listed + costs.byte_listed * size_of(tokens) + costs.keyword_passed * keywords_passed);
    co_await c64.timeline.pace();
  }
  throw Finished{};
}

void list(Compiler &c) {
  const int first = line_number(c);
  const int last = c.accept(token::Minus) ? line_number(c) : first;
  if (c.at_end_of_statement()) c.emit.call<list_lines>(first, last == 0 ? 0xFFFF : last);
}

} // namespace

void add_flow(Grammar &grammar) {
  grammar[token::Rem].statement = [](Compiler &c) { c.pass_over(c.to_end_of_line()); };
  grammar[token::GoTo].statement = go_to;
  grammar[token::Go].statement = [](Compiler &c) {
    c.expect(token::To);
    c.charge(costs.tokens[token::GoTo]);
    go_to(c);
  };
  grammar[token::GoSub].statement = go_sub;
  grammar[token::Return].statement = [](Compiler &c) {
    if (c.at_end_of_statement()) c.emit.plain(Op::Return);
  };
  grammar[token::On].statement = on;
  grammar[token::If].statement = if_then;
  grammar[token::For].statement = for_loop;
  grammar[token::Next].statement = next;
  grammar[token::End].statement = halt_here<Finished::How::Ready>;
  grammar[token::Stop].statement = halt_here<Finished::How::Break>;
  grammar[token::Cont].statement = without_operands<resume>;
  grammar[token::Clr].statement = without_operands<clear>;
  grammar[token::New].statement = without_operands<erase>;
  grammar[token::Run].statement = run;
  grammar[token::List].statement = list;
}

} // namespace typein::commodore
