#pragma once

#include <string>

#include "basic/engine/emitter.hpp"

namespace typein::basic {

struct SyntaxError {
  int position = 0; // In the text being compiled.
  std::string message;
};

struct TypeMismatch : SyntaxError {};

// What a token does in a dialect's grammar. Each action is called with the token read.
template <class Compiler> struct Rule {
  using Action = void (*)(Compiler &);

  Action statement = nullptr;
  Action operand = nullptr; // Where a value is wanted: a literal, a name, a function or a sign.
  Action infix = nullptr;   // After a value.
  int priority = 0;         // Of the infix; higher binds tighter.
};

// Expressions by operator priority, for any dialect. The Compiler that derives from this supplies peek(), take(),
// position() and rule().
template <class Compiler> class Parser {
public:
  // Far more than fits a listing's line, and far less than would exhaust the host's stack.
  static constexpr int max_nesting = 200;

  explicit Parser(Code &code) : emit(code) {}

  // Compiles operators that bind tighter than `priority`, and leaves the value on the emitter's stack.
  Type expression(int priority = 0) {
    const Nesting nesting{*this};
    self().begin_operand();
    const auto operand = self().rule().operand;
    if (!operand) fail("expected a value");
    self().take();
    operand(self());
    while (self().rule().priority > priority) {
      const auto infix = self().rule().infix;
      self().take();
      infix(self());
    }
    return emit.type();
  }

  // For a Compiler to hide, if it has something to do before each operand.
  void begin_operand() {}

  void expression_of(Type wanted, int priority = 0) {
    if (expression(priority) != wanted) mismatch(wanted);
  }
  void number(int priority = 0) { expression_of(Type::Number, priority); }
  void string(int priority = 0) { expression_of(Type::String, priority); }

  [[noreturn]] void fail(std::string message) { throw SyntaxError{self().position(), std::move(message)}; }

  [[noreturn]] void mismatch(Type wanted) {
    throw TypeMismatch{{self().position(), wanted == Type::Number ? "expected a number, not a string"
                                                                  : "expected a string, not a number"}};
  }

  Emitter emit;

private:
  class Nesting {
  public:
    explicit Nesting(Parser &parser) : depth_(parser.depth_) {
      if (depth_ == max_nesting) throw OutOfSlots{};
      ++depth_;
    }
    Nesting(const Nesting &) = delete;
    Nesting &operator=(const Nesting &) = delete;
    ~Nesting() { --depth_; }

  private:
    int &depth_;
  };

  Compiler &self() { return static_cast<Compiler &>(*this); }

  int depth_ = 0;
};

} // namespace typein::basic
