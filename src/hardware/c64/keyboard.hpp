#pragma once

#include <optional>

#include "core/bytes.hpp"
#include "core/key.hpp"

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

// The keys and both joysticks.
class Keyboard {
public:
  void set(Key key, KeyState state);

  [[nodiscard]] Scan scan() const;
  // The column that has RUN/STOP, as location 145 keeps it: 127 with just that key down.
  [[nodiscard]] Byte stop_column() const;
  // What this key types with the shifts now held, whatever else is down. Also for characters that no one key has.
  [[nodiscard]] std::optional<Byte> typed(Key key) const;
};

} // namespace typein::c64
