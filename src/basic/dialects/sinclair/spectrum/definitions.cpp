// What a program defines in one place and uses in another: DATA for READ, and DEF FN for FN.

#include "basic/dialects/sinclair/grammar.hpp"
#include "basic/dialects/sinclair/spectrum/spectrum.hpp"

namespace typein::sinclair {
namespace {

// Run in its turn, either statement is just passed over.
void pass_over(Compiler &c) {
  const int start = c.position();
  for (bool quoted = false; c.peek_raw() != token::Newline && (quoted || c.peek_raw() != ':');) {
    quoted = quoted != (c.peek_raw() == '"');
    c.skip(c.peek_raw() == token::NumberMark ? 1 + Number::size : 1);
  }
  c.charge(c.costs.byte_searched * (c.position() - start));
}

// DATA.

void data(Compiler &c) {
  if (!c.checking()) return pass_over(c);
  do {
    c.expression();
    c.emit.drop();
  } while (c.accept(','));
}

void restore(Spectrum &zx, Number line) {
  const Program::Found found = zx.program.find(zx.word_from(line));
  zx.charge(Cycles{zx.costs.line_passed} * found.lines_passed);
  zx.memory.set_word(sysvar::datadd, found.address - 1);
}

void read_item(Spectrum &zx, Type type) {
  int before = zx.memory.word(sysvar::datadd);
  if (zx.memory[before] != ',') {
    const auto statement = zx.find_statement({.address = before}, token::Data);
    if (!statement) stop(Report::OutOfData);
    before = statement->address;
  }
  const CompiledLines::Expression item = zx.compiled.expression_in_program(before + 1);
  if (item.type != type) stop(Report::Nonsense);
  zx.memory.set_word(sysvar::datadd, item.end);
  zx.evaluate(item.instruction);
}

void read(Compiler &c) {
  do {
    c.charge(c.costs.read_item);
    const Destination to = destination(c);
    c.emit.evaluate<read_item>(to.type(), to.type());
    assign(c, to);
  } while (c.accept(','));
}

// Functions. An argument is kept in five hidden bytes after its parameter's name, in the DEF FN itself.

// Until the first call, the five bytes are whatever the ROM left there when it moved the line apart.
void parameter(Compiler &c) {
  static_cast<void>(c.peek());
  const int after_letter = c.position() + 1;
  const int end = type_of(short_name(c)) == Type::String ? c.position() : after_letter;
  Bytes rest(c.source().text.begin() + end - 1, c.source().text.end());
  append(rest, std::array<Byte, Number::size>{c.dialect.newline, Areas::end_mark});
  c.hide(end, {rest[2], rest[3], rest[4], rest[5], rest[0]});
}

void define(Compiler &c) {
  if (!c.checking()) return pass_over(c);
  const Type type = type_of(short_name(c));
  c.expect('(');
  for (bool more = c.peek() != ')'; more; more = c.accept(',')) parameter(c);
  c.expect(')');
  c.expect('=');
  c.expression_of(type);
  c.emit.drop();
}

// Reads a DEF FN from after its keyword, if it has this name.
std::optional<Definition> definition_at(Spectrum &zx, int address, char name) {
  Compiler c{zx.dialect, zx.bytecode, zx.calculator, zx.variables};
  c.read_from({.text = zx.memory.view(address), .address = address});
  try {
    if (short_name(c)[0] != name) return std::nullopt;
    c.expect('(');
    Definition definition{.parameter_list = address + c.position(), .parameters = {}};
    while (!c.accept(')')) {
      Name parameter = short_name(c);
      c.expect(token::NumberMark);
      definition.parameters.push_back({std::move(parameter), address + c.position()});
      c.skip(Number::size);
      c.accept(',');
    }
    c.expect('=');
    definition.body = address + c.position();
    zx.depend_on(address, c.position());
    return definition;
  } catch (const basic::SyntaxError &) {
    stop(Report::Nonsense);
  }
}

void find_function(Spectrum &zx, char name) {
  if (const auto known = zx.definitions.found.find(name); known != zx.definitions.found.end())
    return zx.charge(known->second.search_cost);
  const Cycles before = zx.timeline.work();
  std::optional<Spectrum::Cursor> cursor = Spectrum::Cursor{.address = zx.program.start() - 1};
  while ((cursor = zx.find_statement(*cursor, token::DefFn))) {
    if (auto definition = definition_at(zx, cursor->address + 1, name)) {
      definition->search_cost = zx.timeline.work() - before;
      zx.definitions.found.emplace(name, std::move(*definition));
      return;
    }
    const int start = std::exchange(cursor->address, zx.program.end_of_statement(cursor->address));
    zx.charge(zx.costs.statement_passed + Cycles{zx.costs.byte_searched} * (cursor->address - start));
  }
  stop(Report::FnWithoutDef);
}

int parameter_address(const Spectrum &zx, char name, int index, Type type) {
  const std::vector<Parameter> &parameters = zx.definitions.found.at(name).parameters;
  if (index >= size_of(parameters) || type_of(parameters[static_cast<std::size_t>(index)].name) != type)
    stop(Report::ParameterError);
  return parameters[static_cast<std::size_t>(index)].address;
}

void pass_number(Spectrum &zx, Number value, char name, int index) {
  zx.memory.set_record(parameter_address(zx, name, index, Type::Number), value.pack());
}

void pass_string(Spectrum &zx, String text, char name, int index) {
  const int address = parameter_address(zx, name, index, Type::String);
  zx.memory.set_word(address + 1, text.address);
  zx.memory.set_word(address + 3, text.length);
}

void enter_function(Spectrum &zx, char name, int argument_count) {
  constexpr int stack_for_each_call = 12;
  const Definition &definition = zx.definitions.found.at(name);
  if (argument_count != size_of(definition.parameters)) stop(Report::ParameterError);
  zx.areas.require_room(stack_for_each_call * zx.evaluation_depth());
  zx.definitions.active.push_back(&definition);
  zx.memory.set_word(sysvar::defadd, definition.parameter_list);
  zx.evaluate(zx.compiled.expression_in_program(definition.body).instruction);
}

void leave_function(Spectrum &zx) {
  std::vector<const Definition *> &active = zx.definitions.active;
  active.pop_back();
  zx.memory.set_word(sysvar::defadd, active.empty() ? 0 : active.back()->parameter_list);
}

void call(Compiler &c) {
  const Name name = short_name(c);
  c.expect('(');
  c.emit.call<find_function>(name[0]);
  int count = 0;
  for (bool more = c.peek() != ')'; more; more = c.accept(',')) {
    c.charge(c.costs.argument);
    if (c.expression() == Type::Number)
      c.emit.call<pass_number>(name[0], count++);
    else
      c.emit.call<pass_string>(name[0], count++);
  }
  c.expect(')');
  c.emit.evaluate<enter_function>(type_of(name), name[0], count);
  c.emit.call<leave_function>();
  slices(c);
}

} // namespace

void add_spectrum_definitions(Grammar &grammar) {
  grammar[token::Data].statement = data;
  grammar[token::Read].statement = read;
  grammar[token::Restore].statement = with_optional_number<restore>;
  grammar[token::DefFn].statement = define;
  grammar[token::Fn].operand = call;
}

} // namespace typein::sinclair
