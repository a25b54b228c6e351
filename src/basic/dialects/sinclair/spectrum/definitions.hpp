#pragma once

#include "basic/dialects/sinclair/variables.hpp"

namespace typein::sinclair {

// A DEF FN, once found in the program.
struct Definition {
  int parameter_list = 0; // Its address.
  std::vector<Parameter> parameters;
  int body = 0;
  Cycles search_cost = 0;
};

// The functions that have been looked up since the last flush, and those being evaluated.
struct Definitions {
  std::unordered_map<char, Definition> found; // By name.
  std::vector<const Definition *> active;
};

} // namespace typein::sinclair
