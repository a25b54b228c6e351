// Turbo-BASIC XL's DEL, RENUM and DUMP.

#include <map>

#include <fmt/format.h>

#include "basic/dialects/atari/grammar.hpp"
#include "basic/number/atari/text.hpp"
#include "core/contains.hpp"

namespace typein::atari {
namespace {

void delete_lines(Atari &atari, Number from, Number to, Place onwards) {
  Program &program = atari.program;
  const int line = program.find(atari.below(direct_line, from, Error::LineNumber)).line;
  const int last = atari.below(direct_line, to, Error::LineNumber);
  atari.edit([&] {
    while (program.is_numbered(line) && program.number_at(line) <= last) program.remove(line);
    program.find_labels();
  });
  atari.go_to(onwards);
}

int token_size(const Memory &ram, int address) {
  if (ram[address] == token::Constant || ram[address] == token::Hex) return 1 + Number::size;
  if (ram[address] == token::Text) return 2 + ram[address + 1];
  return ram[address] == token::HighVariable ? 2 : 1;
}

// The addresses of the constants in a statement that start a line number.
std::vector<int> references_in(const Atari &atari, Position at) {
  constexpr std::array<Byte, 7> taking_lines{statement::GoTo, statement::GoSpaceTo, statement::GoSub,
                                             statement::Trap, statement::Restore,   statement::List,
                                             statement::Del};
  const Byte keyword = atari.program.keyword_at(at);
  const bool starts_with_line = contains(taking_lines, keyword);
  std::vector<int> found;
  if (!starts_with_line && keyword != statement::If && keyword != statement::On) return found;
  bool is_line = starts_with_line;
  for (int address = at.line + at.offset + 2; address < at.line + atari.program.after(at).offset;
       address += token_size(atari.ram, address)) {
    const Byte code = atari.ram[address];
    if (is_line && (code == token::Constant || code == token::Hex)) found.push_back(address + 1);
    is_line = code == token::Comma || code == token::Then || code == token::GoTo || code == token::GoSub;
  }
  return found;
}

// A reference to a line that is not there is made negative.
void renumber(Atari &atari, Number old_first, Number new_first, Number interval, Place onwards) {
  Program &program = atari.program;
  const int first = atari.below(direct_line, old_first);
  const int step = atari.below(direct_line, interval);
  std::map<int, int> numbers;
  int next = atari.below(direct_line, new_first);
  for (int line = program.find(first).line; program.is_numbered(line); line = program.after(line), next += step) {
    if (step == 0 || next >= direct_line) fail(Error::Value);
    numbers[program.number_at(line)] = next;
  }
  const auto renumbered = [&](int number) { return numbers.contains(number) ? numbers[number] : number; };
  const auto mend = [&](int address) {
    const auto value = Number::unpack(atari.ram.record<Number::size>(address));
    if (value.is_negative() || !atari.calculator.holds(value, basic::Relation::Less, Number::whole(direct_line)))
      return;
    const int number = atari.word_from(value);
    const bool is_missing = number >= first && !numbers.contains(number);
    atari.ram.set_record(address, Number::whole(is_missing ? -number : renumbered(number)).pack());
  };
  atari.edit([&] {
    for (int line = program.first(); program.is_numbered(line); line = program.after(line)) {
      for (Position at{line}; !program.is_end_of_line(at); at = program.after(at))
        std::ranges::for_each(references_in(atari, at), mend);
      atari.ram.set_word(line, renumbered(program.number_at(line)));
    }
  });
  for (Stack::Frame &frame : atari.stack.frames())
    frame.place = back_to(renumbered(key_of(frame.place)), offset_of(frame.place));
  atari.go_to(onwards);
}

std::string description(Atari &atari, int variable) {
  const Memory &ram = atari.ram;
  const int found = atari.program.entry_of(variable);
  if (atari.program.kind_of(variable) == Kind::Number)
    return '=' + text_of(atari.calculator, Number::unpack(ram.record<Number::size>(found + entry::value)));
  if (atari.program.kind_of(variable) != Kind::Label)
    return fmt::format("{},{}", ram.word(found + entry::length), ram.word(found + entry::capacity));
  if (ram[found] != entry::procedure && ram[found] != entry::label) return "?";
  return fmt::format("{} {}", ram[found] == entry::label ? "#" : "PROC",
                     atari.program.number_at(ram.word(found + entry::offset)));
}

void dump(Atari &atari) {
  const int channel = atari.transfer.channel;
  atari.variables.write_back();
  atari.put(channel, "\n");
  for (int variable = 0; const Name &name : atari.program.names()) {
    for (const Byte byte : name.text) atari.os.put(channel, byte & 0x7F);
    atari.put(channel, ' ' + description(atari, variable++) + '\n');
  }
  end_output_file(atari);
}

} // namespace

void add_editing(Grammar &grammar) {
  grammar[statement::Del].statement = [](Compiler &c) {
    c.number_operands(2);
    c.emit.call<delete_lines>(c.way_back());
  };
  grammar[statement::Renum].statement = [](Compiler &c) {
    c.number_operands(3);
    c.emit.call<renumber>(place_at(c.next()));
  };
  grammar[statement::Dump].statement = [](Compiler &c) {
    optional_output_file(c);
    c.emit.call<dump>();
  };
}

} // namespace typein::atari
