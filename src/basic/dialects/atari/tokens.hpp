#pragma once

#include "core/bytes.hpp"

namespace typein::atari {

enum class Dialect { Atari, Turbo };

// A statement starts with one of these. Turbo-BASIC XL's own follow SyntaxError.
namespace statement {
// clang-format off
enum : Byte {
  Rem, Data, Input, Color, List, Enter, Let, If, For, Next, GoTo, GoSpaceTo, GoSub, Trap, Bye, Cont, Com, Close, Clr,
  Deg, Dim, End, New, Open, Load, Save, Status, Note, Point, Xio, On, Poke, Print, Rad, Read, Restore, Return, Run,
  Stop, Pop, QuestionMark, Get, Put, Graphics, Plot, Position, Dos, DrawTo, SetColor, Locate, Sound, LPrint, CSave,
  CLoad, ImpliedLet, SyntaxError,
  DPoke, Move, MoveBack, ForSwitch, Repeat, Until, While, Wend, Else, EndIf, BPut, BGet, FillTo, Do, Loop, Exit, Dir,
  Lock, Unlock, Rename, Delete, Pause, SetTime, Proc, Exec, EndProc, FColor, ListSwitch, Rule, Renum, Del, Dump, Trace,
  Text, BLoad, BRun, GoLabel, Label, BreakSwitch, Paint, Cls, DSound, Circle, PutNumber, GetNumber,
  Count,
};
// clang-format on
} // namespace statement

// The rest of a statement is made of these. Turbo-BASIC XL adds HighVariable, Hex and those from DPeek on.
namespace token {
// clang-format off
enum : Byte {
  HighVariable = 0, // Then the number of a variable from 128 up, with its top bit flipped as any variable's is.
  Hex = 0x0D, Constant, Text, Comma = 0x12, Dollar, Colon, Semicolon, EndOfLine, GoTo, GoSub, To, Step, Then, Hash,
  LessOrEqual, NotEqual, GreaterOrEqual, Less, Greater, Equal, Power, Times, Plus, Minus, Over, Not, Or, And, Open,
  Close, AssignNumber, AssignString, TextLessOrEqual, TextNotEqual, TextGreaterOrEqual, TextLess, TextGreater,
  TextEqual, Positive, Negative, OpenSlice, OpenArray, OpenDimArray, OpenFunction, OpenDimString, InnerComma, Str, Chr,
  Usr, Asc, Val, Len, Adr, Atn, Cos, Peek, Sin, Rnd, Fre, Exp, Log, CLog, Sqr, Sgn, Abs, Int, Paddle, Stick, PTrig,
  STrig,
  DPeek, BitAnd, BitOr, InStr, InKey, BitXor, HexText, Dec, Div, Frac, TimeText, Time, Mod, Exec, BareRnd, Rand, Trunc,
  Zero, One, Two, Three, GoLabel, UInStr, Err, Erl,
  Count,
  Variable = 0x80, // Plus its number.
};
// clang-format on
} // namespace token

// A variable's type, as the first of its eight bytes has it.
enum class Kind : Byte { Number = 0, Array = 0x40, String = 0x80, Label = 0xC0 };

inline constexpr int direct_line = 32'768; // The number under which a direct command is stored.

} // namespace typein::atari
