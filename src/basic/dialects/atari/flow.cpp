// Jumps, FOR loops, and the statements that stop a program.

#include "basic/dialects/atari/grammar.hpp"

namespace typein::atari {
namespace {

// A constant is looked up only once.
void go_to_operand(Compiler &c) {
  if (const auto value = c.emit.constant()) {
    Cycles cost = 0;
    const Calculator calculator{c.costs.arithmetic, c.atari.is_turbo(), cost};
    const auto number = basic::from_value<Number>(*value);
    if (!number.is_negative() && calculator.holds(number, basic::Relation::Less, Number::whole(direct_line - 1))) {
      cost = 0;
      const int line = calculator.to_word(number);
      c.emit.drop();
      c.charge(cost);
      return c.jump(numbered(line));
    }
  }
  c.emit.consume(Op::JumpToLine);
}

void go_to(Compiler &c) {
  c.number_operand();
  go_to_operand(c);
}

void go_sub(Compiler &c) {
  c.emit.with_place(Op::PushReturn, c.way_back());
  go_to(c);
}

void if_then(Compiler &c) {
  c.number_operand();
  // THEN is the last byte of its statement, unless a line number follows.
  if (c.at_end() && c.atari.ram[c.position()] != token::Then && c.atari.is_turbo()) {
    const BlockEnd end = end_of_block(c.atari, c.next(), statement::If, statement::EndIf);
    return c.skip_to(end.place, end.cost);
  }
  c.skip_to(place_at({c.start().line, c.atari.program.length_at(c.start().line)}));
  if (c.accept(token::Then)) go_to(c);
}

// ON counts down through its list, and takes the choice at which it reaches 0.
void start_count(Atari &atari, Number index) {
  // Turbo falls through on any number at all.
  const bool is_wild = atari.is_turbo() && (index.is_negative() || index.head() > Number::whole(256).head());
  atari.choices_left = is_wild ? 0 : atari.below(atari.is_turbo() ? 0x10000 : 256, index);
}

Number count_down(Atari &atari) { return Number::whole(--atari.choices_left == 0 ? 1 : 0); }

void on(Compiler &c) {
  c.number_operand();
  c.emit.call<start_count>();
  c.take();
  const Byte how = c.taken();
  do {
    c.emit.call<count_down>();
    const int skip = c.emit.skip_if_false(c.costs.choice_passed);
    if (how == token::GoSub) c.emit.with_place(Op::PushReturn, c.way_back());
    if (how == token::Exec) c.emit.call<push_frame>(statement::Exec, c.way_back());
    if (how == token::Exec || how == token::GoLabel)
      c.jump(label_operand(c, how == token::Exec ? entry::procedure : entry::label));
    else
      go_to(c);
    c.emit.land(skip);
  } while (c.accept(token::Comma));
}

// A loop on the same variable is dropped, with all inside it. The result tells whether the loop is to run.
Number start_loop(Atari &atari, Number limit, Number step, basic::Slot counter, Place start) {
  const Stack::Frame loop{statement::For, counter, start, limit, step};
  if (atari.stack.unwind_to_loop(counter)) atari.stack.pop();
  const auto value = basic::from_value<Number>(atari.bytecode.slots[counter]);
  if (atari.switches.for_tests_first && !atari.calculator.holds(value, loop.while_counter_is(), limit)) return {};
  atari.stack.push(loop);
  return Number::whole(1);
}

void for_loop(Compiler &c) {
  const basic::Slot counter = Variables::slot_of(c.variable_of(Kind::Number));
  c.expect(token::AssignNumber);
  c.number_operand();
  c.emit.assign(counter);
  c.expect(token::To);
  c.number_operand();
  c.accept(token::Step) ? c.number_operand() : c.push_number(Number::whole(1));
  c.emit.call<start_loop>(counter, c.way_back());
  c.emit.arrays_stay_put();
  if (!c.atari.switches.for_tests_first) return c.emit.drop();
  const BlockEnd end = end_of_block(c.atari, c.next(), statement::For, statement::Next);
  c.skip_to(end.place, end.cost);
}

void next(Compiler &c) {
  c.emit.push(Variables::slot_of(c.variable_of(Kind::Number)), Type::Number);
  c.emit.consume(Op::Next);
}

void pop(Atari &atari) {
  if (!atari.stack.empty()) atari.stack.pop();
}

void set_trap(Atari &atari, Number line) { atari.ram.set_word(workspace::trap_line, atari.word_from(line)); }
void stop(Atari & /*atari*/) { throw Finished{Finished::How::Stopped}; }

// It goes on with the line after the one that stopped, and does nothing within a program.
void resume(Atari &atari) {
  const Program &program = atari.program;
  if (atari.line_number() < direct_line) return;
  const int line = program.find(atari.ram.word(workspace::stopped_line)).line;
  if (!program.is_numbered(line)) throw Finished{};
  atari.go_to(place_at({line, program.length_at(line)}));
}

void leave_basic(Atari & /*atari*/) {
  throw basic::Unsupported{"DOS and BYE leave BASIC, and Typein has nothing else to go to"};
}

} // namespace

void push_frame(Atari &atari, Byte keyword, Place place) { atari.stack.push({.keyword = keyword, .place = place}); }

void end_program(Atari &atari) {
  atari.note_stop();
  atari.close_channels();
  throw Finished{};
}

void line_operand(Compiler &c) {
  if (c.at_end()) return c.push_number({});
  if (!c.accept(token::Hash)) return c.number_operand();
  const Place label = label_operand(c, entry::label);
  if (route_of(label) == Route::Nowhere) c.jump(label);
  c.push_number(Number::whole(c.atari.program.number_at(key_of(label))));
}

void add_flow(Grammar &grammar) {
  grammar[statement::Rem].statement = grammar[statement::Data].statement = [](Compiler &c) { c.skip_rest(); };
  grammar[statement::GoTo].statement = grammar[statement::GoSpaceTo].statement = go_to;
  grammar[statement::GoSub].statement = go_sub;
  grammar[statement::Return].statement = [](Compiler &c) { c.emit.plain(Op::Return); };
  grammar[statement::If].statement = if_then;
  grammar[statement::On].statement = on;
  grammar[statement::For].statement = for_loop;
  grammar[statement::Next].statement = next;
  grammar[statement::Pop].statement = without_operands<pop>;
  grammar[statement::Trap].statement = [](Compiler &c) {
    line_operand(c);
    c.emit.call<set_trap>();
  };
  grammar[statement::Stop].statement = without_operands<stop>;
  grammar[statement::End].statement = without_operands<end_program>;
  grammar[statement::Cont].statement = without_operands<resume>;
  grammar[statement::Dos].statement = grammar[statement::Bye].statement = without_operands<leave_basic>;
}

} // namespace typein::atari
