#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/bytes.hpp"
#include "core/key.hpp"
#include "core/machine.hpp"

namespace typein::c64 {

// One look at the key matrix, in the terms of locations 203 and 653.
struct Scan {
  static constexpr Byte no_key = 64;
  static constexpr Byte stop_key = 63;
  static constexpr Byte shift = 1;
  static constexpr Byte commodore = 2;
  static constexpr Byte control = 4;

  Byte key = no_key; // Of several, the one with the highest code.
  Byte shifts = 0;
};

// What a scan types, if anything.
[[nodiscard]] std::optional<Byte> petscii_for(Scan scan);

[[nodiscard]] std::span<const KeyHelp> key_help();

// The keys and both joysticks.
class Keyboard {
public:
  void set(Key key, KeyState state);

  [[nodiscard]] Scan scan() const;
  // The column that has RUN/STOP, as location 145 keeps it: 127 with just that key down.
  [[nodiscard]] Byte stop_column() const;
  // What this key types with the shifts now held, whatever else is down. Also for characters that no one key has.
  [[nodiscard]] std::optional<Byte> typed(Key key) const;

  // The levels on CIA 1's ports. A key joins a column on port A to a row on port B, and a low level wins.
  struct Lines {
    Byte columns;
    Byte rows;
  };
  [[nodiscard]] Lines lines(Lines driven) const;
  // Where the Joy keys now act: 1 or 2.
  [[nodiscard]] int joystick_port() const { return swapped_ ? 1 : 2; }

private:
  std::vector<Key> held_;
  std::uint64_t matrix_ = 0; // Bit 8 * column + row, which is also the key's code.
  Byte port_1_ = 0;          // A set bit for each closed switch.
  Byte port_2_ = 0;
  bool swapped_ = false;
  bool control_latched_ = false; // Most terminals cannot send Ctrl with a digit, so Edit holds CTRL for one key.
};

} // namespace typein::c64
