#include "basic/dialects/commodore/errors.hpp"

#include <array>

namespace typein::commodore {

std::string_view text_of(Error error) {
  static constexpr auto texts = std::to_array<std::string_view>({"TOO MANY FILES",
                                                                 "FILE OPEN",
                                                                 "FILE NOT OPEN",
                                                                 "FILE NOT FOUND",
                                                                 "DEVICE NOT PRESENT",
                                                                 "NOT INPUT FILE",
                                                                 "NOT OUTPUT FILE",
                                                                 "MISSING FILE NAME",
                                                                 "ILLEGAL DEVICE NUMBER",
                                                                 "NEXT WITHOUT FOR",
                                                                 "SYNTAX",
                                                                 "RETURN WITHOUT GOSUB",
                                                                 "OUT OF DATA",
                                                                 "ILLEGAL QUANTITY",
                                                                 "OVERFLOW",
                                                                 "OUT OF MEMORY",
                                                                 "UNDEF'D STATEMENT",
                                                                 "BAD SUBSCRIPT",
                                                                 "REDIM'D ARRAY",
                                                                 "DIVISION BY ZERO",
                                                                 "ILLEGAL DIRECT",
                                                                 "TYPE MISMATCH",
                                                                 "STRING TOO LONG",
                                                                 "FILE DATA",
                                                                 "FORMULA TOO COMPLEX",
                                                                 "CAN'T CONTINUE",
                                                                 "UNDEF'D FUNCTION",
                                                                 "VERIFY",
                                                                 "LOAD",
                                                                 "BREAK"});
  return texts[static_cast<std::size_t>(error) - 1];
}

} // namespace typein::commodore
