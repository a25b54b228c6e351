#pragma once

#include "basic/dialects/sinclair/basic.hpp"
#include "basic/dialects/sinclair/line_entry.hpp"

namespace typein::sinclair {

// What is entered before the user's turn.
struct Startup {
  std::vector<EnteredLine> lines; // The last direct command starts the run.
  std::optional<Place> resume;    // Or else it starts here, with the screen as it is.
};

// The machine's main loop: takes a line, stores it or runs it, and shows the report.
Task run_prompt(Basic &basic, Startup startup);

} // namespace typein::sinclair
