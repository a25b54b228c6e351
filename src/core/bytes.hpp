#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <vector>

namespace typein {

using Byte = std::uint8_t;
using Bytes = std::vector<Byte>;
using ByteView = std::span<const Byte>;

[[nodiscard]] constexpr Byte low_byte(std::integral auto value) { return static_cast<Byte>(value); }
[[nodiscard]] constexpr Byte high_byte(std::integral auto value) { return static_cast<Byte>(value >> 8); }

// Sizes and addresses inside a machine are small and take part in signed sums.
[[nodiscard]] constexpr int size_of(const auto &range) { return static_cast<int>(range.size()); }

// The little-endian word at `offset`.
[[nodiscard]] constexpr int word_at(ByteView bytes, std::size_t offset) {
  return bytes[offset] | bytes[offset + 1] << 8;
}

inline void append_word(Bytes &bytes, std::integral auto word) {
  bytes.push_back(low_byte(word));
  bytes.push_back(high_byte(word));
}

inline void append(Bytes &bytes, ByteView more) { bytes.insert(bytes.end(), more.begin(), more.end()); }

} // namespace typein
