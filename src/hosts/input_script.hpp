#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostic.hpp"
#include "core/key.hpp"
#include "core/time.hpp"

namespace typein::hosts {

struct KeyEvent {
  MachineTime time{};
  Key key{};
  KeyState state = KeyState::Up;
  bool operator==(const KeyEvent &) const = default;
};

// In order of time.
using InputScript = std::vector<KeyEvent>;

struct ParsedScript {
  InputScript events;
  std::vector<Diagnostic> errors;
};

[[nodiscard]] ParsedScript parse_input_script(std::u32string_view text);

// UTF-8 text that parses back to the same events.
[[nodiscard]] std::string write_input_script(const InputScript &script);

[[nodiscard]] bool uses_joystick(const InputScript &script);

} // namespace typein::hosts
