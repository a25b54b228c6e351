#pragma once

#include <array>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "core/unicode.hpp"
#include "listing/program.hpp"
#include "support/text.hpp"

namespace typein::listing {

using testing::bytes;
using testing::decode_utf8;

inline Program read(std::string_view content, std::optional<std::string_view> machine = {},
                    std::string_view name = "game.bas") {
  return read_program(name, bytes(content), machine, decode_utf8);
}

// One line for each diagnostic, as "error 2:5 message".
inline std::string said_of(const Program &program) {
  constexpr std::array severities{"note", "warning", "error"};
  std::string said;
  for (const Diagnostic &each : program.diagnostics)
    said += fmt::format("{} {}:{} {}\n", severities.at(static_cast<std::size_t>(each.severity)), each.line, each.column,
                        each.message);
  return said;
}

// Why the file cannot be read at all.
inline std::string complaint_about(std::string_view content, std::optional<std::string_view> machine = {},
                                   std::string_view name = "game.bas") {
  try {
    return "nothing but: " + said_of(read(content, machine, name));
  } catch (const BadFile &error) {
    return error.what();
  }
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

} // namespace typein::listing
