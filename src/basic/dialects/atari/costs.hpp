#pragma once

#include "basic/engine/token_costs.hpp"
#include "basic/number/atari/calculator.hpp"

namespace typein::atari {

// Cycles that the original spends on each step of running a program, before the display takes its share;
// docs/performance.md tells how they were found.
struct Costs {
  ArithmeticCosts arithmetic{};
  basic::TokenCosts statements{};
  basic::TokenCosts tokens{}; // Every variable counts as the first.

  int command = 0;
  int variable_cleared = 0;
  int line_indexed = 0; // Turbo makes a table of lines and labels before it runs.
  int line = 0;
  int expression = 0;
  int element_fetch = 0;
  int line_passed = 0;
  int near_line_passed = 0;  // More, for one whose number has the same high byte. Turbo passes no others.
  int statement_skipped = 0; // In looking for the end of a block.
  int choice_passed = 0;     // In ON's list.
  int loop_again = 0;
  int cut_short = 0; // What a statement saves by failing, of all that is charged at its start.
  int data_item = 0;
  int data_line_passed = 0;
  int data_byte_passed = 0;
  int data_character = 0; // Of a string.
  int line_listed = 0;
  int spelling_passed = 0; // By LIST, in the tables of keywords and names.
  int print_item = 0;
  int print_byte = 0;
  int byte_copied = 0;
  int byte_compared = 0;
  int byte_searched = 0;
  int byte_cleared = 0;
};

extern const Costs atari_costs;
extern const Costs turbo_costs;

} // namespace typein::atari
