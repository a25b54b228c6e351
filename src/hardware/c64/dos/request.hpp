#pragma once

#include <vector>

#include "hardware/c64/dos/names.hpp"

namespace typein::c64::dos {

// What the name in an OPEN, a LOAD or a SAVE asks for, as in "@0:SCORES,S,W".
struct Request {
  enum class Mode { Read, Write, Append };

  Bytes name;
  bool replaces = false;
  Mode mode = Mode::Read;
  std::optional<FileType> type;
  std::optional<Byte> record_length;
};

// These throw Error.
[[nodiscard]] Request parse_request(int channel, ByteView text);
// What follows the colon in "0:NAME" or "SCRATCH0:NAME"; all of it if there is none.
[[nodiscard]] ByteView after_drive(ByteView text);

// PRINT# ends a command with one.
[[nodiscard]] ByteView without_return(ByteView text);

} // namespace typein::c64::dos
