#pragma once

#include "core/screen.hpp"
#include "hardware/atari/atascii.hpp"
#include "hardware/atari/keyboard.hpp"
#include "hardware/atari/registers.hpp"
#include "hardware/atari/timing.hpp"
#include "hardware/memory.hpp"

namespace typein::atari {

inline constexpr int basic_rom_start = 0xA000;
inline constexpr int os_rom_start = 0xC000;
inline constexpr int font_start = 0xE000;

// A PAL 800XL without its processor. Programs reach it through Interrupts, which keeps it in step with the OS.
class Board {
public:
  Board(const Clock &clock, bool basic_rom);

  // From here up `ram` holds what stands in for the ROMs, the font included: read it freely, but do not write it.
  [[nodiscard]] int ram_end() const { return ram_end_; }

  [[nodiscard]] Byte read(int address);
  void write(int address, Byte value);

  // The console speaker, from now: so many swings out and back, each taking `period`. It takes no machine time.
  void buzz(int swings, Cycles period);

  Memory ram{0, Memory::address_space};
  Keyboard keyboard;

private:
  int ram_end_;
};

} // namespace typein::atari
