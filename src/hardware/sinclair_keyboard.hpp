#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/bytes.hpp"
#include "core/key.hpp"

namespace typein {

// The forty keys of a ZX81 or Spectrum, wired as eight half-rows of five. Key n is bit n % 5 of half-row n / 5.
class SinclairKeyboard {
public:
  using Matrix = std::uint64_t; // One bit a key.

  static constexpr int key_count = 40;
  static constexpr int shift_key = 0;
  static constexpr int space_key = 35;

  struct Layout {
    std::u32string_view plain;   // The character on each key; 0 where there is none.
    std::u32string_view symbols; // What each gives with the symbol key.
    int symbol_key = shift_key;
    bool break_needs_shift = false;
  };

  [[nodiscard]] static constexpr Matrix bit(int key) { return Matrix{1} << key; }

  explicit SinclairKeyboard(const Layout &layout) : layout_(layout) {}

  void set(Key key, KeyState state);

  [[nodiscard]] Matrix matrix() const { return matrix_; }
  [[nodiscard]] bool is_held(Key key) const;
  [[nodiscard]] bool break_held() const { return (matrix_ & chord(Key::Break)) == chord(Key::Break); }
  // What the matrix would be with just this key and the shifts now held; 0 if the machine lacks the key.
  [[nodiscard]] Matrix alone(Key key) const;
  // A set bit for each column with a key down, among the half-rows whose bit is 0 in `selection`.
  [[nodiscard]] Byte columns(Byte selection) const;
  // The key that is down apart from these shifts, unless there is none or several.
  [[nodiscard]] static std::optional<int> single_key(Matrix matrix, Matrix shifts);

private:
  [[nodiscard]] Matrix chord(Key key) const;
  [[nodiscard]] Matrix combined(std::span<const Key> keys) const;

  Layout layout_;
  std::vector<Key> held_;
  Matrix matrix_ = 0;
};

} // namespace typein
