#include "hardware/atari/keyboard.hpp"

#include <string_view>

#include "core/contains.hpp"
#include "hardware/atari/atascii.hpp"

namespace typein::atari {
namespace {

using namespace std::string_view_literals;

// What each key gives alone, with SHIFT and with CONTROL.
constexpr char32_t nothing = U'¤';
constexpr auto legends =
    U"lj;¤¤k+*o¤pu\x9Bi-=v¤c¤¤bxz4¤36\x1B"
    U"521, .n¤m/¤r¤ey\x7Ftwq9¤07\x7E"
    U"8<>fhd¤¤gsa"
    U"LJ:¤¤K\\^O¤PU\x9BI_|V¤C¤¤BXZ$¤#&\x1B%\"![ ]N¤M?¤R¤EY\x9FTWQ(¤)'\x9C@\x7D\x9D"
    U"FHD¤¤GSA"
    U"\x0C\x0A\x7B¤¤\x0B\x1E\x1F\x0F¤\x10\x15\x9B\x09\x1C\x1D\x16¤\x03¤¤\x02\x18\x1A¤¤¤¤\x1B¤\xFD¤"
    U"\x00 \x60\x0E¤\x0D¤¤\x12¤\x05\x19\x9E\x14\x17\x11¤¤¤¤\xFE¤\x7D\xFF\x06\x08\x04¤¤\x07\x13\x01"sv;
static_assert(legends.size() == shift_bit + control_bit);

constexpr Byte escape_key = 28;

std::optional<Byte> code_giving(Byte atascii) {
  const std::size_t code = legends.find(atascii);
  return code == std::u32string_view::npos || atascii == nothing ? std::nullopt : std::optional{low_byte(code)};
}

// A host has to hold Shift for these, or for the symbol, so it is no part of the code.
std::optional<Byte> code_without_shift(Key key) {
  switch (key) {
  case Key::CapsLock: return caps_key;
  case Key::Clear: return code_giving(125);
  case Key::F4: return help_key;
  case Key::F5: return escape_key;
  case Key::F6: return inverse_key;
  default: break;
  }
  const auto atascii = is_symbol(key) ? atascii_for(static_cast<char32_t>(key)) : std::nullopt;
  return atascii ? code_giving(*atascii) : std::nullopt;
}

std::optional<Byte> code_before_shift(Key key) {
  switch (key) {
  case Key::Return: return return_key;
  case Key::Up: return code_giving(28);
  case Key::Down: return code_giving(29);
  case Key::Left: return code_giving(30);
  case Key::Right: return code_giving(31);
  case Key::Backspace: return code_giving(126);
  case Key::Edit: return code_giving(127);
  case Key::Insert: return code_giving(255);
  default: return key >= Key::Space && key <= key_for(U'z') ? code_giving(static_cast<Byte>(key)) : std::nullopt;
  }
}

} // namespace

std::optional<Byte> atascii_on_key(Byte code) {
  if (code >= legends.size() || legends[code] == nothing) return std::nullopt;
  return low_byte(legends[code]);
}

void Keyboard::set(Key key, KeyState state) {
  if (key >= Key::Paddle) {
    const bool is_second = key >= Key::SecondPaddle;
    const int position = keys_between(is_second ? Key::SecondPaddle : Key::Paddle, key);
    if (state == KeyState::Down) paddles_[is_second ? 1 : 0] = low_byte(position);
    return;
  }
  std::erase(held_, key);
  if (state == KeyState::Up) return;
  held_.push_back(key);
  if (key == Key::JoySwap) swapped_ = !swapped_;
  if (const auto code = code_of(key)) {
    last_key_ = key;
    last_code_ = *code;
  }
}

std::optional<Byte> Keyboard::code_of(Key key) const {
  const bool control = is_held(Key::Control) || is_held(Key::Symbol);
  const auto with_control = [&](int code) { return low_byte(control ? (code & ~shift_bit) | control_bit : code); };
  if (const auto code = code_without_shift(key)) return with_control(*code);
  const auto code = code_before_shift(key);
  if (!code) return std::nullopt;
  return with_control(is_held(Key::Shift) && *code < shift_bit ? *code | shift_bit : *code);
}

bool Keyboard::is_held(Key key) const { return contains(held_, key); }

Byte Keyboard::open_switches(Key first, int count) const {
  int open = 0;
  for (int index = 0; index < count; ++index) open |= is_held(key_after(first, index)) ? 0 : 1 << index;
  return low_byte(open);
}

} // namespace typein::atari
