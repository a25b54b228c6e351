#include "hardware/spectrum/hardware.hpp"

#include "core/characters.hpp"
#include "core/screen.hpp"
#include "hardware/font.hpp"
#include "hardware/spectrum/charset.hpp"

namespace typein::spectrum {
namespace {

using namespace std::string_view_literals;
using Keyboard = SinclairKeyboard;

constexpr Keyboard::Layout layout{
    .plain = U"\0zxcvasdfgqwert1234509876poiuy\nlkjh \0mnb"sv,
    .symbols = U"\0:£?/\0\0\0\0\0\0\0\0<>!@#$%_)('&\";\0\0\0\0=+-^\0\0.,*"sv,
    .symbol_key = symbol_shift_key,
    .break_needs_shift = true,
};

constexpr Keyboard::Matrix caps_shift = Keyboard::bit(Keyboard::shift_key);
constexpr Keyboard::Matrix symbol_shift = Keyboard::bit(symbol_shift_key);
constexpr Byte both_shifts = 14;

// SYMBOL SHIFT with A to Z, keywords among them; and CAPS SHIFT with 0 to 9, the editing keys.
constexpr std::array<Byte, 26> symbol_letters{226, '*', '?', 205, 200, 204, 203, '^', 172, '-', '+', '=', '.',
                                              ',', ';', '"', 199, '<', 195, '>', 197, '/', 201, '`', 198, ':'};
constexpr std::array<Byte, 10> symbol_digits{'_', '!', '@', '#', '$', '%', '&', '\'', '(', ')'};
constexpr std::array<Byte, 10> caps_digits{12, 7, 6, 4, 5, 8, 10, 11, 9, 15};

} // namespace

Memory make_memory() {
  Memory memory{ram_start, Memory::address_space};
  for (Byte code = ' '; code < first_block; ++code)
    memory.load_rom(font_address + (code - ' ') * cell_size, glyph_of(code == '^' ? U'↑' : character_of(code)));
  return memory;
}

const Keyboard::Layout &keyboard_layout() { return layout; }

std::optional<Byte> main_code(Keyboard::Matrix matrix) {
  if (matrix == (caps_shift | symbol_shift)) return both_shifts;
  const auto key = Keyboard::single_key(matrix, (matrix & caps_shift) != 0 ? caps_shift : symbol_shift);
  if (!key) return std::nullopt;
  const char32_t character = layout.plain[static_cast<std::size_t>(*key)];
  if (character == U'\n') return newline;
  return low_byte(capital_of(character));
}

std::optional<Byte> key_code(Keyboard::Matrix matrix, bool caps_lock) {
  const auto code = main_code(matrix);
  if (!code || *code < '0') return code;
  const bool caps = (matrix & caps_shift) != 0;
  const bool symbol = (matrix & symbol_shift) != 0;
  if (*code <= '9') {
    const auto digit = static_cast<std::size_t>(*code - '0');
    if (symbol) return symbol_digits[digit];
    return caps ? caps_digits[digit] : *code;
  }
  if (symbol) return symbol_letters[static_cast<std::size_t>(*code - 'A')];
  return caps || caps_lock ? *code : low_byte(small_of(*code));
}

Byte kempston_bits(const Keyboard &keyboard) {
  int bits = 0;
  for (const Key key : {Key::JoyFire, Key::JoyUp, Key::JoyDown, Key::JoyLeft, Key::JoyRight})
    bits = bits << 1 | (keyboard.is_held(key) || keyboard.is_held(on_second_joystick(key)) ? 1 : 0);
  return low_byte(bits);
}

} // namespace typein::spectrum
