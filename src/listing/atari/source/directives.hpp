#pragma once

#include <string_view>

#include "core/disk.hpp"
#include "listing/text/scanner.hpp"

namespace typein::listing::xl {

// The lines of a source that start with a dollar, and the files that two of them include.

// Whether the line is one of $options, $define, $incbin and $incdata.
[[nodiscard]] bool is_directive(std::u32string_view line);
// Moves past the dollar, the word and the spaces around them.
bool take_directive(Scanner &scanner, std::u32string_view word);

// Throws BadFile, about this line of the source.
[[noreturn]] void refuse(int line, std::string_view reason);

// Any file, with each $incbin and $incdata line replaced by what it names on the disk. Throws BadFile and DiskError.
[[nodiscard]] Bytes with_files_included(Bytes content, const Disk &disk);

} // namespace typein::listing::xl
