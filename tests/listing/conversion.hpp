#pragma once

#include <gmock/gmock.h>

#include "listing/conversion/convert.hpp"
#include "listing/support.hpp"
#include "support/computer.hpp"

namespace typein::listing::conversion {

// What comes out or, if nothing does, the diagnostics.
inline std::string converted(std::string_view content, std::optional<std::string_view> machine,
                             const Request &request) {
  Converted result = convert({"in", bytes(content), machine, decode_utf8}, request);
  if (!result.content) return said_of({result.machine, std::move(result.diagnostics), {}});
  return {result.content->begin(), result.content->end()};
}

inline std::string as_native(std::string_view content, std::optional<std::string_view> machine = {}) {
  return converted(content, machine, {.format = "native"});
}
inline std::string as_text(std::string_view content) { return converted(content, {}, {}); }
inline std::string as_bare_text(std::string_view content) { return converted(content, {}, {.is_bare = true}); }

// What a listing or a file leaves on the screen, up to a full stop that it prints on a row of its own.
inline std::string printed_by(std::string_view machine, std::string_view content) {
  testing::Computer computer(machine, content);
  computer.wait(std::chrono::seconds{8});
  const std::string screen = computer.screen();
  return screen.substr(0, screen.find("\n.\n"));
}

} // namespace typein::listing::conversion
