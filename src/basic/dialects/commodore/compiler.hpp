#pragma once

#include "basic/dialects/commodore/c64.hpp"
#include "basic/engine/parser.hpp"

namespace typein::commodore {

using basic::Op;
using basic::Type;

class Compiler;
using Grammar = std::array<basic::Rule<Compiler>, 256>;

[[nodiscard]] const Grammar &grammar();

// Reads tokens and drives the grammar. With no machine it only tells whether text parses.
class Compiler : public basic::Parser<Compiler> {
public:
  // Holds bytes on the processor's stack, as the ROM would while it evaluates what is compiled meanwhile.
  class [[nodiscard]] Holding {
  public:
    Holding(Compiler &compiler, int bytes) : depth_(compiler.depth_), bytes_(bytes) { depth_ += bytes_; }
    Holding(const Holding &) = delete;
    Holding &operator=(const Holding &) = delete;
    ~Holding() { depth_ -= bytes_; }

  private:
    int &depth_;
    int bytes_;
  };

  // Positions are indices into the text, which for a machine is all its memory.
  Compiler(basic::Code &code, ByteView text, C64 *machine) : Parser(code), text_(text), machine_(machine) {}

  [[nodiscard]] bool checking() const { return machine_ == nullptr; }
  // Not while checking.
  [[nodiscard]] C64 &machine() const { return *machine_; }

  // The next token, past any spaces.
  [[nodiscard]] Byte peek();
  [[nodiscard]] const basic::Rule<Compiler> &rule() { return grammar_[peek()]; }
  [[nodiscard]] ByteView rest() const {
    return text_.subspan(std::min<std::size_t>(static_cast<std::size_t>(position_), text_.size()));
  }
  // Moves past a token and charges its fixed cost.
  void take();
  // Moves past bytes for nothing.
  void skip(int count = 1) { position_ += count; }
  bool accept(Byte token);
  void expect(Byte token);
  [[nodiscard]] bool at_end_of_statement() { return peek() == 0 || peek() == ':'; }
  // How many bytes there are before the end of the line, or of the statement.
  [[nodiscard]] int to_end_of_line() const;
  [[nodiscard]] int to_end_of_statement() const;
  // Passes over them as the ROM does, one by one.
  void pass_over(int count);

  [[nodiscard]] int position() const { return position_; }
  void set_position(int position) { position_ = position; }
  [[nodiscard]] Byte taken() const { return taken_; }
  [[nodiscard]] Place here() const { return place_at(origin.line, position_); }

  void charge(int cycles) { emit.charge(cycles); }
  void push_number(Number number) { emit.push_constant(basic::to_value(number), Type::Number); }
  // Code that stops with this error, if it is reached.
  void raise(Error error);

  void begin_statement(basic::Origin where);
  // The body of a function, which may be called with the stack at any depth.
  void begin_function() { unchecked_depth_ = 0; }
  void begin_operand();
  [[nodiscard]] int depth() const { return depth_; }
  // Compiles a statement up to its colon or zero. After THEN, that is part of the IF.
  void statement();

  basic::Origin origin;
  std::vector<int> skips; // Waiting for the end of the line.

private:
  const Grammar &grammar_ = grammar();
  ByteView text_;
  C64 *machine_;
  int position_ = 0;
  Byte taken_ = 0;
  int depth_ = 0;
  int unchecked_depth_ = 0; // The stack is known to have this much room.
};

} // namespace typein::commodore
