#pragma once

namespace typein {

// A key is the character that it types, or one of the names below. Each machine works out which of its own keys
// that takes (SYMBOL SHIFT and P for a quote) and ignores what it lacks. A letter is always small and means the
// unshifted key: a capital is Shift and the letter. While a symbol is held, Shift is ignored, since the host's
// keyboard may have needed it.
enum class Key : char32_t {
  Return = U'\n',
  Space = U' ',
  Break = 0x110000, // The first value past Unicode.
  Shift,
  Symbol,   // The second shift key: SYMBOL SHIFT on a Spectrum, the Commodore key on a C64.
  Control,  // On a machine that has none, the second shift key.
  CapsLock, // On a C64, changes the character set.
  Backspace,
  Insert,
  Home,
  Clear,
  Edit, // Brings the current line down to be edited.
  Left,
  Right,
  Up,
  Down,
  F1,
  F2,
  F3,
  F4,
  F5,
  F6,
  F7,
  F8,
  Start,
  Select,
  Option,
  JoyUp,
  JoyDown,
  JoyLeft,
  JoyRight,
  JoyFire,
  SecondJoyUp, // The joystick in the machine's other port; or the same one, if it has only one.
  SecondJoyDown,
  SecondJoyLeft,
  SecondJoyRight,
  SecondJoyFire,
  JoySwap, // Each press makes the two joysticks change ports.
  // Each starts a run of paddle_steps keys. Pressing one turns the paddle there, and it needs no release.
  Paddle = 0x110100,
  SecondPaddle = 0x110200,
};

inline constexpr int paddle_steps = 229; // As an Atari reads them: 0 is fully to the right.

[[nodiscard]] constexpr bool is_capital(char32_t character) { return character >= U'A' && character <= U'Z'; }

[[nodiscard]] constexpr Key key_for(char32_t character) {
  return static_cast<Key>(is_capital(character) ? character - U'A' + U'a' : character);
}

[[nodiscard]] constexpr bool is_character(Key key) { return key < Key::Break; }

[[nodiscard]] constexpr bool is_shift(Key key) {
  return key == Key::Shift || key == Key::Symbol || key == Key::Control;
}

[[nodiscard]] constexpr bool is_symbol(Key key) {
  const auto character = static_cast<char32_t>(key);
  const bool alphanumeric = (character >= U'a' && character <= U'z') || (character >= U'0' && character <= U'9');
  return is_character(key) && character > U' ' && !alphanumeric;
}

// For a run of keys that are named in order, such as F1 to F8.
[[nodiscard]] constexpr Key key_after(Key first, int count) {
  return static_cast<Key>(static_cast<int>(first) + count);
}
[[nodiscard]] constexpr int keys_between(Key first, Key key) { return static_cast<int>(key) - static_cast<int>(first); }

[[nodiscard]] constexpr Key on_second_joystick(Key key) {
  return key_after(Key::SecondJoyUp, keys_between(Key::JoyUp, key));
}

enum class KeyState { Up, Down };

} // namespace typein
