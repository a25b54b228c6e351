#include "hardware/sinclair_keyboard.hpp"

#include <algorithm>
#include <bit>

#include "core/contains.hpp"

namespace typein {
namespace {

constexpr int keys_in_half_row = 5;

} // namespace

void SinclairKeyboard::set(Key key, KeyState state) {
  if (key == Key::Control) key = Key::Symbol;
  std::erase(held_, key);
  if (state == KeyState::Down) held_.push_back(key);
  matrix_ = combined(held_);
}

bool SinclairKeyboard::is_held(Key key) const { return contains(held_, key); }

SinclairKeyboard::Matrix SinclairKeyboard::alone(Key key) const {
  if (chord(key) == 0) return 0;
  std::vector keys{key};
  for (const Key shift : {Key::Shift, Key::Symbol})
    if (is_held(shift)) keys.push_back(shift);
  return combined(keys);
}

Byte SinclairKeyboard::columns(Byte selection) const {
  Matrix found = 0;
  for (int row = 0; row < key_count / keys_in_half_row; ++row)
    if ((selection >> row & 1) == 0) found |= matrix_ >> row * keys_in_half_row;
  return low_byte(found & (bit(keys_in_half_row) - 1));
}

std::optional<int> SinclairKeyboard::single_key(Matrix matrix, Matrix shifts) {
  if (!std::has_single_bit(matrix & ~shifts)) return std::nullopt;
  return std::countr_zero(matrix & ~shifts);
}

SinclairKeyboard::Matrix SinclairKeyboard::chord(Key key) const {
  const Matrix shift = bit(shift_key);
  switch (key) {
  case Key::Shift: return shift;
  case Key::Symbol: return bit(layout_.symbol_key);
  case Key::Break: return bit(space_key) | (layout_.break_needs_shift ? shift : 0);
  case Key::Edit: return shift | chord(key_for(U'1'));
  case Key::CapsLock: return layout_.symbol_key == shift_key ? 0 : shift | chord(key_for(U'2'));
  case Key::Backspace: return shift | chord(key_for(U'0'));
  // The arrows are printed on 5 to 8, and games read those keys without the shift.
  case Key::Left: return chord(key_for(U'5'));
  case Key::Down: return chord(key_for(U'6'));
  case Key::Up: return chord(key_for(U'7'));
  case Key::Right: return chord(key_for(U'8'));
  default: break;
  }
  const auto character = static_cast<char32_t>(key);
  if (character == 0) return 0;
  if (const auto at = layout_.plain.find(character); at != std::u32string_view::npos) return bit(static_cast<int>(at));
  if (const auto at = layout_.symbols.find(character); at != std::u32string_view::npos)
    return bit(static_cast<int>(at)) | bit(layout_.symbol_key);
  return 0;
}

SinclairKeyboard::Matrix SinclairKeyboard::combined(std::span<const Key> keys) const {
  const bool typing_symbol = std::ranges::any_of(keys, is_symbol);
  Matrix matrix = 0;
  for (const Key key : keys)
    if (key != Key::Shift || !typing_symbol) matrix |= chord(key);
  return matrix;
}

} // namespace typein
