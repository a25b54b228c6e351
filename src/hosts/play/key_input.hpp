#pragma once

#include "core/key.hpp"

namespace typein::hosts {

// A key and the shift keys that go down with it.
struct Chord {
  Key key{};
  bool shift = false;
  bool symbol = false;
  bool control = false;
  bool operator==(const Chord &) const = default;
};

[[nodiscard]] constexpr Chord chord_for(char32_t character) { return {key_for(character), is_capital(character)}; }

enum class KeyAction { Press, Repeat, Release };

// Something that the user did to one of the host's keys or buttons.
struct KeyInput {
  KeyAction action = KeyAction::Press;
  int id = 0; // Pairs a release with its press, since Shift may have changed what the key types in between.
  Chord chord{};
  bool operator==(const KeyInput &) const = default;
};

} // namespace typein::hosts
