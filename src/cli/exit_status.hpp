#pragma once

#include <stdexcept>

namespace typein::cli {

enum class ExitStatus {
  Success = 0,
  Failure = 1,  // A BASIC error, a refused line or a failed case.
  BadUsage = 2, // Or a file that cannot be read or written.
  Unsupported = 3,
};

// A request that cannot be carried out. Like any exception that reaches the top, it ends in ExitStatus::BadUsage.
class UsageError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

} // namespace typein::cli
