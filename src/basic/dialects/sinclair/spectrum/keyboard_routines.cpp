// The routines of the Spectrum's ROM that serve its interrupt and read its keys.

#include <bit>

#include "basic/dialects/sinclair/spectrum/routines.hpp"

namespace typein::sinclair::rom {
namespace {

using z80::pair;
namespace flag = z80::flag;

void interrupt(Spectrum &zx, Cpu &z) {
  zx.interrupt.serve();
  z.iff1 = z.iff2 = true;
}

void latch_keys(Spectrum &zx, Cpu & /*z*/) { zx.interrupt.scan_keys(); }

// The ROM numbers the keys its own way, from 39 for CAPS SHIFT.
constexpr int no_key = 0xFF;
constexpr int key_number(int key) { return 39 - key / 5 - key % 5 * 8; }
constexpr SinclairKeyboard::Matrix key_bit(int number) {
  return number > 39 ? 0 : SinclairKeyboard::bit((39 - number) % 8 * 5 + (39 - number) / 8);
}

// E is the key and D its shift, with zero set unless there are too many.
void scan_keys(Spectrum &zx, Cpu &z) {
  const SinclairKeyboard::Matrix held = zx.read_keys().matrix();
  z.de = pair(no_key, no_key);
  z.bc = 0xFEFE; // The last port read, which callers pass on as the mode.
  for (int key = 0; key < SinclairKeyboard::key_count; ++key)
    if (held & SinclairKeyboard::bit(key)) z.de = pair(low_byte(z.de), key_number(key));
  const auto is_shift = [](int number) {
    return number == no_key || number == key_number(0) || number == key_number(spectrum::symbol_shift_key);
  };
  if (!is_shift(high_byte(z.de))) z.de = pair(low_byte(z.de), high_byte(z.de));
  z.set_flag(flag::zero, std::popcount(held) <= 2 && is_shift(high_byte(z.de)));
}

// From those to the main code in A and the shift in B, with carry set if there is a key.
void test_key(Spectrum & /*zx*/, Cpu &z) {
  const auto code = spectrum::main_code(key_bit(high_byte(z.de)) | key_bit(low_byte(z.de)));
  z.bc = pair(high_byte(z.de), z.bc);
  z.de = z.a = low_byte(z.de);
  z.set_flag(flag::carry, code.has_value());
  if (code) z.a = *code;
}

// From the main code in E to the character. C and D choose the cursor's mode, and only L and C are here.
void decode_key(Spectrum &zx, Cpu &z) {
  constexpr int letters_bit = 0x0800;
  if (low_byte(z.bc - 1) < 0x80 || (is_letter(low_byte(z.de)) && (z.de & letters_bit) == 0)) basic::lack_routine(z.pc);
  z.a = low_byte(z.de);
  for (int key = 0; key < SinclairKeyboard::key_count; ++key)
    if (spectrum::main_code(SinclairKeyboard::bit(key)) == low_byte(z.de))
      z.a = spectrum::key_code(SinclairKeyboard::bit(key) | key_bit(high_byte(z.bc)), zx.caps_lock()).value_or(z.a);
}

void take_key(Spectrum &zx, Cpu &z) {
  zx.note_keys_read();
  const bool pressed = zx.interrupt.has_new_key();
  z.set_flag(flag::carry, pressed);
  z.set_flag(flag::zero, !pressed);
  if (pressed) z.a = zx.memory[zx.at.last_k];
  zx.interrupt.forget_key();
}

Task wait_for_key(Spectrum &zx, Cpu &z) {
  if (zx.output.channel() != 'K') stop(Report::InvalidDevice);
  if (!zx.interrupt.has_new_key()) co_await zx.wait_for_key();
  take_key(zx, z);
}

Task pause(Spectrum &zx, Cpu &z) { return zx.pause(z.bc); }
void test_break(Spectrum &zx, Cpu &z) { z.set_flag(flag::carry, !zx.read_keys().break_held()); }

constexpr std::array table{
    call_at<interrupt, 850>(0x0038),    // MASK-INT
    call_at<scan_keys, 480>(0x028E),    // KEY-SCAN
    call_at<latch_keys, 700>(0x02BF),   // KEYBOARD
    call_at<test_key, 70>(0x031E),      // K-TEST
    call_at<decode_key, 90>(0x0333),    // K-DECODE
    call_at<take_key, 70>(0x10A8),      // KEY-INPUT
    call_at<wait_for_key, 200>(0x15D4), // WAIT-KEY
    call_at<pause, 1>(0x1F3D),          // PAUSE-1
    call_at<test_break, 23>(0x1F54),    // BREAK-KEY
};

} // namespace

std::span<const Routine> spectrum_keyboard_routines() { return table; }

} // namespace typein::sinclair::rom
