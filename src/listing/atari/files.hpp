#pragma once

#include "core/diagnostic.hpp"
#include "hardware/atari/image_file.hpp"

namespace typein::listing::xl {

// Turbo-BASIC XL runs a file of this name as it starts.
inline constexpr std::string_view turbo_start_name = "AUTORUN.BAS";

// What a saved program or an .atr file holds.
struct Medium {
  atari::ImageFile program;            // The one to run, saved or as a listing. It has a name only on an image.
  std::vector<atari::ImageFile> files; // For D:.
  std::vector<Diagnostic> diagnostics;
};

[[nodiscard]] bool is_known_file(ByteView content);
// Throws BadFile.
[[nodiscard]] Medium read_medium(ByteView content);

} // namespace typein::listing::xl
