#include "basic/dialects/commodore/kernal/interrupt.hpp"

#include "core/contains.hpp"

namespace typein::commodore {
namespace {

using c64::Scan;

constexpr int jiffies_in_a_day = 24 * 60 * 60 * 60 + 1; // The ROM lets the count reach a whole day.
constexpr int blink_ticks = 20;

// Listings POKE these vectors' low bytes to disable RUN/STOP.
constexpr Byte skips_the_clock = 52;
constexpr Byte usual_stop_test = 237;

} // namespace

void Interrupt::catch_up() {
  const Cycles ticks = board_.take_interrupts();
  if (ticks == 0) return;
  if (ram_[at::interrupt_vector] != skips_the_clock) count_jiffies(ticks);
  tend_keyboard(ticks);
}

void Interrupt::count_jiffies(Cycles ticks) {
  set_jiffies(jiffies() >= jiffies_in_a_day ? ticks - 1 : (jiffies() + ticks) % jiffies_in_a_day);
  ram_.set(at::stop_column, board_.keyboard.stop_column());
}

void Interrupt::tend_keyboard(Cycles ticks) {
  if (ram_[at::cursor_off] == 0) blink(ticks);
  const Scan scan = board_.keyboard.scan();
  for (Cycles left = scan.key == Scan::no_key ? 1 : ticks; left > 0; --left) scan_keys();
}

void Interrupt::set_key(Key key, KeyState state, bool editing) {
  board_.keyboard.set(key, state);
  std::erase(typed_and_held_, key);
  if (state == KeyState::Up || !editing) return;
  if (key == Key::CapsLock) scan_keys(); // It types nothing, and may be up again before the next interrupt.
  if (const auto petscii = board_.keyboard.typed(key)) {
    typed_ahead_.push_back(*petscii);
    typed_and_held_.push_back(key);
  }
}

Byte Interrupt::take_key() {
  catch_up();
  if (!has_key()) return 0;
  Byte &count = ram_.location(at::key_count);
  const Byte key = count != 0 ? ram_[at::key_buffer] : typed_ahead_.front();
  if (count != 0)
    ram_.move(at::key_buffer + 1, at::key_buffer, count--);
  else
    typed_ahead_.pop_front();
  return key;
}

bool Interrupt::keys_are_idle() const {
  const Scan scan = board_.keyboard.scan();
  return scan.key == Scan::no_key && scan.shifts == 0;
}

bool Interrupt::take_stop() {
  catch_up();
  if (ram_[at::stop_column] != 0x7F || ram_[at::stop_vector] != usual_stop_test) return false;
  ram_.set(at::key_count, 0);
  typed_ahead_.clear();
  return true;
}

void Interrupt::set_jiffies(Cycles count) {
  ram_.set_record(at::jiffies, std::array{low_byte(count >> 16), high_byte(count), low_byte(count)});
}

void Interrupt::blink(Cycles ticks) {
  const Cycles past_first = ticks - (ram_[at::blink_count] == 0 ? 256 : ram_[at::blink_count]);
  ram_.set(at::blink_count, static_cast<int>(past_first < 0 ? -past_first : blink_ticks - past_first % blink_ticks));
  if (past_first < 0) return;
  for (Cycles flips = 1 + past_first / blink_ticks % 2; flips > 0; --flips) screen_.blink();
}

void Interrupt::scan_keys() {
  const Scan scan = board_.keyboard.scan();
  ram_.set(at::key, scan.key);
  ram_.set(at::shifts, scan.shifts);
  const bool swaps_case = scan.shifts == (Scan::shift | Scan::commodore);
  if (swaps_case && scan.shifts == ram_[at::last_shifts]) return;
  if (swaps_case && ram_[at::case_lock] < 0x80) board_.write(at::video_pointers, board_.read(at::video_pointers) ^ 2U);

  const std::optional<Byte> petscii = petscii_for(scan);
  const bool is_new = scan.key != ram_[at::last_key];
  if (is_new) ram_.set(at::repeat_delay, 16);
  if (!is_new && petscii && !repeat_is_due(*petscii)) return;
  ram_.set(at::last_key, scan.key);
  ram_.set(at::last_shifts, scan.shifts);
  Byte &count = ram_.location(at::key_count);
  if (petscii && count < ram_[at::key_limit] && (!is_new || typed_and_held_.empty()))
    ram_.set(at::key_buffer + count++, *petscii);
}

// Unless told otherwise, only the space bar and the editing keys repeat.
bool Interrupt::repeat_is_due(Byte petscii) {
  constexpr std::array<Byte, 4> always{' ', 17, 20, 29};
  const Byte mode = ram_[at::repeat_mode];
  if (mode < 0x80 && (mode >= 0x40 || !contains(always, petscii & 0x7F))) return false;
  Byte &delay = ram_.location(at::repeat_delay);
  if (delay != 0 && --delay != 0) return false;
  Byte &count = ram_.location(at::repeat_count);
  if (--count != 0) return false;
  count = 4;
  return ram_[at::key_count] == 0;
}

} // namespace typein::commodore
