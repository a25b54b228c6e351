#pragma once

#include <span>

#include "listing/spelled.hpp"
#include "listing/text/rows.hpp"

namespace typein::listing::xl {

// A backslash is one of the Atari's own characters, and starts an escape only in a listing that plainly uses them.
enum class Backslashes { Plain, Escapes };

[[nodiscard]] Backslashes habit_of(std::span<const Row> rows);

// Whether it starts with REM or DATA, in any of their spellings.
[[nodiscard]] bool takes_rest_of_line(std::u32string_view statement);

// In ATASCII. A last position is that of the end.
[[nodiscard]] std::variant<Spelled<Byte>, Fault> spell(Backslashes backslashes, std::u32string_view text);

} // namespace typein::listing::xl
