#pragma once

#include <optional>
#include <vector>

#include "listing/entry.hpp"

namespace typein::listing {

// A line of text, with its escapes read, as the keys that would type it on one machine.
template <class Code> struct Spelled {
  std::vector<Code> typed;
  std::vector<std::size_t> positions; // In the text, of each code.
  std::optional<Fault> caveat;
};

} // namespace typein::listing
