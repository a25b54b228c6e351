#pragma once

#include "basic/number/fault.hpp"
#include "core/bytes.hpp"

namespace typein::atari {

// By the numbers that the machine prints. From 128 they are the operating system's.
enum class Error : Byte {
  Memory = 2,
  Value,
  TooManyVariables,
  StringLength,
  OutOfData,
  LineNumber,
  Input,
  Dim,
  Stack,
  Overflow,
  NoSuchLine,
  NextWithoutFor,
  LineTooLong,
  LineGone,
  ReturnWithoutGosub,
  Syntax,
  NotANumber,
  LoadTooLong,
  Channel,
  NotAProgram,
  Nesting,
  UntilWithoutRepeat,
  WendWithoutWhile,
  LoopWithoutDo,
  Exit,
  RanIntoProc,
  EndProcWithoutExec,
  NoSuchProc,
  NoSuchLabel,
  Break = 128,
  AlreadyOpen,
  NoSuchDevice,
  WriteOnly,
  BadCommand,
  NotOpen,
  BadChannel,
  ReadOnly,
  EndOfFile,
  Truncated,
  Timeout,
  CursorOutOfRange = 141,
  DeviceFailed = 144,
  NotImplemented = 146,
  NoRoomForMode,
  DiskFull = 162,
  WrongSector = 164,
  BadFileName,
  BadPoint,
  Locked,
  BadDiskCommand,
  FileNotFound = 170,
  CannotPoint,
};

struct Failed {
  Error error;
};

[[noreturn]] inline void fail(Error error) { throw Failed{error}; }

[[nodiscard]] inline Error error_for(basic::ArithmeticFault fault) {
  return fault.cause == basic::ArithmeticFault::Cause::InvalidArgument ? Error::Value : Error::Overflow;
}

} // namespace typein::atari
