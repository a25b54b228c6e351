#pragma once

#include <optional>

#include "core/bytes.hpp"
#include "hardware/c64/timing.hpp"

namespace typein::c64 {

// A CIA's clock, which counts the mains. Its fields are in BCD, with PM in the top bit of the hours. It stands still
// until the tenths are first written.
class TimeOfDay {
public:
  enum class Field { Tenths, Seconds, Minutes, Hours };

  // Returns whether the alarm's time came. Set for 60 Hz, as the KERNAL leaves it, the clock loses a second in six.
  [[nodiscard]] bool advance(Cycles from, Cycles to, bool expects_50_hz);
  [[nodiscard]] Byte read(Field field);
  void set_time(Field field, Byte value);
  void set_alarm(Field field, Byte value);

private:
  int tenths_ = 36'000; // Since midnight.
  int alarm_ = 0;
  std::optional<int> frozen_; // From reading the hours until reading the tenths, so that a carry cannot come between.
  int pulses_ = 0;            // Towards the next tenth.
  bool is_running_ = false;
};

} // namespace typein::c64
