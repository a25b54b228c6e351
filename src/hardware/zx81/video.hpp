#pragma once

#include <optional>

#include "core/screen.hpp"
#include "hardware/memory.hpp"

namespace typein::zx81 {

inline constexpr int columns = 32;
inline constexpr int rows = 24;

// Both read the display file: NEWLINE, then rows of any length that each end in NEWLINE.
// With no display file, as in FAST, the picture is an even grey.
[[nodiscard]] Picture draw_picture(const Memory &memory, std::optional<int> display_file);
[[nodiscard]] TextGrid read_text(const Memory &memory, int display_file);

} // namespace typein::zx81
