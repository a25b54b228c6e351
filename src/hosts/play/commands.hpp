#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/key.hpp"

namespace typein::hosts {

enum class Command { Help, Pause, Faster, Mute, Restart, Screenshot, Copy, Enlarge, NormalSpeed, Quit };

struct CommandKey {
  int function_key;
  Command command;
  std::string_view meaning;
};

// F11 and F12 are left alone, as most terminals and desktops keep them.
inline constexpr std::array<CommandKey, 10> command_keys{{
    {1, Command::Help, "Help"},
    {2, Command::Pause, "Pause"},
    {3, Command::Faster, "Faster: 2, 4, 10 times, full speed"},
    {4, Command::Mute, "Mute"},
    {5, Command::Restart, "Restart"},
    {6, Command::Screenshot, "Save a screenshot in the current folder"},
    {7, Command::Copy, "Copy the screen's text"},
    {8, Command::Enlarge, "Larger, or back again"},
    {9, Command::NormalSpeed, "Back to normal speed"},
    {10, Command::Quit, "Quit"},
}};

[[nodiscard]] constexpr std::optional<Command> command_on(int function_key) {
  for (const CommandKey &entry : command_keys)
    if (entry.function_key == function_key) return entry.command;
  return std::nullopt;
}

// With Shift, the function keys are the machine's.
[[nodiscard]] constexpr std::optional<Key> key_on_shifted(int function_key) {
  if (function_key >= 1 && function_key <= 8) return key_after(Key::F1, function_key - 1);
  return function_key == 9 ? std::optional(Key::JoySwap) : std::nullopt;
}

} // namespace typein::hosts
