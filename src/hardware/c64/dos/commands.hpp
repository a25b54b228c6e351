#pragma once

#include "hardware/c64/dos/catalogue.hpp"

namespace typein::c64::dos {

// What the drive does to whole files. Each takes the command as it was sent, and may throw Error.

// S0:PATTERN,PATTERN. Returns the number of files.
int scratch(Catalogue &catalogue, ByteView command);
// R0:NEW=OLD.
void rename(Catalogue &catalogue, ByteView command);
// C0:NEW=FIRST,SECOND.
void copy(Catalogue &catalogue, ByteView command);

// A directory that is longer would not fit the computer's memory.
inline constexpr std::size_t max_directory_size = 32'000;

// $ or $0:PATTERN,PATTERN=TYPE. The result is a BASIC program, whose line numbers are the files' sizes.
[[nodiscard]] Bytes directory(const Catalogue &catalogue, Notices &notices, ByteView command);

} // namespace typein::c64::dos
