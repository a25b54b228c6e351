#pragma once

#include "core/bytes.hpp"

namespace typein::commodore {

// The two characters of a name that count. Their top bits give the type.
struct Name {
  enum class Kind { Float, String, Function, Integer };
  static constexpr Byte mark = 0x80;

  Byte first = 0;
  Byte second = 0;

  [[nodiscard]] constexpr Kind kind() const { return static_cast<Kind>(first / mark * 2 + second / mark); }
  [[nodiscard]] constexpr bool is_number() const { return kind() == Kind::Float || kind() == Kind::Integer; }
  [[nodiscard]] constexpr int key() const { return first << 8 | second; }
  // Of an array's element.
  [[nodiscard]] constexpr int value_size() const { return 5 - (first >= mark ? 1 : 0) - (second >= mark ? 2 : 0); }

  bool operator==(const Name &) const = default;
};

} // namespace typein::commodore
