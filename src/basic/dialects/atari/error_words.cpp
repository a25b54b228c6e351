#include "basic/dialects/atari/error_words.hpp"

#include <array>

namespace typein::atari {
namespace {

using Words = std::span<const std::string_view>;

constexpr auto from_2 = std::to_array<std::string_view>(
    {"MEM",   "VALUE",  ">#VARS",   "$LEN", "?DATA",  ">32767",  "INPUT", "DIM",   "STACK", "OVERFLOW",
     "?LINE", "?FOR",   "TOO LONG", "?DEL", "?GOSUB", "GARBAGE", "?CHR",  "MEM",   "#",     "?LOAD",
     "?NEST", "?WHILE", "?REPEAT",  "?DO",  "?EXIT",  "XPROC",   "?EXEC", "?PROC", "?#"});
constexpr auto from_129 = std::to_array<std::string_view>(
    {"IS OPEN", "?DEV", "WR ONLY", "CMD", "NOT OPEN", "#", "RD ONLY", "EOF", "TRUNC", "TIMEOUT", "NAK", "!FRAME",
     "CURSOR", "!OVERRUN", "CHKSUM", "DONE", "MODE", "NOT IMPL", "RAM"});
constexpr auto from_160 =
    std::to_array<std::string_view>({"D?:", ">#FILES", "DSK FULL", "FATAL I/O", "FILE#", "NAME", "POINT", "LOCKED",
                                     "DCMD", ">DIR", "?FILE", "POINT", "?APPND", "BAD SECTORS"});

} // namespace

std::string_view word_for(Error error) {
  for (const auto &[first, words] :
       {std::pair{2, Words{from_2}}, std::pair{129, Words{from_129}}, std::pair{160, Words{from_160}}})
    if (const auto index = static_cast<std::size_t>(static_cast<int>(error) - first); index < words.size())
      return words[index];
  return {};
}

} // namespace typein::atari
