#pragma once

#include <optional>
#include <string>

#include "basic/dialects/atari/tokens.hpp"

namespace typein::listing::xl {

// What SAVE writes, in either dialect, though it may be damaged further on.
[[nodiscard]] bool begins_like_program(ByteView file);

// These two take only a file that begins like a program. The fault reads after "the file".
[[nodiscard]] std::optional<std::string> fault_of(ByteView file, atari::Dialect dialect);
[[nodiscard]] bool has_turbo_tokens(ByteView file);

} // namespace typein::listing::xl
