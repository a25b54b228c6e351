#pragma once

#include <memory>

#include "basic/dialects/atari/tokens.hpp"
#include "core/machine.hpp"
#include "hardware/atari/image_file.hpp"

namespace typein::atari {

// Bytes for names, values and lines together.
[[nodiscard]] constexpr int program_capacity(Dialect dialect) { return dialect == Dialect::Atari ? 37'890 : 34'010; }

[[nodiscard]] std::unique_ptr<Machine> start_prompt(Dialect dialect, const Environment &environment);

// Enters the lines, in ATASCII, and runs the direct commands among them, in order. If the last is RUN or GOTO it
// starts the program; otherwise RUN follows.
[[nodiscard]] std::unique_ptr<Machine> start_listing(Dialect dialect, std::vector<Bytes> lines,
                                                     std::vector<ImageFile> image, const Environment &environment);

// Loads what SAVE wrote, and runs it.
[[nodiscard]] std::unique_ptr<Machine> start_program(Dialect dialect, ByteView saved, std::vector<ImageFile> image,
                                                     const Environment &environment);

} // namespace typein::atari
