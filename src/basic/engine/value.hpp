#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

namespace typein::basic {

// What a slot of the VM holds. The compiler knows which type it is, so it carries no tag.
enum class Value : std::uint64_t {};

enum class Type {
  Number,   // In the dialect's own format.
  String,   // Where in machine memory it is; temporary ones are there too.
  Internal, // A plain integer that no program sees, such as an element's address.
};

struct String {
  static constexpr Type type = Type::String;

  int address = 0;
  int length = 0;
};

template <class T> inline constexpr bool is_internal = std::is_integral_v<T> || std::is_enum_v<T>;

template <class T> [[nodiscard]] constexpr Value to_value(T value) {
  if constexpr (std::is_same_v<T, String>)
    return static_cast<Value>(static_cast<std::uint32_t>(value.length) << 16U |
                              static_cast<std::uint16_t>(value.address));
  else if constexpr (is_internal<T>)
    return static_cast<Value>(value);
  else
    return std::bit_cast<Value>(value);
}

template <class T> [[nodiscard]] constexpr T from_value(Value value) {
  const auto bits = static_cast<std::uint64_t>(value);
  if constexpr (std::is_same_v<T, String>)
    return {.address = static_cast<std::uint16_t>(bits), .length = static_cast<std::uint16_t>(bits >> 16U)};
  else if constexpr (is_internal<T>)
    return static_cast<T>(bits);
  else
    return std::bit_cast<T>(bits);
}

} // namespace typein::basic
