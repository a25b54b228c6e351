#include "hardware/zx81/hardware.hpp"

#include "hardware/raster.hpp"
#include "hardware/zx81/charset.hpp"

namespace typein::zx81 {
namespace {

using namespace std::string_view_literals;
using Keyboard = SinclairKeyboard;

constexpr Keyboard::Layout layout{
    .plain = U"\0zxcvasdfgqwert1234509876poiuy\nlkjh .mnb"sv,
    .symbols = U"\0:;?/\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\")($\0\0=+-\0£,><*"sv,
};

// With SHIFT: punctuation, keywords, and the editing keys from 112 up.
constexpr std::array<Byte, Keyboard::key_count> shifted_codes{
    0,   14,  25,  15,  24,  227, 225, 228, 229, 226, 192, 217, 224, 219, 221, 117, 218, 222, 223, 114,
    119, 116, 115, 112, 113, 11,  17,  16,  13,  220, 121, 20,  21,  22,  216, 12,  26,  18,  19,  23};

Glyph shape_of(Byte code) {
  constexpr Byte dots = 0xAA;
  constexpr Byte gaps = 0x55;
  switch (code) {
  case 8: return {dots, gaps, dots, gaps, dots, gaps, dots, gaps};
  case 9: return {0, 0, 0, 0, dots, gaps, dots, gaps};
  case 10: return {dots, gaps, dots, gaps, 0, 0, 0, 0};
  default:
    return code < 8 ? block_glyph((code & 1) != 0, (code & 2) != 0, (code & 4) != 0, false)
                    : glyph_of(character_of(code));
  }
}

} // namespace

Memory make_memory() {
  Memory memory{ram_start, ram_end};
  for (Byte code = 0; code < 64; ++code) memory.load_rom(font_address + code * cell_size, shape_of(code));
  memory.load_rom(ram_start / 2, memory.view(0, ram_start / 2)); // The 8K ROM shows twice.
  return memory;
}

const Keyboard::Layout &keyboard_layout() { return layout; }

std::optional<Byte> key_code(Keyboard::Matrix matrix) {
  const Keyboard::Matrix shift = Keyboard::bit(Keyboard::shift_key);
  const auto key = Keyboard::single_key(matrix, shift);
  if (!key) return std::nullopt;
  const auto index = static_cast<std::size_t>(*key);
  if (matrix & shift) return shifted_codes[index];
  return layout.plain[index] == U'\n' ? newline : code_of(layout.plain[index]);
}

int key_scan(Keyboard::Matrix matrix) {
  int held = (matrix & Keyboard::bit(Keyboard::shift_key)) != 0 ? 0x100 : 0;
  for (int key = 1; key < Keyboard::key_count; ++key)
    if (matrix & Keyboard::bit(key)) held |= 1 << key / 5 | 0x200 << key % 5;
  return held ^ 0xFFFF;
}

} // namespace typein::zx81
