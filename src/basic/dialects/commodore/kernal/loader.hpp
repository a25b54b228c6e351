#pragma once

#include "basic/dialects/commodore/kernal/channels.hpp"

// Whole files to and from memory, with the KERNAL's messages and at its pace.
namespace typein::commodore {

// With channel 0 the file goes to `address`, and otherwise to where it came from. A verify sets the mismatch bit of
// ST instead. Either way the address after the last byte is left at 174.
basic::Task load_file(C64 &c64, FileSpec file, int address, bool verify);
basic::Task save_file(C64 &c64, FileSpec file, int start, int end);

// A program file: an address, and the bytes from there.
[[nodiscard]] Bytes memory_as_file(C64 &c64, int start, int end);

} // namespace typein::commodore
