#pragma once

#include <span>

#include "basic/engine/service.hpp"
#include "basic/number/relation.hpp"

namespace typein::basic {

// Writes register code for a parser that thinks in terms of a stack. A variable or constant is pushed without any
// instruction, and is used from its own slot.
class Emitter {
public:
  explicit Emitter(Code &code) : code_(code) {}

  // The index of the next instruction.
  [[nodiscard]] int here() const { return size_of(code_.instructions); }
  // Adds to the cost of the next instruction.
  void charge(Cycles cycles) { cost_ += cycles; }

  void begin_statement(Origin origin);
  // Follows begin_statement() for a statement of the program's own, which an observer should see.
  void mark_statement();
  // Lets the engine step in before `next`, if the statement made a call or `always` is set.
  void end_statement(Place next, bool always);

  // Starts code that a service has evaluated, in the middle of whatever statement it serves.
  void begin_expression() { has_call_ = true; }

  void push(Slot slot, Type type);
  void push_constant(Value value, Type type);
  void drop() { operands_.pop_back(); }
  void swap() { std::swap(operands_.back(), operands_[operands_.size() - 2]); }
  void abandon_operands() { operands_.clear(); }
  [[nodiscard]] Type type() const { return operands_.back().type; }
  void set_type(Type type) { operands_.back().type = type; }
  [[nodiscard]] std::optional<Value> constant() const;

  // Each of these takes its operands from the top of the stack and leaves its result there.
  void unary(Op op);
  void binary(Op op);
  void compare(Relation relation); // Other than Any.
  void index(int array, int dimension, bool last);
  void load();
  void store();
  void narrow();
  void assign(Slot variable);
  // Constants that the service takes after its operands can be given here.
  template <auto function> void call(auto... constants) {
    (push_constant(to_value(constants), Type::Internal), ...);
    using Served = Service<function>;
    if constexpr (Served::is_function)
      apply({.apply = &Served::apply}, Served::arity, Served::result_type().value_or(Type::Number));
    else
      call(&Served::run, Served::arity, Served::result_type());
  }
  // Gives the function just called a shortcut, which takes its numbers and returns one.
  template <auto function> void add_shortcut() {
    code_.instructions.back().op = Op::Shortcut;
    code_.functions.back().shortcut = &Shortcut<function>::take;
  }
  // For AND or OR. The instruction stands in for the function where both operands are comparisons.
  template <auto function> void connect(Op for_truths) {
    const bool are_truths = operands_.back().is_truth && operands_[operands_.size() - 2].is_truth;
    call<function>();
    if (are_truths) code_.instructions.back().op = for_truths;
    operands_.back().is_truth = are_truths;
  }
  // Promises that the service just called moves no array, which saves finding each of them again.
  void arrays_stay_put() { code_.calls.back().may_move_arrays = false; }
  // For a service that has the engine evaluate an expression, which gives the result.
  template <auto function> void evaluate(Type result, auto... constants) {
    spill();
    (push_constant(to_value(constants), Type::Internal), ...);
    call(&Service<function>::run, Service<function>::arity, result);
  }
  // Moves every pending operand into its own temporary, where a service can disturb it.
  void spill();

  // Skips ahead if the operand is 0, to wherever land() is later called with the returned instruction.
  [[nodiscard]] int skip_if_false(int cost = 0);
  void land(int skip);
  // Ends a stretch of code: it, and each skip that has not landed, goes on to a place that is compiled elsewhere.
  void leave_for(Place next, std::span<const int> skips);
  // The same for one skip.
  void leave_from(int skip, Place next);
  // An instruction whose only operand is a place, is the top of the stack, or is absent.
  void with_place(Op op, Place place);
  void consume(Op op);
  void plain(Op op) { add({.op = op}); }

private:
  struct Operand {
    Slot slot;
    Type type;
    bool is_constant = false;
    bool is_truth = false;
  };

  Slot pop();
  Slot push_result(Type type);
  void add(Instruction instruction);
  void apply(Function function, std::size_t arity, Type result);
  void call(Call::Service service, std::size_t arity, std::optional<Type> result);
  // The last instruction, if it is what computed the top operand.
  [[nodiscard]] Instruction *producer();
  // For an instruction that takes on the work of the next.
  void extend(Instruction &last, Op op);

  Code &code_;
  std::vector<Operand> operands_;
  Origin origin_;
  Cycles cost_ = 0;
  int statement_start_ = 0;
  int last_result_ = -1; // The latest instruction that left a result.
  bool has_call_ = false;
};

// For a grammar: compiles a function's call as `compile` does, and adds a shortcut to it.
template <auto compile, auto shortcut, class Compiler> void with_shortcut(Compiler &compiler) {
  compile(compiler);
  compiler.emit.template add_shortcut<shortcut>();
}

} // namespace typein::basic
