#pragma once

#include "basic/dialects/atari/os/device.hpp"
#include "basic/dialects/atari/os/interrupts.hpp"

namespace typein::atari {

// The codes that E: acts on rather than show.
[[nodiscard]] constexpr bool is_control(Byte atascii) {
  const int plain = atascii & ~inverse_bit;
  return (plain >= 27 && plain <= 31) || plain >= 125;
}

// K:, which turns the key in 764 into ATASCII by the table that 121 points to.
class KeyboardDevice final : public Device {
public:
  KeyboardDevice(Board &board, Interrupts &interrupts, basic::Timeline &timeline, bool ignores_output);

  void reset();
  basic::Task get(Channel channel, Byte &byte) override;
  void put(Channel channel, Byte byte) override;

  basic::Task read_key(Byte &byte);
  // The bell is 33 of them.
  void click(int count = 1);

  [[nodiscard]] bool has_character();

private:
  [[nodiscard]] Byte look_up(int code) const;
  // Nothing for a key that only changes what later ones mean.
  [[nodiscard]] std::optional<Byte> take_key();

  Board &board_;
  Memory &ram_;
  Interrupts &interrupts_;
  basic::Timeline &timeline_;
  bool ignores_output_;
};

} // namespace typein::atari
