#include "basic/dialects/atari/os/keyboard_device.hpp"

#include "basic/dialects/atari/os/device_locations.hpp"

namespace typein::atari {
namespace {

// Where the XL has its table, which listings read to decode 764 without waiting.
constexpr int key_table_start = 0xFB51;
constexpr int key_table_size = shift_bit | control_bit;
constexpr Byte three_key = 26;

// Entries of the table that are not characters.
enum Action : Byte { Nothing = 0x80, Inverse, Caps, ShiftLock, ControlLock, EndOfFile, LastAction = 0x91 };

Byte table_entry(Byte code) {
  if (code % shift_bit == inverse_key) return Inverse;
  if (code % shift_bit == caps_key) return low_byte(Caps + code / shift_bit);
  if (code == (three_key | control_bit)) return EndOfFile;
  return atascii_on_key(code).value_or(Nothing);
}

} // namespace

KeyboardDevice::KeyboardDevice(Board &board, Interrupts &interrupts, basic::Timeline &timeline, bool ignores_output)
    : board_(board), ram_(board.ram), interrupts_(interrupts), timeline_(timeline), ignores_output_(ignores_output) {}

void KeyboardDevice::reset() {
  for (int code = 0; code < key_table_size; ++code) ram_.set(key_table_start + code, table_entry(low_byte(code)));
  ram_.set_word(at::key_table, key_table_start);
  ram_.set(at::shift_lock, shift_bit);
  for (const int address : {at::inverse_keys, at::no_click}) ram_.set(address, 0);
}

basic::Task KeyboardDevice::get(Channel channel, Byte &byte) {
  if (!(channel[Channel::Aux1] & access::append)) return read_key(byte);
  byte = end_of_line;
  return {};
}

void KeyboardDevice::put(Channel channel, Byte byte) {
  if (!ignores_output_) Device::put(channel, byte);
}

basic::Task KeyboardDevice::read_key(Byte &byte) {
  std::optional<Byte> character;
  while (!character) {
    co_await interrupts_.wait_for_key();
    if (interrupts_.take_break()) fail(Error::Break);
    character = take_key();
  }
  byte = *character;
  ram_.set(at::last_character, byte);
}

bool KeyboardDevice::has_character() {
  const Byte entry = look_up(interrupts_.peek(at::key));
  return entry < Nothing || entry > LastAction;
}

Byte KeyboardDevice::look_up(int code) const {
  return code < key_table_size ? ram_[ram_.word(at::key_table) + code] : Byte{Nothing};
}

std::optional<Byte> KeyboardDevice::take_key() {
  const Byte code = interrupts_.peek(at::key);
  interrupts_.poke(at::key, no_key);
  ram_.set(at::key_read, code);
  if (!ram_[at::no_click]) click();

  Byte &lock = ram_.location(at::shift_lock);
  Byte entry = look_up(code);
  if (code < shift_bit && entry >= 'a' && entry <= 'z') entry = look_up(code | lock);
  if (entry < Nothing || entry > LastAction) return is_control(entry) ? entry : entry ^ ram_[at::inverse_keys];

  if (entry == EndOfFile) fail(Error::EndOfFile);
  if (entry == Inverse) ram_.location(at::inverse_keys) ^= inverse_bit;
  if (entry == Caps) lock = lock ? 0 : shift_bit;
  if (entry == ShiftLock) lock = shift_bit;
  if (entry == ControlLock) lock = control_bit;
  return std::nullopt;
}

// The OS counts scan lines for this, so the display does not slow it.
void KeyboardDevice::click(int count) {
  constexpr int swings = 8;
  constexpr Cycles period = Cycles{16} * line_length;
  board_.buzz(swings * count, period);
  timeline_.skip_to(timeline_.now() + period * swings * count);
}

} // namespace typein::atari
