#pragma once

#include <optional>
#include <vector>

#include "core/bytes.hpp"

namespace typein::spectrum {

// One recording: a flag byte, the content, and a checksum.
struct TapeBlock {
  static constexpr Byte header_flag = 0;
  static constexpr Byte data_flag = 255;

  Byte flag = data_flag;
  Bytes content;
  bool intact = true; // Whether the checksum held.
};

using Tape = std::vector<TapeBlock>;

// The block that announces a file.
struct TapeHeader {
  enum class Type : Byte { Program, NumberArray, CharacterArray, Code };
  static constexpr std::size_t name_length = 10;

  Type type = Type::Program;
  Bytes name; // Padded with spaces when written.
  int length = 0;
  int first = 0;  // A program's starting line (32768 or more for none), code's address, or an array's name * 256.
  int second = 0; // Where a program's variables begin.
};

[[nodiscard]] std::optional<TapeHeader> header_in(const TapeBlock &block);
[[nodiscard]] TapeBlock block_for(const TapeHeader &header);

// Whether this starts as a .tzx file does, or as a .tap file that opens with a header.
[[nodiscard]] bool begins_like_tape(ByteView file);
// Reads a .tap or .tzx file, told apart by content. Throws BadFile.
[[nodiscard]] Tape read_tape(ByteView file);
[[nodiscard]] Bytes write_tap(const Tape &tape);

} // namespace typein::spectrum
