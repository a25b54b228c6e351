// Jumps, loops and the other statements that both machines write and run alike.

#include "basic/dialects/sinclair/grammar.hpp"

namespace typein::sinclair {
namespace {

// Where RETURN and NEXT come back to. The ZX81 notes only "the line after this number".
Place following(const Compiler &c) {
  if (!c.dialect.is_spectrum()) return numbered(c.origin.line + 1);
  return numbered(c.origin.line, statement_of(c.origin.place) + 1);
}

// Jumps to the line whose number is on the stack.
void jump(Compiler &c) {
  if (const auto constant = c.emit.constant()) {
    Cycles cost = 0;
    const Calculator calculator{c.costs.arithmetic, c.dialect.is_spectrum(), cost};
    const auto line = basic::from_value<Number>(*constant);
    if (line.value() >= 0 && line.value() <= max_jump) {
      const Place place = line_from(calculator, line);
      c.emit.drop();
      c.emit.charge(cost);
      return c.emit.with_place(Op::Link, place);
    }
  }
  c.emit.consume(Op::JumpToLine);
}

void go_to(Compiler &c) {
  c.number();
  jump(c);
}

void go_sub(Compiler &c) {
  c.number();
  c.emit.with_place(Op::PushReturn, following(c));
  jump(c);
}

void if_then(Compiler &c) {
  c.number();
  c.expect(token::Then);
  c.skip_line_if_false();
}

void start_loop(Basic &basic, Number first, Number limit, Number step, int id, Place start) {
  basic::Value *const counter = &basic.bytecode.slots[basic.variables[id].slot];
  *counter = basic::to_value(first);
  counter[loop::limit] = basic::to_value(limit);
  counter[loop::step] = basic::to_value(step);
  counter[loop::start] = basic::to_value(start);
  if (!within_limit(basic.calculator, first, limit, step)) basic.skip_loop(basic.variables[id].name[0] & kind::letter);
}

void start_new_loop(Basic &basic, Number first, Number limit, Number step, int id, Place start) {
  basic.variables.set_number(id, first);
  basic.variables.make_loop(id);
  basic.count_waste(1);
  start_loop(basic, first, limit, step, id, start);
}

Name counter_name(Compiler &c) {
  Name name = short_name(c);
  if (type_of(name) != Type::Number || is_letter(c.peek()) || is_digit(c.peek()))
    c.fail("a loop's variable is a single letter");
  return name;
}

void for_loop(Compiler &c) {
  const int id = target_variable(c, counter_name(c));
  c.expect('=');
  c.number();
  c.expect(token::To);
  c.number();
  if (c.accept(token::Step))
    c.number();
  else
    c.push_number(c.calculator.whole(1));
  if (c.checking() || !c.variables()[id].exists() || !c.variables()[id].is_loop())
    return c.emit.call<start_new_loop>(id, following(c));
  c.emit.call<start_loop>(id, following(c));
  c.emit.arrays_stay_put();
}

void next(Compiler &c) {
  const int id = existing_variable(c, counter_name(c));
  c.emit.push(c.checking() ? 0 : c.variables()[id].slot, Type::Number);
  c.emit.consume(Op::Next);
}

void halt(Basic & /*basic*/) { stop(Report::Stop); }
void erase(Basic & /*basic*/) { throw Erased{}; }

void randomize(Basic &basic, Number number) {
  const int seed = basic.word_from(number);
  basic.catch_up();
  basic.memory.set_word(basic.at.seed, seed != 0 ? seed : basic.memory.word(basic.at.frames));
}

void poke(Basic &basic, Number address, Number value) {
  const Byte byte = low_byte(basic.signed_byte_from(value));
  basic.poke(basic.word_from(address), byte);
}

} // namespace

void add_flow(Grammar &grammar) {
  grammar[token::Rem].statement = [](Compiler &c) { c.in_remark = true; };
  grammar[token::GoTo].statement = go_to;
  grammar[token::GoSub].statement = go_sub;
  grammar[token::Return].statement = [](Compiler &c) { c.emit.plain(Op::Return); };
  grammar[token::If].statement = if_then;
  grammar[token::For].statement = for_loop;
  grammar[token::Next].statement = next;
  grammar[token::Stop].statement = without_operands<halt>;
  grammar[token::New].statement = without_operands<erase>;
  grammar[token::Randomize].statement = with_optional_number<randomize>;
  grammar[token::Poke].statement = with_two_numbers<poke>;
}

} // namespace typein::sinclair
