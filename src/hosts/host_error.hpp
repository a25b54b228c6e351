#pragma once

#include <stdexcept>

namespace typein::hosts {

// A window or terminal that cannot be used. The text gives the cause.
class HostError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

} // namespace typein::hosts
