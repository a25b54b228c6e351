#include "hardware/memory.hpp"

#include <random>

namespace typein {

Memory::Memory(int ram_start, int size) : ram_start_(ram_start), mask_(size - 1) {
  // Listings PEEK the ROM for stars, explosions and noise, so what stands in for it is not blank.
  std::minstd_rand noise;
  std::generate_n(bytes_.begin(), ram_start, [&] { return high_byte(noise()); });
}

} // namespace typein
