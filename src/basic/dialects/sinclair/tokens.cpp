#include "basic/dialects/sinclair/tokens.hpp"

#include <array>

namespace typein::sinclair {
namespace {

using namespace token;

constexpr auto zx81_keywords = std::to_array<Keyword>({{"RND", 64, Rnd},
                                                       {"INKEY$", 65, Inkey},
                                                       {"PI", 66, Pi},
                                                       {"AT", 193, At},
                                                       {"TAB", 194, Tab},
                                                       {"CODE", 196, Code},
                                                       {"VAL", 197, Val},
                                                       {"LEN", 198, Len},
                                                       {"SIN", 199, Sin},
                                                       {"COS", 200, Cos},
                                                       {"TAN", 201, Tan},
                                                       {"ASN", 202, Asn},
                                                       {"ACS", 203, Acs},
                                                       {"ATN", 204, Atn},
                                                       {"LN", 205, Ln},
                                                       {"EXP", 206, Exp},
                                                       {"INT", 207, Int},
                                                       {"SQR", 208, Sqr},
                                                       {"SGN", 209, Sgn},
                                                       {"ABS", 210, Abs},
                                                       {"PEEK", 211, Peek},
                                                       {"USR", 212, Usr},
                                                       {"STR$", 213, Str},
                                                       {"CHR$", 214, Chr},
                                                       {"NOT", 215, Not},
                                                       {"**", 216, '^'},
                                                       {"OR", 217, Or},
                                                       {"AND", 218, And},
                                                       {"<=", 219, LessOrEqual},
                                                       {">=", 220, GreaterOrEqual},
                                                       {"<>", 221, NotEqual},
                                                       {"THEN", 222, Then},
                                                       {"TO", 223, To},
                                                       {"STEP", 224, Step},
                                                       {"LPRINT", 225, Lprint},
                                                       {"LLIST", 226, Llist},
                                                       {"STOP", 227, Stop},
                                                       {"SLOW", 228, Slow},
                                                       {"FAST", 229, Fast},
                                                       {"NEW", 230, New},
                                                       {"SCROLL", 231, Scroll},
                                                       {"CONT", 232, Continue},
                                                       {"DIM", 233, Dim},
                                                       {"REM", 234, Rem},
                                                       {"FOR", 235, For},
                                                       {"GOTO", 236, GoTo},
                                                       {"GOSUB", 237, GoSub},
                                                       {"INPUT", 238, Input},
                                                       {"LOAD", 239, Load},
                                                       {"LIST", 240, List},
                                                       {"LET", 241, Let},
                                                       {"PAUSE", 242, Pause},
                                                       {"NEXT", 243, Next},
                                                       {"POKE", 244, Poke},
                                                       {"PRINT", 245, Print},
                                                       {"PLOT", 246, Plot},
                                                       {"RUN", 247, Run},
                                                       {"SAVE", 248, Save},
                                                       {"RAND", 249, Randomize},
                                                       {"IF", 250, If},
                                                       {"CLS", 251, Cls},
                                                       {"UNPLOT", 252, Unplot},
                                                       {"CLEAR", 253, Clear},
                                                       {"RETURN", 254, Return},
                                                       {"COPY", 255, Copy},
                                                       {"GO TO", 236, GoTo},
                                                       {"GO SUB", 237, GoSub},
                                                       {"CONTINUE", 232, Continue},
                                                       {"RANDOMIZE", 249, Randomize},
                                                       {"RANDOMISE", 249, Randomize}});

// In the order of their codes.
constexpr auto spectrum_spellings = std::to_array<std::string_view>(
    {"RND",   "INKEY$", "PI",     "FN",     "POINT",     "SCREEN$", "ATTR",    "AT",       "TAB",   "VAL$",
     "CODE",  "VAL",    "LEN",    "SIN",    "COS",       "TAN",     "ASN",     "ACS",      "ATN",   "LN",
     "EXP",   "INT",    "SQR",    "SGN",    "ABS",       "PEEK",    "IN",      "USR",      "STR$",  "CHR$",
     "NOT",   "BIN",    "OR",     "AND",    "<=",        ">=",      "<>",      "LINE",     "THEN",  "TO",
     "STEP",  "DEF FN", "CAT",    "FORMAT", "MOVE",      "ERASE",   "OPEN #",  "CLOSE #",  "MERGE", "VERIFY",
     "BEEP",  "CIRCLE", "INK",    "PAPER",  "FLASH",     "BRIGHT",  "INVERSE", "OVER",     "OUT",   "LPRINT",
     "LLIST", "STOP",   "READ",   "DATA",   "RESTORE",   "NEW",     "BORDER",  "CONTINUE", "DIM",   "REM",
     "FOR",   "GO TO",  "GO SUB", "INPUT",  "LOAD",      "LIST",    "LET",     "PAUSE",    "NEXT",  "POKE",
     "PRINT", "PLOT",   "RUN",    "SAVE",   "RANDOMIZE", "IF",      "CLS",     "DRAW",     "CLEAR", "RETURN",
     "COPY"});
constexpr auto spectrum_aliases = std::to_array<Keyword>(
    {{"RANDOMISE", Randomize, Randomize}, {"RAND", Randomize, Randomize}, {"CONT", Continue, Continue}});

constexpr auto spectrum_keywords = [] {
  std::array<Keyword, spectrum_spellings.size() + spectrum_aliases.size()> keywords;
  std::size_t count = 0;
  for (const std::string_view spelling : spectrum_spellings) {
    const Byte code = low_byte(Rnd + count);
    keywords[count++] = {spelling, code, code};
  }
  for (const Keyword &alias : spectrum_aliases) keywords[count++] = alias;
  return keywords;
}();

} // namespace

std::span<const Keyword> keywords_of(Model model) {
  if (model == Model::Zx81) return zx81_keywords;
  return spectrum_keywords;
}

} // namespace typein::sinclair
