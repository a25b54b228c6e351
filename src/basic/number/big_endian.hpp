#pragma once

#include <array>
#include <bit>
#include <cstring>

#include "hardware/memory.hpp"

namespace typein::basic {

// The low bytes of a value, highest first.
template <std::size_t count> [[nodiscard]] constexpr std::array<Byte, count> big_endian(std::uint64_t value) {
  std::array<Byte, count> bytes{};
  for (std::size_t index = 0; index < count; ++index) bytes[index] = low_byte(value >> 8 * (count - 1 - index));
  return bytes;
}

// The same into memory, for the VM: compilers do not find these few instructions for themselves.
template <std::size_t count> void set_big_endian(Memory &memory, int address, std::uint64_t value) {
  static_assert(std::endian::native == std::endian::little);
  if (!memory.is_ram(address)) [[unlikely]]
    return;
  const auto head =
      static_cast<std::uint16_t>(__builtin_bswap16(static_cast<std::uint16_t>(value >> 32U << 8 * (6 - count))));
  const std::uint32_t tail = __builtin_bswap32(static_cast<std::uint32_t>(value));
  Byte *const bytes = &memory.location(address);
  std::memcpy(bytes, &head, count - sizeof tail);
  std::memcpy(bytes + count - sizeof tail, &tail, sizeof tail);
}

} // namespace typein::basic
