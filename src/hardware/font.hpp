#pragma once

#include <array>

#include "core/bytes.hpp"

namespace typein {

using Glyph = std::array<Byte, 8>; // Rows from the top; bit 7 is the leftmost pixel.

// Typein's own 8 by 8 font: printable ASCII, £, © and ↑. Anything else is blank. No glyph equals another one or
// another's inverse, so a screen can be read back from its pixels.
[[nodiscard]] Glyph glyph_of(char32_t character);

} // namespace typein
