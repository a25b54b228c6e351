#pragma once

#include "core/bytes.hpp"

namespace typein::c64 {

// A file of the disk or tape image that a run was started from.
struct ImageFile {
  enum class Type { Program, Sequential, User, Relative };

  Bytes name; // PETSCII.
  Type type = Type::Program;
  Bytes content; // A program's starts with its address, a relative file's with the length of its records.
};

} // namespace typein::c64
