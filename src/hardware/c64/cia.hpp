#pragma once

#include <array>
#include <limits>

#include "hardware/c64/time_of_day.hpp"

namespace typein::c64 {

// A 6526. Its timers are worked out from the time that has passed, however long that is.
class Cia {
public:
  static constexpr int register_count = 16;

  // Not an empty optional, which is several times slower to return, and machine code asks at every interrupt.
  static constexpr Cycles never = std::numeric_limits<Cycles>::max();

  static constexpr int port_a = 0;
  static constexpr int port_b = 1;
  static constexpr int directions_a = 2;
  static constexpr int timer_a = 4; // Low byte first, then timer B.
  static constexpr int time_of_day = 8;
  static constexpr int serial_data = 12;
  static constexpr int interrupt_control = 13;
  static constexpr int control_a = 14;
  static constexpr int control_b = 15;

  // Whether a handler acknowledges each interrupt as it comes.
  enum class Handler { None, Prompt };

  Cia() = default;
  Cia(Cycles now, Handler handler) : updated_(now), handler_(handler) {}

  [[nodiscard]] Byte read(Cycles now, int index);
  void write(Cycles now, int index, Byte value);
  // The levels that the chip puts on a port. An input is high.
  [[nodiscard]] Byte driven(int port) const { return low_byte(stored(port) | ~stored(port + directions_a)); }

  [[nodiscard]] Cycles take_interrupts(Cycles now);
  [[nodiscard]] Cycles next_interrupt(Cycles now) const;
  [[nodiscard]] Cycles interrupt_period() const { return schedule().period; }
  void set_handler(Cycles now, Handler handler);
  // Without such a handler: whether the chip is asking for an interrupt, and whether it has begun to since the last
  // call.
  [[nodiscard]] bool is_requesting(Cycles now);
  [[nodiscard]] bool take_new_request(Cycles now);
  // When it next may begin to: now, if it has and that was not taken.
  [[nodiscard]] Cycles next_request(Cycles now) const;
  // Moves timer A on, as if this many cycles had gone by unseen.
  void shift_phase(Cycles now, Cycles cycles);

private:
  struct Timer {
    // Counts down, and returns how often it passed zero.
    Cycles count(Cycles pulses);
    [[nodiscard]] bool is_running() const { return (control & 1) != 0; }
    [[nodiscard]] bool is_one_shot() const { return (control & 8) != 0; }

    int counter = 0xFFFF;
    int latch = 0xFFFF;
    Byte control = 0;
  };

  // The interrupts to come from timer A or, failing that, from timer B.
  struct Schedule {
    Cycles first;
    Cycles period;
    bool repeats;
  };

  [[nodiscard]] Byte stored(int index) const { return registers_[static_cast<std::size_t>(index)]; }
  [[nodiscard]] Timer &timer_at(int index) { return index < timer_a + 2 || index == control_a ? a_ : b_; }
  [[nodiscard]] Schedule schedule() const;
  void catch_up(Cycles now);
  void run_to(Cycles moment);
  void raise(Byte flag, Cycles times);
  void acknowledge_if_prompt();

  std::array<Byte, register_count> registers_{};
  Timer a_;
  Timer b_;
  TimeOfDay time_;
  Byte flags_ = 0;
  Byte mask_ = 0;
  bool is_request_taken_ = false;
  Cycles interrupts_ = 0;
  Cycles updated_ = 0;
  Handler handler_ = Handler::None;
};

} // namespace typein::c64
