#pragma once

#include "basic/dialects/sinclair/dialect.hpp"
#include "basic/dialects/sinclair/report.hpp"
#include "basic/engine/value.hpp"
#include "hardware/memory.hpp"

namespace typein::sinclair {

using basic::String;

// How BASIC shares out RAM. The program, the ZX81's display file, the variables, the direct command and the work
// space lie end to end, so growing one moves all that follow. The GO SUB stack comes down from RAMTOP to meet them.
class Areas {
public:
  static constexpr Byte end_mark = 0x80; // After the variables.
  static constexpr Byte stack_end_mark = 0x3E;

  Areas(const Dialect &dialect, Memory &memory, Cycles &work)
      : dialect_(dialect), at_(dialect.address), memory_(memory), work_(work) {}

  // No variables, no command and an empty stack.
  void reset(int variables);
  void reset_stack();

  [[nodiscard]] int variables() const { return memory_.word(at_.vars); }
  [[nodiscard]] int variables_end() const { return command() - 1; }
  [[nodiscard]] int command() const { return memory_.word(at_.e_line); }
  [[nodiscard]] int free_bytes() const { return stack_ - dialect_.stack_margin - memory_.word(at_.stkend); }
  void require_room(int length) const {
    if (length >= free_bytes()) stop(Report::OutOfMemory);
  }

  // Opens or closes a gap at an address. Pointers above it follow what they point at.
  void make_room(int address, int length);
  void reclaim(int address, int length);
  void replace(int address, int old_length, ByteView bytes);

  // Puts a direct command where the ROM has it. Empty for none.
  void set_command(ByteView text);
  void clear_work_space() { set_top(command() + command_length_); }
  // Work space, which lasts until the next statement.
  [[nodiscard]] String allocate(int length);
  [[nodiscard]] String store(ByteView text);

  // The top of the GO SUB stack. ERR_SP is only written from this, as a program that POKEs it means to crash.
  [[nodiscard]] int stack() const { return stack_; }
  void move_stack(int by) { stack_ += by; }

private:
  void shift(int address, int by);
  void set_top(int address) {
    memory_.set_word(at_.stkbot, address);
    memory_.set_word(at_.stkend, address);
  }

  const Dialect &dialect_;
  const SystemVariables &at_;
  Memory &memory_;
  Cycles &work_;
  int stack_ = 0;
  int command_length_ = 0;
};

} // namespace typein::sinclair
