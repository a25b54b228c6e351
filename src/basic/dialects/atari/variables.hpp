#pragma once

#include "basic/dialects/atari/program.hpp"
#include "basic/engine/code.hpp"

namespace typein::atari {

// The values of plain numbers, which live in slots until write_back(). Strings and arrays stay in memory, entries
// and all, since programs POKE those to lay a string over the screen or a player.
class Variables {
public:
  Variables(Memory &ram, const Program &program, basic::Code &code) : ram_(ram), program_(program), code_(code) {}

  [[nodiscard]] static constexpr basic::Slot slot_of(int variable) {
    return static_cast<basic::Slot>(basic::Code::temporaries + variable);
  }
  [[nodiscard]] bool holds(int address) const { return address >= program_.entry_of(0) && address < program_.first(); }

  void write_back();
  // Catches up with changes made to memory since write_back().
  void read_memory();
  // Takes the first slots after the temporaries, once they have all been dropped.
  void reload();

private:
  Memory &ram_;
  const Program &program_;
  basic::Code &code_;
  std::vector<basic::Value> in_memory_; // Only a slot that differs is written, so odd bytes survive.
};

} // namespace typein::atari
