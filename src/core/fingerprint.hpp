#pragma once

#include "core/bytes.hpp"

namespace typein {

// FNV-1a. Saves are kept under it for years, which std::hash does not promise to match.
[[nodiscard]] constexpr std::uint64_t fingerprint(ByteView bytes) {
  std::uint64_t hash = 0xCBF2'9CE4'8422'2325;
  for (const Byte byte : bytes) hash = (hash ^ byte) * 0x100'0000'01B3;
  return hash;
}

} // namespace typein
