// Reaching under BASIC: PEEK, POKE, WAIT, USR, and SYS to the ROM's routines.

#include <fmt/format.h>

#include "basic/dialects/commodore/grammar.hpp"
#include "basic/dialects/commodore/kernal/loader.hpp"

namespace typein::commodore {
namespace {

int address_from(C64 &c64, Number number) { return c64.calculator.to_address(number); }
Number peek(C64 &c64, Number address) { return c64.calculator.whole(c64.peek(address_from(c64, address))); }

void poke(C64 &c64, Number address, Number value) {
  const int target = address_from(c64, address);
  c64.poke(target, c64.calculator.to_byte(value));
}

// Only an interrupt or a key changes RAM meanwhile; a chip is looked at once a scan line.
Task wait(C64 &c64, int address, Byte mask, Byte flipped) {
  constexpr Cycles scan_line = 63;
  const bool is_chip = address >= c64::io_start && address < c64::io_end;
  c64.printer.write();
  while (((c64.peek(address) ^ flipped) & mask) == 0) {
    if (is_chip)
      co_await c64.timeline.sleep_until(c64.timeline.now() + scan_line);
    else
      co_await c64.next_interrupt();
  }
}

void address_operand(Compiler &c) {
  c.charge(costs.expression);
  c.number();
  c.emit.call<address_from>();
}

void wait_statement(Compiler &c) {
  address_operand(c);
  c.expect(',');
  byte_operand(c);
  c.accept(',') ? byte_operand(c) : c.emit.push_constant({}, Type::Internal);
  c.emit.call<wait>();
}

[[noreturn]] void lacks(std::string_view keyword, int address) {
  const bool in_rom = (address >= 0xA000 && address < 0xC000) || address >= 0xE000;
  throw basic::Unsupported{fmt::format("{} {} calls {}, which Typein does not run", keyword, address,
                                       in_rom ? "a ROM routine" : "machine code")};
}

Number user_function(C64 &c64, basic::Value /*argument*/) {
  constexpr int illegal_quantity = 0xB248;
  if (c64.ram.word(at::usr_vector) == illegal_quantity) fail(Error::IllegalQuantity);
  lacks("USR at", c64.ram.word(at::usr_vector));
}

// The ROM's routines that listings call, by address.
enum class Routine {
  FileParameters = 57'812,
  Plot = 58'634,
  PlaceCursor = 58'640,
  ClearScreen = 58'692,
  Home = 58'726,
  SettleCursor = 58'732,
  Scroll = 59'626,
  OpenRowBelow = 59'749,
  OpenRow = 59'777,
  ClearRow = 59'903,
  Reset = 64'738,
  RestoreChannels = 65'484,
  PutCharacter = 65'490,
  Load = 65'493,
  Save = 65'496,
  GetKey = 65'508,
  PlotVector = 65'520,
};

// SYS loads the processor's registers from memory, and stores them back.
struct Registers {
  Byte &a;
  Byte &x;
  Byte &y;
  Byte &flags;
};

void plot(C64 &c64, Registers cpu, bool reading) {
  if (!reading) {
    c64.ram.set(at::row, cpu.x);
    c64.ram.set(at::column, cpu.y);
    c64.screen.settle();
  }
  cpu.x = c64.ram[at::row];
  cpu.y = c64.ram[at::column];
}

Task load_memory(C64 &c64, Registers cpu) {
  co_await load_file(c64, c64.file, cpu.x | cpu.y << 8, cpu.a != 0);
  cpu.x = c64.ram[at::load_end];
  cpu.y = c64.ram[at::load_end + 1];
}

Task call_routine(C64 &c64, int address) {
  Memory &ram = c64.ram;
  const Registers cpu{ram.location(at::registers), ram.location(at::registers + 1), ram.location(at::registers + 2),
                      ram.location(at::registers + 3)};
  const bool carry = (cpu.flags & 1) != 0;
  const auto routine = static_cast<Routine>(address);
  // Reading the cursor's position is the only thing here that leaves the carry set.
  if (!carry || (routine != Routine::Plot && routine != Routine::PlotVector)) cpu.flags &= 0xFE;
  c64.before_using_screen();
  switch (routine) {
  case Routine::FileParameters: break;
  case Routine::Plot:
  case Routine::PlotVector: plot(c64, cpu, carry); break;
  case Routine::PlaceCursor:
    c64.screen.settle();
    plot(c64, cpu, true);
    break;
  case Routine::SettleCursor: c64.screen.settle(); break;
  case Routine::ClearScreen: c64.screen.clear(); break;
  case Routine::Home: c64.screen.home(); break;
  case Routine::Scroll: c64.screen.scroll(); break;
  case Routine::OpenRowBelow: c64.screen.open_row_below(ram[at::row]); break;
  case Routine::OpenRow: c64.screen.open_row(); break;
  case Routine::ClearRow: c64.screen.clear_row(cpu.x); break;
  case Routine::Reset: throw Finished{Finished::How::Reset};
  case Routine::RestoreChannels: c64.channels.restore(); break;
  case Routine::PutCharacter: c64.channels.put(cpu.a); break;
  case Routine::GetKey: cpu.a = c64.channels.get(); break;
  case Routine::Load: return load_memory(c64, cpu);
  case Routine::Save: return save_file(c64, c64.file, ram.word(cpu.a), cpu.x | cpu.y << 8);
  default: lacks("SYS", address);
  }
  return {};
}

// Only one routine that Typein has reads on along the line.
void require_reader(C64 & /*c64*/, int address) {
  if (static_cast<Routine>(address) != Routine::FileParameters) lacks("SYS", address);
}

void sys(Compiler &c) {
  address_operand(c);
  if (c.at_end_of_statement()) return c.emit.call<call_routine>();
  c.emit.call<require_reader>();
  // What a program's own code makes of the rest is its own affair.
  c.checking() ? c.skip(c.to_end_of_statement()) : file_parameters(c);
}

} // namespace

void add_system(Grammar &grammar) {
  grammar[token::Peek].operand = function_of<peek>;
  grammar[token::Poke].statement = [](Compiler &c) {
    c.number();
    c.expect(',');
    const Compiler::Holding holding{c, 3};
    c.number();
    c.emit.call<poke>();
  };
  grammar[token::Wait].statement = wait_statement;
  grammar[token::Sys].statement = sys;
  grammar[token::Usr].operand = [](Compiler &c) {
    in_brackets(c);
    c.emit.call<user_function>();
  };
}

} // namespace typein::commodore
