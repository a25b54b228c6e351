#pragma once

#include "basic/number/float.hpp"

namespace typein::basic {

// How two floats stand to each other, as far as a sum cares: the difference of their signs and exponents.
class Gap {
public:
  static constexpr std::size_t count = 4096;

  constexpr explicit Gap(std::size_t index) : index_(index) {}
  constexpr Gap(Float left, Float right) : index_((left.head() - right.head()) % count) {}

  [[nodiscard]] constexpr std::size_t index() const { return index_; }
  // How far the left exponent is above the right.
  [[nodiscard]] constexpr int shift() const { return static_cast<int>((index_ + 1024) % 2048) - 1024; }
  [[nodiscard]] constexpr int distance() const { return shift() < 0 ? -shift() : shift(); }
  [[nodiscard]] constexpr bool has_like_signs() const { return (index_ + 1024) % count < 2048; }

private:
  std::size_t index_;
};

} // namespace typein::basic
