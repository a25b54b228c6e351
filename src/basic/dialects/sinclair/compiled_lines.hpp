#pragma once

#include <unordered_map>

#include "basic/dialects/sinclair/place.hpp"
#include "basic/engine/engine.hpp"

namespace typein::sinclair {

class Basic;
class Compiler;

// Compiles lines and stray expressions when they are first reached, and remembers where their code is.
class CompiledLines {
public:
  struct Expression {
    int instruction = 0;
    basic::Type type = basic::Type::Number;
    int end = 0; // The address after it.
  };

  explicit CompiledLines(Basic &basic) : basic_(basic) {}

  // Finds a place as the original would, or stops the program as it would.
  [[nodiscard]] basic::Target locate(Place place);
  // An item of DATA or the body of a DEF FN.
  [[nodiscard]] Expression expression_in_program(int address);
  // Text in the work space, which is compiled anew each time.
  [[nodiscard]] Expression passing_expression(int address);
  void clear();

private:
  struct Entry {
    int instruction;
    int offset; // In the line's text.
  };
  // One for each statement, and one more for the end of the line.
  using Entries = std::vector<Entry>;

  [[nodiscard]] Compiler make_compiler() const;
  [[nodiscard]] const Entries &entries_of(int line);
  [[nodiscard]] Entries compile_line(Compiler &compiler, int line);
  [[nodiscard]] bool compile_statement(Compiler &compiler) const;
  [[noreturn]] void lose_statement(int number, int statement);

  Basic &basic_;
  std::unordered_map<int, Entries> lines_;
  std::unordered_map<int, Expression> expressions_;
};

} // namespace typein::sinclair
