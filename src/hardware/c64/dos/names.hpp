#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hardware/c64/image_file.hpp"

namespace typein::c64::dos {

using FileType = ImageFile::Type;

// PRG, SEQ, USR or REL.
[[nodiscard]] std::string_view name_of(FileType type);
// From P, S, U, or L or R.
[[nodiscard]] std::optional<FileType> type_with_initial(Byte initial);

// A name as the folder spells it. Case cannot tell files apart there, so the letters are small, and any code that is
// not also ASCII, a shifted letter included, is written as {c1}.
[[nodiscard]] std::string spelled(ByteView name);
[[nodiscard]] std::string file_name_for(ByteView name, FileType type);

struct TypedName {
  Bytes name;
  FileType type = FileType::Program;
};

// Nothing unless the file has a type's extension. A character that PETSCII lacks becomes a question mark.
[[nodiscard]] std::optional<TypedName> name_of_file(const std::string &file);

[[nodiscard]] bool has_wildcard(ByteView pattern);
// A question mark stands for any one character, and a star for all the rest, whatever follows it in the pattern.
[[nodiscard]] bool matches(ByteView pattern, ByteView name);

} // namespace typein::c64::dos
