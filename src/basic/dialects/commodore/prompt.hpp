#pragma once

#include "basic/dialects/commodore/c64.hpp"
#include "basic/dialects/commodore/start.hpp"

namespace typein::commodore {

// The machine's main loop: takes a line from the screen editor, and stores it or runs it. The lines given are entered
// first, and the last of them, a direct command, starts the run. With none, it greets the user.
Task run_prompt(C64 &c64, std::vector<Line> startup);

} // namespace typein::commodore
