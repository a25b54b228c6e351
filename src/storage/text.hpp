#pragma once

#include <filesystem>
#include <string>

#include "core/bytes.hpp"

namespace typein::storage {

// The characters of a text file, without its byte order mark. UTF-8 is taken as it is. ICU converts anything
// else, from the encoding that the mark names or else from Windows-1252.
[[nodiscard]] std::u32string decode_text(ByteView bytes);
// The same from a file. Throws FileError too.
[[nodiscard]] std::u32string read_text(const std::filesystem::path &path);

} // namespace typein::storage
