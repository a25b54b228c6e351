#pragma once

#include <unordered_map>

#include "basic/dialects/atari/place.hpp"
#include "basic/engine/engine.hpp"

namespace typein::atari {

class Atari;
class Compiler;

// Finds the code for a place, compiling from there on if it has not been reached since the last flush.
class CompiledStatements {
public:
  explicit CompiledStatements(Atari &atari) : atari_(atari) {}

  // Throws Failed if there is no such place.
  [[nodiscard]] basic::Target locate(Place place);
  void clear() { statements_.clear(); }

private:
  [[nodiscard]] int code_at(Position start);
  void compile_statement(Compiler &compiler, Position where);

  Atari &atari_;
  std::unordered_map<Place, int> statements_;
};

} // namespace typein::atari
