#pragma once

#include <deque>

#include "basic/dialects/atari/os/locations.hpp"
#include "basic/system/system.hpp"
#include "hardware/atari/board.hpp"

namespace typein::atari {

// The OS's vertical blank and keyboard interrupts, worked out only when someone looks, and so the way into memory.
class Interrupts {
public:
  Interrupts(Board &board, basic::System &system);

  // Everything in locations.hpp as after switching on, but for the display list's address.
  void reset();
  // Sets 18 to 20 and POKEY's noise from a seed; 0 gives the same every run.
  void start_timers(std::uint64_t seed);
  // Call before reading or writing an OS location straight in `ram`.
  void catch_up();

  // As the processor sees memory.
  [[nodiscard]] Byte peek(int address);
  void poke(int address, Byte value);
  // The same as peek(), for a host: it changes nothing that a program could tell.
  [[nodiscard]] Byte inspect(int address);
  // Call before changing a block straight in `ram`, which the display may be showing.
  void before_writing(int address, int length);

  void set_key(Key key, KeyState state);
  // True once for each press of BREAK.
  [[nodiscard]] bool take_break();
  // Until 764 holds a key or BREAK is pending.
  basic::Task wait_for_key();
  [[nodiscard]] bool is_editing() const;
  // Until so many vertical blanks have begun or BREAK is pending.
  basic::Task wait_frames(int count);

  [[nodiscard]] Picture picture();
  [[nodiscard]] TextGrid text();
  void render_sound(Cycles origin, std::int64_t first, std::span<std::int16_t> samples);
};

[[nodiscard]] std::span<const KeyHelp> key_help();

} // namespace typein::atari
