#pragma once

#include <deque>

#include "basic/dialects/atari/os/locations.hpp"
#include "basic/system/system.hpp"
#include "hardware/atari/board.hpp"

namespace typein::atari {

// Where the OS's own vectors lead.
inline constexpr int plain_return = 0xC0CE;
inline constexpr int pull_and_return = 0xC0CD;
inline constexpr int usual_blank = 0xC0E2;
inline constexpr int end_of_blank = 0xC28A;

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
  void restore_vectors();
  // While this is set a vertical blank does nothing, unless the processor takes it and asks for the OS's part.
  void leave_blanks_to_processor(bool served);
  void serve_blank(bool whole);

  // As the processor sees memory.
  [[nodiscard]] Byte peek(int address) {
    return address >= os_variables_end && address < chip::start ? ram_[address] : peek_with_care(ram_.decode(address));
  }
  void poke(int address, Byte value) {
    const bool is_plain = address >= os_variables_end && address < board_.ram_end() && !is_in_display_list(address, 1);
    if (is_plain && !board_.has_objects()) return ram_.set(address, value);
    poke_with_care(ram_.decode(address), value);
  }
  // The same as peek(), for a host: it changes nothing that a program could tell.
  [[nodiscard]] Byte inspect(int address);
  // Call before changing a block straight in `ram`, which the display may be showing.
  void before_writing(int address, int length) {
    if (address < os_variables_end || board_.has_objects() || is_in_display_list(address, length)) prepare_for_change();
  }
  // Call after changing the display list, 559 or 560 straight in `ram`: they decide how fast the processor runs.
  void after_writing(int address, int length) {
    if (address < os_variables_end || is_in_display_list(address, length)) update_pace();
  }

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

private:
  static constexpr int os_variables_end = 768;

  [[nodiscard]] Cycles now() const { return system_.timeline.clock().chip_time(); }
  [[nodiscard]] bool is_in_display_list(int address, int length) const {
    return address < list_end_ && address + length > list_start_;
  }
  [[nodiscard]] bool is_break_pending() const { return ram_[at::break_flag] == 0; }
  [[nodiscard]] bool has_blanks() const;
  [[nodiscard]] bool has_whole_blanks() const { return has_blanks() && ram_[at::critical] == 0; }

  [[nodiscard]] Byte peek_with_care(int address);
  void poke_with_care(int address, Byte value);
  void prepare_for_change();
  void update_pace();

  // The part of catch_up() that gives the same however often it is done, and so may be done for a host.
  void count_blanks();
  void count(Cycles blanks, bool whole);
  void count_down(int timer, Cycles blanks);
  void repeat_key(Cycles blanks);
  void read_controllers();
  void set_frames(Cycles count);
  // What the chips will hold after the next vertical blank.
  [[nodiscard]] VideoRegisters with_shadows() const;
  void take_key(Byte code);

  Board &board_;
  Memory &ram_;
  basic::System &system_;
  Cycles counted_frame_ = 0;
  Cycles shadowed_frame_ = 0;
  int list_start_ = 0;
  int list_end_ = 0;
  bool is_served_ = false;
  bool is_waiting_ = false;
  // The machine has no buffer, but people now type, and paste, far faster than its editor reads.
  std::deque<Byte> typed_ahead_;
};

} // namespace typein::atari
