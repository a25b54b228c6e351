#pragma once

#include "core/screen.hpp"
#include "hardware/c64/keyboard.hpp"
#include "hardware/clock.hpp"
#include "hardware/memory.hpp"

namespace typein::c64 {

inline constexpr Cycles cycles_per_second = 985'248;
inline constexpr int io_start = 0xD000;
inline constexpr int io_end = 0xE000;

// A PAL C64 without its processor: memory and its banks, the VIC-II, the SID and the two CIAs. The chips are brought
// up to the clock only when they are touched, and what they then show never depends on how often that happens.
class Board {
public:
  // The chips start as the KERNAL leaves them, and RAM as zeros.
  explicit Board(const Clock &clock);
  // Sets the chips, but not RAM, as at the start.
  void reset();
  // Moves the timers and the raster on by a seeded amount, for the programs that draw chance from them.
  void scatter(std::uint64_t seed);

  // As the processor sees memory now. Reading a chip can change it.
  [[nodiscard]] Byte read(int address);
  void write(int address, Byte value);
  // The same as read(), for a host: it changes nothing that a program could tell.
  [[nodiscard]] Byte inspect(int address);

  // For blocks of screen or colour memory: call this, and then work on `ram` or colours() directly.
  void before_changing_screen();
  [[nodiscard]] std::span<Byte, 1024> colours(); // Four bits each.

  // What the display and the sprites now leave the processor, as a stretch for the Clock.
  [[nodiscard]] Cycles stretch() const;
  // How many times CIA 1 has interrupted since the last call, as if each had been acknowledged.
  [[nodiscard]] Cycles take_interrupts();
  // When it next will, if it is running and allowed to; and the cycles between interrupts.
  [[nodiscard]] std::optional<Cycles> next_interrupt() const;
  [[nodiscard]] Cycles interrupt_period() const;

  [[nodiscard]] Picture picture();
  // The screen that the VIC shows. A character set in RAM is read as the upper-case one.
  [[nodiscard]] TextGrid text();
  // As Machine::render_sound, with sample 0 at cycle `origin`.
  void render_sound(Cycles origin, std::int64_t first, std::span<std::int16_t> samples);

  Memory ram{0, Memory::address_space};
  Keyboard keyboard;
};

} // namespace typein::c64
