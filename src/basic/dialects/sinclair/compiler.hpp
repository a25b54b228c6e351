#pragma once

#include "basic/dialects/sinclair/variables.hpp"
#include "basic/engine/parser.hpp"

namespace typein::sinclair {

using basic::Op;
using basic::Type;

class Compiler;
using Grammar = std::array<basic::Rule<Compiler>, token::Count>;

[[nodiscard]] const Grammar &grammar_of(Model model);

// Where the text being compiled lies, and so how code can point into it.
struct Source {
  ByteView text;
  int address = 0;         // Of text[0].
  bool is_command = false; // It moves as variables are made.
};

// Five bytes that the syntax check wants hidden in the line.
struct HiddenNumber {
  int position = 0;
  Number::Packed bytes{};
};

// A literal that overflows. Within VAL it has a report of its own.
struct NumberOutOfRange : basic::SyntaxError {};

// Reads tokens and drives the grammar. Like the ROM's interpreter it has two modes: checking a line as it is
// entered, which converts its numbers, and compiling one that is about to run.
class Compiler : public basic::Parser<Compiler> {
public:
  static constexpr int max_statements = 127; // On a line.

  // For checking.
  Compiler(const Dialect &language, basic::Code &scratch, const Calculator &arithmetic, ByteView text);
  // For running.
  Compiler(const Dialect &language, basic::Code &code, const Calculator &arithmetic, Variables &variables);

  [[nodiscard]] bool checking() const { return variables_ == nullptr; }
  // Not while checking.
  [[nodiscard]] Variables &variables() const { return *variables_; }
  void read_from(const Source &source);
  [[nodiscard]] const Source &source() const { return source_; }

  // The next token, past any spaces and colour codes.
  [[nodiscard]] int peek();
  [[nodiscard]] const basic::Rule<Compiler> &rule() { return grammar_[static_cast<std::size_t>(peek())]; }
  // The next token as it stands, even a space.
  [[nodiscard]] int peek_raw() const;
  // Moves past a token and charges its fixed cost.
  void take();
  // Moves past bytes for nothing.
  void skip(int count = 1) { position_ += count; }
  // Each charges the token's fixed cost only if it is a keyword: `=` in LET is no comparison.
  bool accept(int meaning);
  void expect(int meaning);
  [[nodiscard]] bool at_end_of_statement();

  [[nodiscard]] int position() const { return position_; }
  void set_position(int position) { position_ = position; }
  // The token last taken.
  [[nodiscard]] int taken() const { return taken_; }

  void charge(int cycles) { emit.charge(cycles); }
  void push_number(Number number) { emit.push_constant(basic::to_value(number), Type::Number); }
  void hide(int position, Number::Packed bytes) { hidden_.push_back({position, bytes}); }
  // The checked text with its hidden numbers in place.
  [[nodiscard]] Bytes with_hidden_numbers() const;
  [[nodiscard]] int hidden_count() const { return size_of(hidden_); }

  // Compiles one statement. True if another follows on the line.
  bool statement();
  // For IF: the skip that passes over the rest of the line.
  void skip_line_if_false();

  const Dialect &dialect;
  const Costs &costs;
  const Calculator &calculator;
  basic::Origin origin;   // Of this statement.
  std::vector<int> skips; // Waiting for the end of the line.
  std::vector<Parameter> parameters;
  bool in_remark = false; // The rest of the line was not read.

private:
  const Grammar &grammar_;
  Variables *variables_ = nullptr;
  Source source_;
  int position_ = 0;
  int taken_ = token::Unknown;
  bool after_then_ = false;
  std::vector<HiddenNumber> hidden_;
};

// What the machine's syntax check makes of a line: the same with hidden numbers. Throws basic::SyntaxError.
[[nodiscard]] Bytes check_line(const Dialect &dialect, ByteView text);
// The same for an expression given to VAL or INPUT, charging the calculator's counter for the work.
[[nodiscard]] Bytes check_expression(const Dialect &dialect, const Calculator &calculator, ByteView text, Type type);

} // namespace typein::sinclair
