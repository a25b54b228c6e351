#pragma once

#include <string>
#include <string_view>

#include "core/bytes.hpp"
#include "core/unicode.hpp"

namespace typein::testing {

inline Bytes bytes(std::string_view text) { return {text.begin(), text.end()}; }

// A TextDecoder for the layers that have no ICU.
inline std::u32string decode_utf8(ByteView content) { return from_utf8(std::string(content.begin(), content.end())); }

} // namespace typein::testing
