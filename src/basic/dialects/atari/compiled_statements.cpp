#include "basic/dialects/atari/compiled_statements.hpp"

#include <fmt/format.h>

#include "basic/dialects/atari/grammar.hpp"

namespace typein::atari {
namespace {

void end_of_command(Atari & /*atari*/) { throw Finished{}; }
void trace(Atari &atari, int line) { atari.put(0, fmt::format("[{}]", line)); }

} // namespace

basic::Target CompiledStatements::locate(Place place) {
  const Program &program = atari_.program;
  const Route route = route_of(place);
  if (route == Route::Nowhere) fail(static_cast<Error>(offset_of(place)));
  if (route == Route::Address) return {code_at({key_of(place), offset_of(place)})};

  const Program::Found found = program.find(key_of(place));
  for (int line = program.first(); line != found.line; line = program.after(line))
    atari_.depend_on(line, Position::first_offset);
  Position start{found.line};
  while (start.offset < offset_of(place) && !program.is_end_of_line(start)) start = program.after(start);
  if (!found.exact || start.offset != offset_of(place)) {
    atari_.charge(found.cost(atari_.costs));
    fail(route == Route::Jump ? Error::NoSuchLine : Error::LineGone);
  }
  // Turbo stacks an address, and so has nothing to look for.
  const bool searches = route == Route::Jump || !atari_.is_turbo();
  return {code_at(start), searches ? found.cost(atari_.costs) : 0};
}

int CompiledStatements::code_at(Position start) {
  if (const auto known = statements_.find(place_at(start)); known != statements_.end()) return known->second;
  const Program &program = atari_.program;
  Compiler compiler{atari_};
  basic::Emitter &emit = compiler.emit;
  const int first = emit.here();
  int lines = atari_.lines_at_once();
  for (Position where = start;;) {
    const Place place = place_at(where);
    std::erase_if(compiler.skips, [&](const Compiler::Skip &skip) {
      if (skip.place == place) emit.land(skip.instruction);
      return skip.place == place;
    });
    atari_.depend_on(where.line, Position::first_offset);
    emit.begin_statement({place, program.number_at(where.line)});
    if (lines == 0 || !statements_.emplace(place, emit.here()).second) {
      compiler.jump(place);
      break;
    }
    if (!program.is_end_of_line(where)) {
      compile_statement(compiler, where);
      where = program.after(where);
    } else if (program.is_numbered(where.line) && program.is_numbered(program.after(where.line))) {
      where = {program.after(where.line)};
      --lines;
    } else {
      atari_.depend_on(program.after(where.line), Position::first_offset);
      program.is_numbered(where.line) ? emit.call<end_program>() : emit.call<end_of_command>();
      break;
    }
  }
  for (const Compiler::Skip &skip : compiler.skips) emit.leave_from(skip.instruction, skip.place);
  return first;
}

// What was read before a fault runs first.
void CompiledStatements::compile_statement(Compiler &compiler, Position where) {
  compiler.emit.mark_statement();
  if (where.offset == Position::first_offset) {
    compiler.charge(atari_.costs.line);
    if (atari_.switches.traces) compiler.emit.call<trace>(atari_.program.number_at(where.line));
  }
  try {
    compiler.statement(where);
  } catch (const basic::SyntaxError &) {
    compiler.jump(nowhere(Error::Syntax));
  } catch (const basic::OutOfSlots &) {
    compiler.jump(nowhere(Error::Stack));
  }
  compiler.emit.abandon_operands();
  compiler.emit.end_statement(place_at(compiler.next()), atari_.write_through());
}

} // namespace typein::atari
