#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostic.hpp"
#include "core/key.hpp"
#include "core/time.hpp"

namespace typein::hosts {

// Thirty-one years. It leaves room to add one such time to another in 64 bits of nanoseconds.
inline constexpr std::chrono::seconds max_machine_time{1'000'000'000};
// As for a listing. One `type` of this length takes over three hours.
inline constexpr std::size_t max_script_line = std::size_t{64} << 10U;
// Two days of `type`, where each character of the file takes 32 bytes of memory.
inline constexpr std::size_t max_script_events = 2'000'000;
// A file with more is no script, and the rest would only bury the first.
inline constexpr std::size_t max_script_errors = 10;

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

// A decimal number of seconds from 0 to max_machine_time, exact to the nanosecond.
[[nodiscard]] std::optional<MachineTime> parse_seconds(std::string_view text);

[[nodiscard]] ParsedScript parse_input_script(std::u32string_view text);

// UTF-8 text that parses back to the same events.
[[nodiscard]] std::string write_input_script(const InputScript &script);

} // namespace typein::hosts
