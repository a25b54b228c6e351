#pragma once

#include <memory>
#include <vector>

#include "basic/dialects/sinclair/line_entry.hpp"
#include "core/machine.hpp"
#include "hardware/spectrum/tape.hpp"

namespace typein::sinclair {

// The bytes that a fresh machine has for a program. A line takes five more than its text.
[[nodiscard]] int program_capacity(Model model);

[[nodiscard]] std::unique_ptr<Machine> start_prompt(Model model, const Environment &environment);

// Enters the lines and runs the direct commands, in order. If the last is RUN or GO TO it starts the program;
// otherwise RUN follows. The numbered lines must fit program_capacity().
[[nodiscard]] std::unique_ptr<Machine> start_listing(Model model, const std::vector<EnteredLine> &lines,
                                                     const Environment &environment);

// Throws BadFile unless this is a 16K ZX81's memory from 16393 on, as in a .p file.
void check_zx81_image(ByteView image);
[[nodiscard]] std::unique_ptr<Machine> start_zx81_image(ByteView image, const Environment &environment);

// Throws BadFile unless the tape's first program can be loaded.
void check_spectrum_tape(const spectrum::Tape &tape);
[[nodiscard]] std::unique_ptr<Machine> start_spectrum_tape(const spectrum::Tape &tape, const Environment &environment);

} // namespace typein::sinclair
