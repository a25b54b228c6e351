#pragma once

#include "core/screen.hpp"
#include "storage/output_file.hpp"

namespace typein::hosts {

// Writes the picture, one pixel for each of the machine's, and commits the file.
void write_png(const storage::OutputFile &file, const Picture &picture);

} // namespace typein::hosts
