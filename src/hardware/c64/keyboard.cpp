#include "hardware/c64/keyboard.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string_view>

#include "hardware/c64/petscii.hpp"

namespace typein::c64 {
namespace {

using Matrix = std::uint64_t;
using Layer = std::array<Byte, Scan::no_key>; // What each key types, a column of the matrix to a line.

constexpr Matrix bit(int key) { return Matrix{1} << key; }

constexpr Matrix shift_key = bit(15);
constexpr Matrix control_key = bit(58);
constexpr Matrix commodore_key = bit(61);
constexpr int last_column = 7;
constexpr Byte none = 255;

constexpr Layer plain{
    20,  13,  29,   136, 133,  134,  135, 17,   //
    '3', 'W', 'A',  '4', 'Z',  'S',  'E', none, //
    '5', 'R', 'D',  '6', 'C',  'F',  'T', 'X',  //
    '7', 'Y', 'G',  '8', 'B',  'H',  'U', 'V',  //
    '9', 'I', 'J',  '0', 'M',  'K',  'O', 'N',  //
    '+', 'P', 'L',  '-', '.',  ':',  '@', ',',  //
    92,  '*', ';',  19,  none, '=',  94,  '/',  //
    '1', 95,  none, '2', ' ',  none, 'Q', 3,
};
constexpr Layer with_shift{
    148,  141, 157,  140, 137,  138,  139, 145,  //
    '#',  215, 193,  '$', 218,  211,  197, none, //
    '%',  210, 196,  '&', 195,  198,  212, 216,  //
    '\'', 217, 199,  '(', 194,  200,  213, 214,  //
    ')',  201, 202,  '0', 205,  203,  207, 206,  //
    219,  208, 204,  221, '>',  '[',  186, '<',  //
    169,  192, ']',  147, none, '=',  222, '?',  //
    '!',  95,  none, '"', 160,  none, 209, 131,
};
constexpr Layer with_commodore{
    148, 141, 157,  140, 137,  138,  139, 145,  //
    150, 179, 176,  151, 173,  174,  177, none, //
    152, 178, 172,  153, 188,  187,  163, 189,  //
    154, 183, 165,  155, 191,  180,  184, 190,  //
    ')', 162, 181,  '0', 167,  161,  185, 170,  //
    166, 175, 182,  220, '>',  '[',  164, '<',  //
    168, 223, ']',  147, none, '=',  222, '?',  //
    129, 95,  none, 149, 160,  none, 171, 131,
};
constexpr Layer with_control{
    none, none, none, none, none, none, none, none, //
    28,   23,   1,    159,  26,   19,   5,    none, //
    156,  18,   4,    30,   3,    6,    20,   24,   //
    31,   25,   7,    158,  2,    8,    21,   22,   //
    18,   9,    10,   146,  13,   11,   15,   14,   //
    none, 16,   12,   none, none, 27,   0,    none, //
    28,   none, 29,   none, none, 31,   30,   none, //
    144,  6,    none, 5,    none, none, 17,   none,
};

constexpr auto help = std::to_array<KeyHelp>({
    {"Esc", "RUN/STOP"},
    {"Shift", "Graphics, or capitals"},
    {"Alt", "The Commodore key"},
    {"Ctrl", "CTRL. So is Tab, for the next key"},
    {"Shift+Tab", "The other character set"},
    {"Home, End", "HOME, CLR"},
    {"Insert", "INST"},
    {"\\ ^ _ ~", "Pound, up arrow, left arrow, pi"},
    {"Shift+F1", "f1, and so on to f8"},
    {"Shift+F9", "Joystick to port 1, or back to 2"},
});

bool is_function_key(Key key) { return key >= Key::F1 && key <= Key::F8; }

// The host may have needed Shift to give these keys, so they say for themselves whether it is down.
bool overrides_shift(Key key) { return is_symbol(key) || is_function_key(key) || key == Key::Clear; }

std::optional<Byte> petscii_on(char32_t character) {
  // ASCII has other signs where PETSCII has £, ↑ and ←.
  if (character == U'\\' || character == U'^' || character == U'_') return low_byte(character);
  if (character == U'~' || character == U'π') return 222;
  const auto code = petscii_of(character, CharacterSet::UpperCase);
  return code ? code : petscii_of(character, CharacterSet::LowerCase);
}

std::optional<Byte> petscii_on(Key key) {
  if (is_function_key(key)) {
    const int index = keys_between(Key::F1, key);
    return low_byte(133 + index / 2 + index % 2 * 4);
  }
  switch (key) {
  case Key::Return: return 13;
  case Key::Break: return 3;
  case Key::Backspace: return 20;
  case Key::Insert: return 148;
  case Key::Home: return 19;
  case Key::Clear: return 147;
  case Key::Left: return 157;
  case Key::Right: return 29;
  case Key::Up: return 145;
  case Key::Down: return 17;
  default: return petscii_on(static_cast<char32_t>(key));
  }
}

Matrix chord(Key key) {
  if (key == Key::Shift) return shift_key;
  if (key == Key::Symbol) return commodore_key;
  if (key == Key::Control) return control_key;
  if (key == Key::CapsLock) return shift_key | commodore_key;
  const auto code = petscii_on(key);
  if (!code) return 0;
  for (const auto &[layer, shift] :
       {std::pair{&plain, Matrix{0}}, {&with_shift, shift_key}, {&with_commodore, commodore_key}})
    if (const auto *found = std::ranges::find(*layer, *code); found != layer->end())
      return bit(static_cast<int>(found - layer->begin())) | shift;
  return 0;
}

Scan scan_of(Matrix matrix) {
  const auto flag = [&](Matrix key, Byte value) { return (matrix & key) != 0 ? value : 0; };
  const Matrix keys = matrix & ~(shift_key | commodore_key | control_key);
  return {.key = keys == 0 ? Scan::no_key : low_byte(std::bit_width(keys) - 1),
          .shifts = low_byte(flag(shift_key, Scan::shift) | flag(commodore_key, Scan::commodore) |
                             flag(control_key, Scan::control))};
}

Matrix combined(std::span<const Key> keys, bool with_control_key) {
  const bool ignores_shift = std::ranges::any_of(keys, overrides_shift);
  Matrix matrix = with_control_key ? control_key : 0;
  for (const Key key : keys)
    if (key != Key::Shift || !ignores_shift) matrix |= chord(key);
  return matrix;
}

// The five keys from `up` are in the order of a port's bits.
Byte switches(std::span<const Key> held, Key up) {
  int bits = 0;
  for (const Key key : held)
    if (const int index = keys_between(up, key); index >= 0 && index < 5) bits |= 1 << index;
  return low_byte(bits);
}

} // namespace

std::optional<Byte> petscii_for(Scan scan) {
  if (scan.key >= Scan::no_key) return std::nullopt;
  // SHIFT with the Commodore key changes the character set, and types nothing.
  const std::array<const Layer *, 4> layers{&plain, &with_shift, &with_commodore, nullptr};
  const Layer *layer = scan.shifts >= Scan::control ? &with_control : layers[scan.shifts];
  if (!layer || (*layer)[scan.key] == none) return std::nullopt;
  return (*layer)[scan.key];
}

std::span<const KeyHelp> key_help() { return help; }

void Keyboard::set(Key key, KeyState state) {
  const bool was_held = std::erase(held_, key) > 0;
  if (state == KeyState::Down) held_.push_back(key);
  const bool is_press = state == KeyState::Down && !was_held;
  if (is_press && key == Key::JoySwap) swapped_ = !swapped_;
  if (is_press && key == Key::Edit) control_latched_ = !control_latched_;
  if (state == KeyState::Up && key != Key::Edit) control_latched_ = false;

  matrix_ = combined(held_, control_latched_);
  port_2_ = switches(held_, swapped_ ? Key::SecondJoyUp : Key::JoyUp);
  port_1_ = switches(held_, swapped_ ? Key::JoyUp : Key::SecondJoyUp);
}

// Port 1 shares the rows, so its joystick passes for keys of the column that is scanned last. The arrows that
// are steering it must not add their Shift.
Scan Keyboard::scan() const {
  const Matrix keys = swapped_ && port_1_ != 0 ? matrix_ & ~(chord(Key::Up) | chord(Key::Left)) : matrix_;
  return scan_of(keys | Matrix{port_1_} << 8 * last_column);
}

Byte Keyboard::stop_column() const { return low_byte(~(matrix_ >> 8 * last_column | port_1_)); }

std::optional<Byte> Keyboard::typed(Key key) const {
  std::vector keys{key};
  std::ranges::copy_if(held_, std::back_inserter(keys), is_shift);
  return petscii_for(scan_of(combined(keys, control_latched_)));
}

Keyboard::Lines Keyboard::lines(Lines driven) const {
  // On the real machine a joystick pulls through the keys too. Here the arrows are both, and would move both ports.
  Lines levels{low_byte(driven.columns & ~port_2_), low_byte(driven.rows & ~port_1_)};
  for (int column = 0; column <= last_column && matrix_ != 0; ++column) {
    const Byte keys = low_byte(matrix_ >> 8 * column);
    if ((driven.columns >> column & 1) == 0) levels.rows &= low_byte(~keys);
    if ((keys & ~driven.rows) != 0) levels.columns &= low_byte(~(1 << column));
  }
  return levels;
}

} // namespace typein::c64
