// READ, INPUT and GET, which all take comma-separated items from text: DATA, a typed line, or one key.

#include "basic/dialects/commodore/grammar.hpp"
#include "basic/number/microsoft/decimal.hpp"

namespace typein::commodore {
namespace {

using Source = C64::Reading::Source;

constexpr int before_buffer = at::input_buffer - 1;
constexpr Number go_on = Number::exactly(1);

bool from_file(const C64 &c64) { return c64.ram[at::io_channel] != 0; }

// The next byte that is not a space.
Byte current(C64 &c64) {
  int &address = c64.reading.address;
  while (c64.ram[address] == ' ' && address < c64.ram.size()) ++address;
  return c64.ram[address];
}

bool at_end(C64 &c64) { return current(c64) == 0 || current(c64) == ':'; }

void fill_buffer(C64 &c64, Bytes text) {
  text.push_back(0);
  c64.ram.write(at::input_buffer, text);
  c64.reading.address = before_buffer;
}

Task ask(C64 &c64, std::string_view prompt) {
  if (!from_file(c64)) c64.channels.put(prompt);
  Bytes line;
  co_await c64.channels.read_line(line);
  if (!from_file(c64)) end_line(c64);
  fill_buffer(c64, std::move(line));
}

void find_data(C64 &c64) {
  int &address = c64.reading.address;
  for (;;) {
    if (c64.ram[address] == 0) {
      if (!c64.program.is_line(address + 1) || address + Program::header_size >= c64.ram.size()) fail(Error::OutOfData);
      c64.ram.set_word(at::data_line, c64.program.number_at(address + 1));
      address += Program::header_size;
    }
    ++address;
    if (current(c64) == token::Data) return;
    const int start = std::exchange(address, c64.program.end_of_statement(address));
    c64.charge(costs.data_statement_passed + costs.byte_skipped * (address - start));
  }
}

// Leaves the reading just before an item.
Task find_item(C64 &c64) {
  if (!at_end(c64)) return {};
  if (c64.reading.source == Source::Input) return ask(c64, "??\x1D");
  c64.reading.source == Source::Data ? find_data(c64) : fill_buffer(c64, {c64.channels.get()});
  return {};
}

Number take_number(C64 &c64) {
  const microsoft::Parsed parsed = read_number(c64.calculator, c64.ram.view(++c64.reading.address));
  c64.reading.address += parsed.length;
  return parsed.value;
}

Descriptor take_string(C64 &c64) {
  int &address = c64.reading.address;
  const bool is_key = c64.reading.source == Source::Key;
  ++address;
  const bool quoted = !is_key && current(c64) == '"';
  const int start = quoted ? ++address : address;
  const auto ends = [&](Byte byte) {
    return byte == 0 || (quoted ? byte == '"' : !is_key && (byte == ',' || byte == ':'));
  };
  while (address - start < Strings::max_length && !ends(c64.ram[address])) ++address;
  const Text text{start, address - start};
  c64.charge(Cycles{costs.string_character} * text.length);
  if (quoted && c64.ram[address] == '"') ++address;
  return c64.strings.literal(text);
}

// By now the variable has been set, even if the item turns out to be bad. Gives 0 if INPUT is to start again.
Number check_item(C64 &c64, Place statement) {
  if (at_end(c64) || current(c64) == ',') return go_on;
  if (c64.reading.source != Source::Input) {
    c64.flush();
    c64.ram.set_word(at::line, c64.reading.source == Source::Data ? c64.ram.word(at::data_line) : direct_line);
    fail(Error::Syntax);
  }
  if (from_file(c64)) fail(Error::FileData);
  c64.channels.put("?REDO FROM START\r");
  c64.go_to(statement);
  return {};
}

void finish(C64 &c64) {
  if (c64.reading.source == Source::Data) return c64.ram.set_word(at::data_text, c64.reading.address);
  if (c64.ram[c64.reading.address] != 0 && !from_file(c64)) c64.channels.put("?EXTRA IGNORED\r");
}

// The skips that abandon the statement are added to `exits`.
void items(Compiler &c, std::vector<int> &exits) {
  do {
    c.charge(costs.data_item);
    const Destination to = destination(c);
    c.emit.call<find_item>();
    to.type() == Type::Number ? c.emit.call<take_number>() : c.emit.call<take_string>();
    assign(c, to);
    c.emit.call<check_item>(c.origin.place);
    exits.push_back(c.emit.skip_if_false());
  } while (c.accept(','));
  if (c.at_end_of_statement()) c.emit.call<finish>();
}

// Compiles the variables, with a place for every way of abandoning them to land, even after a syntax error.
void variable_list(Compiler &c, std::vector<int> exits = {}) {
  const auto land = [&] {
    for (const int skip : exits) c.emit.land(skip);
  };
  try {
    items(c, exits);
  } catch (...) {
    land();
    throw;
  }
  land();
}

void begin_data(C64 &c64) { c64.reading = {Source::Data, c64.ram.word(at::data_text)}; }
void restore(C64 &c64) { c64.ram.set_word(at::data_text, c64.program.start() - 1); }

void begin_keys(C64 &c64) {
  c64.ram.set(at::input_buffer + 1, 0);
  c64.reading = {Source::Key, at::input_buffer + 1};
}

void end_keys(C64 &c64) {
  if (from_file(c64)) end_transfer(c64);
}

// A file's blank lines are passed over.
Task first_line(C64 &c64) {
  c64.reading.source = Source::Input;
  c64.ram.set(before_buffer, ',');
  do {
    co_await ask(c64, "?\x1D");
    co_await c64.timeline.pace();
  } while (from_file(c64) && c64.ram[at::input_buffer] == 0 && c64.ram[at::status] == 0);
}

// An empty answer leaves the variables as they were.
Number has_answer(C64 &c64) {
  const bool timed_out = from_file(c64) && (c64.ram[at::status] & status::timed_out) != 0;
  return timed_out || c64.ram[at::input_buffer] == 0 ? Number{} : go_on;
}

void read_from(C64 &c64, Byte number) {
  c64.ram.set(at::io_channel, number);
  c64.channels.read_from(number);
}

void file_number(Compiler &c) {
  byte_operand(c);
  c.expect(',');
  c.emit.call<read_from>();
}

void answers(Compiler &c) {
  require_program(c);
  c.emit.call<first_line>();
  c.emit.call<has_answer>();
  variable_list(c, {c.emit.skip_if_false()});
}

void input(Compiler &c) {
  if (c.accept('"')) {
    string_literal(c);
    c.expect(';');
    c.emit.call<print_string>();
  }
  answers(c);
}

void input_file(Compiler &c) {
  file_number(c);
  answers(c);
  c.emit.call<end_transfer>();
}

void get(Compiler &c) {
  require_program(c);
  if (c.accept('#')) file_number(c);
  c.emit.call<begin_keys>();
  variable_list(c);
  c.emit.call<end_keys>();
}

} // namespace

void add_reading(Grammar &grammar) {
  grammar[token::Data].statement = [](Compiler &c) { c.pass_over(c.to_end_of_statement()); };
  grammar[token::Restore].statement = [](Compiler &c) { c.emit.call<restore>(); };
  grammar[token::Read].statement = [](Compiler &c) {
    c.emit.call<begin_data>();
    variable_list(c);
  };
  grammar[token::Input].statement = input;
  grammar[token::InputFile].statement = input_file;
  grammar[token::Get].statement = get;
}

} // namespace typein::commodore
