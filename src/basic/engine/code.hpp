#pragma once

#include <array>
#include <bitset>
#include <vector>

#include "basic/engine/cost_sample.hpp"
#include "basic/engine/value.hpp"
#include "hardware/clock.hpp"

namespace typein::basic {

class Engine;

// A register: a temporary, a constant or a numeric variable.
using Slot = std::uint16_t;

// Where a jump goes, in a dialect's own terms, such as "statement 2 of line 30". It outlives compiled code.
enum class Place : std::uint32_t {};

inline constexpr Place no_place{~0U};

// What is common enough to have an instruction. Everything else is an Apply or a Call.
// A stretch is a run of instructions that always follow one another, unless there is an error.
enum class Op : std::uint8_t {
  Nothing,  // Only carries a cost.
  Move,     // result = left
  Add,      // result = left + right, and so on; narrowed if `variant` is 1
  Subtract, //
  Multiply, //
  Divide,   //
  Negate,   //
  Abs,      //
  Floor,    // result = INT left
  Narrow,   // result = left, cut to what a variable holds
  // In the order of Relation. The result is the dialect's true or false.
  Less,
  Equal,
  LessOrEqual,
  Greater,
  NotEqual,
  GreaterOrEqual,
  Apply,      // result = function `operand` of left and right
  Shortcut,   // The same, for a function that has one.
  Both,       // The same, for the AND of two truths.
  Either,     // And for their OR.
  Index,      // result = left, moved on by subscript `right` of array `operand`.
  Fetch,      // result = the number at that address
  Put,        // the number at that address = slot `result`
  Store,      // the number at address `left` = right
  PushReturn, // Stacks `place` for a Return.
  Observe,    // Shows the observer that a statement begins. It costs nothing, and lets in neither host nor engine.

  // The rest may not go on to the next instruction, so each ends a stretch.

  // In the order of Relation. Each leaps by `operand`, at `extra_cost`, unless left stands so to right.
  IfLess,
  IfEqual,
  IfLessOrEqual,
  IfGreater,
  IfNotEqual,
  IfGreaterOrEqual,
  IfNotZero,    // The same unless left is other than 0.
  Link,         // Finds `place`, and turns into a Jump.
  Jump,         // Leaps by `operand`, which leads to that place.
  JumpToLine,   // Goes to the line whose number is `left`.
  JumpTo,       // Goes to the place that a call left in `left`.
  Return,       //
  Next,         // Steps the loop whose variable is `left`.
  Call,         // Runs call `operand`. `variant` is 1 for the first in a statement.
  Leave,        // Ends an expression that a call asked for, with the value `left`.
  EndStatement, // Lets the engine step in before `place`. Jumps do so too.
};

// Which subscript of an array.
struct Dimension {
  std::uint8_t number = 0;
  bool is_last = false;
};

// How one subscript moves an address, which wraps at 64K.
struct Axis {
  std::uint16_t count = 0; // Of the positions that are in range.
  std::uint16_t stride = 0;
  std::uint16_t start = 0; // The last subscript's has the first element's address.
};

struct Instruction {
  const void *label = nullptr; // Where the VM's loop deals with it.
  Op op = Op::Nothing;
  std::uint8_t variant = 0;
  Slot result = 0;
  Slot left = 0;
  Slot right = 0;
  std::int64_t operand = 0;
  Cycles extra_cost = 0;
  Dimension dimension{};
  Axis axis{};                   // As it was when last looked up.
  Place place = no_place;        // A jump with no fixed one keeps its last, with `operand` and `extra_cost` to suit.
  std::int32_t operand_cost = 0; // What the compiler could not know, as last measured.
  Cycles cost = 0;               // The original's cycles since the previous instruction, besides that.
  CostSample stretch{};          // Both, for all from here to the end of the stretch, when it is entered here.

  [[nodiscard]] bool ends_stretch() const { return op >= Op::IfLess; }
};

// From an instruction to the end of its stretch, as each was last measured.
[[nodiscard]] Cycles cost_of_rest(const Instruction *first) noexcept;

// A jump's operand. It counts bytes, since all that follows a jump has to wait for its address.
[[nodiscard]] constexpr std::int64_t leap(int instructions) { return instructions * std::int64_t{sizeof(Instruction)}; }

// A part of the dialect that only works out a value: it never waits, and changes nothing but the clock.
struct Function {
  Value (*apply)(const Engine &engine, Value left, Value right) = nullptr;
  // A quicker way to the same value, which does not find its cost. It gives zero if it has no answer.
  Value (*shortcut)(Value left, Value right) = nullptr;
};

// A part of the dialect written in C++, with the slots that it is given.
struct Call {
  using Service = void (*)(Engine &engine, const Call &call, Slot result);
  static constexpr std::size_t max_arguments = 5;

  Service service = nullptr;
  std::array<Slot, max_arguments> arguments{};
  Slot pending = 0;        // How many temporaries the surrounding expression still needs.
  std::bitset<64> stacked; // Which of those the original would have on its stack of values.
  bool may_move_arrays = true;
};

// The statement that an instruction came from.
struct Origin {
  Place place{};
  int line = 0;
};

// Everything compiled since the last flush.
struct Code {
  // An expression's nth pending operand is computed into slot n. No machine's screen holds a deeper one.
  static constexpr Slot temporaries = 256;

  std::vector<Instruction> instructions;
  std::vector<Origin> origins; // One for each instruction.
  std::vector<Call> calls;
  std::vector<Function> functions;
  std::vector<Value> slots = std::vector<Value>(temporaries);
  bool is_observed = false; // Only then do statements start with an Observe.

  // Throws OutOfSlots.
  [[nodiscard]] Slot add_slot(Value value = {});
  void clear();

  // Gives each instruction from `first` to the end of its stretch the label at which the VM measures it.
  [[gnu::cold]] void start_sample(Instruction *first, const void *measuring) noexcept;
  void finish_sample();

private:
  std::size_t sampled_ = 0; // The index of that first one.
};

// More constants, names or nesting than an intact program in 64K can have.
struct OutOfSlots {};

} // namespace typein::basic
