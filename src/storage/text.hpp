#pragma once

#include <string>

#include "core/bytes.hpp"

namespace typein::storage {

// The characters of a text file, without its byte order mark. The encoding is the one that the mark names, or else
// UTF-8 if the bytes are that, or else Windows-1252.
[[nodiscard]] std::u32string decode_text(ByteView bytes);

} // namespace typein::storage
