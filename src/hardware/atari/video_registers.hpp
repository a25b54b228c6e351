#pragma once

#include <array>

#include "core/bytes.hpp"
#include "hardware/atari/registers.hpp"

namespace typein::atari {

// What has been written to GTIA and ANTIC, by the addresses in registers.hpp.
class VideoRegisters {
public:
  static constexpr int gtia_count = 32;
  static constexpr int antic_count = 16;

  [[nodiscard]] Byte operator[](int address) const { return bytes_[index_of(address)]; }
  [[nodiscard]] Byte &operator[](int address) { return bytes_[index_of(address)]; }
  [[nodiscard]] bool has(int address, int bits) const { return ((*this)[address] & bits) != 0; }

private:
  [[nodiscard]] static constexpr std::size_t index_of(int address) {
    return static_cast<std::size_t>(address < chip::antic ? address & (gtia_count - 1)
                                                          : gtia_count + (address & (antic_count - 1)));
  }

  std::array<Byte, gtia_count + antic_count> bytes_{};
};

} // namespace typein::atari
