#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/bytes.hpp"
#include "core/key.hpp"

namespace typein::atari {

// A key's hardware code, as 764 holds it, is its number plus these.
inline constexpr Byte shift_bit = 0x40;
inline constexpr Byte control_bit = 0x80;
inline constexpr Byte no_key = 255;

inline constexpr Byte return_key = 12;
inline constexpr Byte help_key = 17;
inline constexpr Byte inverse_key = 39;
inline constexpr Byte caps_key = 60;

// The ATASCII code on a key, with an unshifted letter as a small one. Nothing for the keys that only the OS acts on.
[[nodiscard]] std::optional<Byte> atascii_on_key(Byte code);

// All that a player holds: the keyboard, the console keys, two joysticks and two paddles.
class Keyboard {
public:
  void set(Key key, KeyState state);

  // The code that this key gives with the shifts now held.
  [[nodiscard]] std::optional<Byte> code_of(Key key) const;
  // POKEY keeps the last code for good.
  [[nodiscard]] Byte last_code() const { return last_code_; }
  [[nodiscard]] bool is_key_down() const { return is_held(last_key_); }
  [[nodiscard]] bool is_held(Key key) const;

  // In these a bit is 0 while its switch is closed.
  [[nodiscard]] Byte console() const { return open_switches(Key::Start, 3) & open_switches(Key::F1, 3); }
  [[nodiscard]] Byte stick(int port) const { return open_switches(first_of(port), 4); }
  [[nodiscard]] Byte trigger(int port) const { return open_switches(key_after(first_of(port), 4), 1); }
  // 0 to 3, of which two can be turned.
  [[nodiscard]] Byte paddle(int index) const {
    return index < 2 ? paddles_[static_cast<std::size_t>(index)] : paddle_at_rest;
  }
  // The one that the arrows move.
  [[nodiscard]] int joystick_port() const { return swapped_ ? 1 : 0; }

private:
  static constexpr Byte paddle_at_rest = paddle_steps - 1;

  [[nodiscard]] Key first_of(int port) const { return port == joystick_port() ? Key::JoyUp : Key::SecondJoyUp; }
  [[nodiscard]] Byte open_switches(Key first, int count) const;

  std::vector<Key> held_;
  Key last_key_ = Key::Return;
  Byte last_code_ = return_key;
  std::array<Byte, 2> paddles_{paddle_at_rest, paddle_at_rest};
  bool swapped_ = false;
};

} // namespace typein::atari
