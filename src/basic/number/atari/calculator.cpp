#include "basic/number/atari/calculator.hpp"

#include <bit>

namespace typein::atari {
namespace {

constexpr DigitWeights weights_from(int (*of_pair)(unsigned tens, unsigned units)) {
  std::array<int, 100> pairs{};
  for (unsigned pair = 0; pair < pairs.size(); ++pair) pairs[pair] = of_pair(pair / 10, pair % 10);
  DigitWeights weights{};
  std::size_t next = 0;
  for (const int high : pairs)
    for (const int low : pairs) weights[next++] = low_byte(high + low);
  return weights;
}

} // namespace

// The OS adds or subtracts as many times as each digit says.
constinit const DigitWeights os_weights =
    weights_from([](unsigned tens, unsigned units) { return static_cast<int>(tens + units); });

// Turbo goes through the bits of each byte up to the last that is set, and one that is set takes five times as long.
constinit const DigitWeights turbo_weights = weights_from([](unsigned tens, unsigned units) {
  const unsigned byte = tens << 4U | units;
  return 32 - std::countl_zero(byte) + 4 * std::popcount(byte);
});

} // namespace typein::atari
