#include "basic/dialects/atari/keywords.hpp"

#include <array>

namespace typein::atari {
namespace {

constexpr std::string_view one_number = "number";
constexpr std::string_view two_numbers = "number , number";
constexpr std::string_view three_numbers = "number , number , number";
constexpr std::string_view assignment = "element := number | slice $= string";
constexpr std::string_view dimensions = "dimension { , dimension } [ , ]";
constexpr std::string_view any_dimensions = "dimension { , dimension } [ , ] |";
constexpr std::string_view printing = "# number | [ # number ; ] [ item ] { ; [ item ] }";
constexpr std::string_view turbo_input = "# number ; name { , name } [ , ] | [ literal ; ] name { , name } [ , ]";
constexpr std::string_view turbo_put = "[ # number ; ] number { , number }";
constexpr std::string_view turbo_sound = "| number , number , number , number";
constexpr std::string_view channel_and_two_numbers = "# number , number , number";
constexpr std::string_view any_target = "| number | # label";
constexpr std::string_view on_or_off = "- | + |";

constexpr auto statements = std::to_array<Keyword>({
    {"REM", "rest"},
    {"DATA", "rest"},
    {"INPUT", "[ # number ; ] name { , name }", turbo_input},
    {"COLOR", one_number},
    {"LIST", "string | [ string , ] [ number [ , number ] ]", "[ string , ] number [ , [ number ] ] | string |"},
    {"ENTER", "string"},
    {"LET", assignment},
    {"IF", "number THEN then", "number THEN then | number"},
    {"FOR", "variable := number TO number [ STEP number ]"},
    {"NEXT", "variable"},
    {"GOTO", one_number},
    {"GO TO", one_number},
    {"GOSUB", one_number},
    {"TRAP", one_number, "number | # label"},
    {"BYE"},
    {"CONT"},
    {"COM", any_dimensions, dimensions},
    {"CLOSE", "# number", "# number |"},
    {"CLR"},
    {"DEG"},
    {"DIM", any_dimensions, dimensions},
    {"END"},
    {"NEW"},
    {"OPEN", "# number , number , number , string"},
    {"LOAD", "string"},
    {"SAVE", "string"},
    {"STATUS", "# number , element", "# number ; variable"},
    {"NOTE", "# number , element , element", "# number , variable , variable"},
    {"POINT", "# number , element , element", channel_and_two_numbers},
    {"XIO", "number , # number , number , number , string"},
    {"ON", "number GOTO number { , number } | number GOSUB number { , number }",
     "number GOTO number { , number } | number GOSUB number { , number } | "
     "number EXEC label { , label } | number GO# label { , label }"},
    {"POKE", two_numbers},
    {"PRINT", printing},
    {"RAD"},
    {"READ", "name { , name }", "name { , name } [ , ]"},
    {"RESTORE", "number |", any_target},
    {"RETURN"},
    {"RUN", "string |"},
    {"STOP"},
    {"POP"},
    {"?", printing},
    {"GET", "# number , variable", turbo_input},
    {"PUT", "# number , number", turbo_put},
    {"GRAPHICS", one_number},
    {"PLOT", two_numbers},
    {"POSITION", two_numbers},
    {"DOS"},
    {"DRAWTO", two_numbers},
    {"SETCOLOR", three_numbers},
    {"LOCATE", "number , number , variable"},
    {"SOUND", "number , number , number , number", turbo_sound},
    {"LPRINT", "[ item ] { ; [ item ] }"},
    {"CSAVE"},
    {"CLOAD"},
    {"", assignment},
    {"ERROR-  ", "rest"},
    {"DPOKE", two_numbers},
    {"MOVE", three_numbers},
    {"-MOVE", three_numbers},
    {"*F", on_or_off},
    {"REPEAT"},
    {"UNTIL", one_number},
    {"WHILE", one_number},
    {"WEND"},
    {"ELSE"},
    {"ENDIF"},
    {"BPUT", channel_and_two_numbers},
    {"BGET", channel_and_two_numbers},
    {"FILLTO", two_numbers},
    {"DO"},
    {"LOOP"},
    {"EXIT", any_target},
    {"DIR", "string |"},
    {"LOCK", "string"},
    {"UNLOCK", "string"},
    {"RENAME", "string"},
    {"DELETE", "string"},
    {"PAUSE", one_number},
    {"TIME$=", "string"},
    {"PROC", "first label"},
    {"EXEC", "label"},
    {"ENDPROC"},
    {"FCOLOR", one_number},
    {"*L", on_or_off},
    {"--", "rest"},
    {"RENUM", three_numbers},
    {"DEL", two_numbers},
    {"DUMP", "string |"},
    {"TRACE", on_or_off},
    {"TEXT", "number , number , item"},
    {"BLOAD", "string"},
    {"BRUN", "string"},
    {"GO#", "label"},
    {"#", "first label"},
    {"*B", on_or_off},
    {"PAINT", two_numbers},
    {"CLS", "# number |"},
    {"DSOUND", turbo_sound},
    {"CIRCLE", "number , number , number [ , number ]"},
    {"%PUT", turbo_put},
    {"%GET", turbo_input},
});
static_assert(statements.size() == statement::Count);

// A spelling that comes twice is found the first time, and the parser then says which it is. The bracket of an array
// has none, as it is part of the name.
// clang-format off
constexpr auto spellings = std::to_array<std::string_view>({
    "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
    ",", "$", ":", ";", "\x9B", "GOTO", "GOSUB", "TO", "STEP", "THEN", "#",
    "<=", "<>", ">=", "<", ">", "=", "^", "*", "+", "-", "/", "NOT", "OR", "AND", "(", ")",
    "=", "=", "<=", "<>", ">=", "<", ">", "=", "+", "-", "(", "", "", "(", "(", ",",
    "STR$", "CHR$", "USR", "ASC", "VAL", "LEN", "ADR", "ATN", "COS", "PEEK", "SIN", "RND", "FRE", "EXP", "LOG", "CLOG",
    "SQR", "SGN", "ABS", "INT", "PADDLE", "STICK", "PTRIG", "STRIG",
    "DPEEK", "&", "!", "INSTR", "INKEY$", "EXOR", "HEX$", "DEC", "DIV", "FRAC", "TIME$", "TIME", "MOD", "EXEC", "RND",
    "RAND", "TRUNC", "%0", "%1", "%2", "%3", "GO#", "UINSTR", "ERR", "ERL",
});
// clang-format on
static_assert(spellings.size() == token::Count && spellings[token::Comma] == "," && spellings[token::Str] == "STR$");

} // namespace

std::span<const Keyword> keywords(Dialect dialect) {
  return std::span(statements).first(dialect == Dialect::Turbo ? statement::Count : statement::DPoke);
}

std::span<const std::string_view> token_spellings(Dialect dialect) {
  return std::span(spellings).first(dialect == Dialect::Turbo ? token::Count : token::DPeek);
}

} // namespace typein::atari
