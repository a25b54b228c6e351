// Turbo-BASIC XL's blocks, loops, procedures and labels.

#include "basic/dialects/atari/grammar.hpp"

namespace typein::atari {
namespace {

// The innermost frame, which must be a loop of this kind.
Place loop_start(Atari &atari, Byte keyword, Error if_none) {
  if (atari.stack.empty()) fail(if_none);
  if (atari.stack.top().keyword == keyword) return atari.stack.top().place;
  atari.stack.pop();
  fail(Error::Nesting);
}

Place until(Atari &atari, Number condition, Place onwards) {
  const Place start = loop_start(atari, statement::Repeat, Error::UntilWithoutRepeat);
  if (condition.is_zero()) return start;
  atari.stack.pop();
  return onwards;
}

// WHILE pushes its frame again if it goes on.
Place wend(Atari &atari) {
  const Place start = loop_start(atari, statement::While, Error::WendWithoutWhile);
  atari.stack.pop();
  return start;
}

Place loop(Atari &atari) { return loop_start(atari, statement::Do, Error::LoopWithoutDo); }
Place end_procedure(Atari &atari) { return atari.stack.pop_call(statement::Exec, Error::EndProcWithoutExec); }

// Each closing keyword has the token after its opening one.
Place leave_loop(Atari &atari, int line, int offset) {
  if (atari.stack.empty()) fail(Error::Exit);
  const Byte opener = atari.stack.top().keyword;
  atari.stack.pop();
  const BlockEnd end = end_of_block(atari, {line, offset}, opener, low_byte(opener + 1));
  atari.charge(end.cost);
  return end.place;
}

template <auto service> void jump_by(Compiler &c, auto... constants) {
  c.emit.call<service>(constants...);
  c.emit.consume(Op::JumpTo);
}

template <Byte keyword> void open_loop(Compiler &c) { c.emit.call<push_frame>(keyword, c.way_back()); }

void while_loop(Compiler &c) {
  c.number_operand();
  const BlockEnd end = end_of_block(c.atari, c.next(), statement::While, statement::Wend);
  c.skip_to(end.place, end.cost);
  c.emit.call<push_frame>(statement::While, back_to(key_of(c.way_back()), c.start().offset));
}

void else_branch(Compiler &c) {
  const BlockEnd end = end_of_block(c.atari, c.next(), statement::If, statement::EndIf);
  c.charge(end.cost);
  c.jump(end.place);
}

void execute(Compiler &c) {
  c.emit.call<push_frame>(statement::Exec, c.way_back());
  c.jump(label_operand(c, entry::procedure));
}

// Code is compiled for the switches as they stand.
template <bool Atari::Switches::*which> void set_switch(Atari &atari, bool on) {
  if (std::exchange(atari.switches.*which, on) != on) atari.invalidate();
}

template <bool Atari::Switches::*which> void switch_statement(Compiler &c) {
  const bool on = c.peek() != token::Minus;
  if (!c.at_end()) c.take();
  c.emit.call<set_switch<which>>(on);
}

} // namespace

// ELSE closes an IF too, and one with THEN opens nothing.
BlockEnd end_of_block(Atari &atari, Position from, Byte opener, Byte closer) {
  const Program &program = atari.program;
  int depth = 0;
  for (int cost = 0;; cost += atari.costs.statement_skipped) {
    while (program.is_end_of_line(from)) {
      if (!program.is_numbered(from.line) || !program.is_numbered(program.after(from.line)))
        return {nowhere(Error::Nesting), cost};
      from = {program.after(from.line)};
    }
    atari.depend_on(from.line + from.offset, 2);
    const Byte keyword = program.keyword_at(from);
    from = program.after(from);
    const bool is_if = opener == statement::If;
    if (depth == 0 && (keyword == closer || (is_if && keyword == statement::Else))) return {place_at(from), cost};
    if (keyword == closer) --depth;
    if (keyword == opener && !(is_if && atari.ram[from.line + from.offset - 1] == token::Then)) ++depth;
  }
}

Place label_operand(Compiler &c, int type) {
  const int found = c.atari.program.entry_of(c.variable_of(Kind::Label));
  c.atari.depend_on(found, entry::size);
  if (c.atari.ram[found] != type) return nowhere(type == entry::procedure ? Error::NoSuchProc : Error::NoSuchLabel);
  return place_at(c.atari.program.after(Position{c.atari.ram.word(found + entry::offset)}));
}

void add_structure(Grammar &grammar) {
  using Switches = Atari::Switches;
  for (const int keyword : {statement::EndIf, statement::Label, statement::Rule})
    grammar.at(static_cast<std::size_t>(keyword)).statement = grammar[statement::Rem].statement;
  grammar[statement::Else].statement = else_branch;
  grammar[statement::Repeat].statement = open_loop<statement::Repeat>;
  grammar[statement::Until].statement = [](Compiler &c) {
    c.number_operand();
    jump_by<until>(c, place_at(c.next()));
  };
  grammar[statement::While].statement = while_loop;
  grammar[statement::Wend].statement = jump_by<wend>;
  grammar[statement::Do].statement = open_loop<statement::Do>;
  grammar[statement::Loop].statement = jump_by<loop>;
  grammar[statement::Exit].statement = [](Compiler &c) { jump_by<leave_loop>(c, c.next().line, c.next().offset); };
  grammar[statement::Exec].statement = execute;
  grammar[statement::EndProc].statement = jump_by<end_procedure>;
  grammar[statement::Proc].statement = [](Compiler &c) {
    c.jump(nowhere(Error::RanIntoProc));
    c.skip_rest();
  };
  grammar[statement::GoLabel].statement = [](Compiler &c) { c.jump(label_operand(c, entry::label)); };
  grammar[statement::ForSwitch].statement = switch_statement<&Switches::for_tests_first>;
  grammar[statement::BreakSwitch].statement = switch_statement<&Switches::traps_break>;
  grammar[statement::ListSwitch].statement = switch_statement<&Switches::indents>;
  grammar[statement::Trace].statement = switch_statement<&Switches::traces>;
}

} // namespace typein::atari
