#pragma once

#include <initializer_list>

#include <gtest/gtest.h>

#include "hardware/c64/board.hpp"

namespace typein::c64 {

// A board, with the test in the place of its processor.
struct Bench {
  void wait(Cycles cycles) { clock.work += cycles; }
  [[nodiscard]] int peek(int address) { return board.read(address); }
  // Writes to one address after another.
  void poke(int address, std::initializer_list<int> values) {
    for (const int value : values) poke(address++, value);
  }
  void poke(int address, int value) { board.write(address, low_byte(value)); }

  Clock clock{cycles_per_second};
  Board board{clock};
};

class BoardTest : public testing::Test, public Bench {};

} // namespace typein::c64
