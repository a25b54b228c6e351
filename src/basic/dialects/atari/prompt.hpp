#pragma once

#include "basic/dialects/atari/atari.hpp"

namespace typein::atari {

// The machine's whole life. It loads the saved program, if there is one, takes these lines as if typed, with only
// the last on the clock, and then the user's.
Task run_prompt(Atari &atari, Bytes saved, std::vector<Bytes> startup);

} // namespace typein::atari
