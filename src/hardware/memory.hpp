#pragma once

#include <algorithm>
#include <array>
#include <cstring>

#include "core/bytes.hpp"

namespace typein {

// An address space with ROM at the bottom, repeated to fill 64K. Programs POKE the pointers that BASIC follows,
// so every address and length is safe here: an address wraps, and a block is cut where memory ends.
class Memory {
public:
  static constexpr int address_space = 0x10000;

  // `size` is a power of two.
  Memory(int ram_start, int size);

  [[nodiscard]] int size() const { return mask_ + 1; }
  [[nodiscard]] int ram_start() const { return ram_start_; }
  [[nodiscard]] int decode(int address) const { return address & mask_; }
  [[nodiscard]] bool is_ram(int address) const { return decode(address) >= ram_start_; }

  [[nodiscard]] Byte operator[](int address) const { return *at(address); }
  [[nodiscard]] int word(int address) const { return word_at(record<2>(address), 0); }
  // A few bytes without a bounds check: they may lie in the slack past the end.
  template <std::size_t length> [[nodiscard]] std::span<const Byte, length> record(int address) const {
    static_assert(length <= slack);
    return std::span<const Byte, length>{at(address), length};
  }
  [[nodiscard]] ByteView view(int address, int length = address_space) const {
    return {at(address), fitting(address, length)};
  }
  [[nodiscard]] Bytes copy(int address, int length) const {
    return {at(address), at(address) + fitting(address, length)};
  }

  // A fixed location in RAM, to be used as a variable.
  [[nodiscard]] Byte &location(int address) { return *at(address); }
  void set(int address, int value) { set_record(address, std::array{low_byte(value)}); }
  void set_word(int address, int value) { set_record(address, std::array{low_byte(value), high_byte(value)}); }
  template <std::size_t length> void set_record(int address, const std::array<Byte, length> &bytes) {
    static_assert(length <= slack);
    if (is_ram(address)) std::memcpy(at(address), bytes.data(), length);
  }
  // Takes the bits of `mask` from `value` and leaves the rest.
  void set_bits(int address, int mask, int value) { set(address, ((*this)[address] & ~mask) | (value & mask)); }

  // The bytes may be a view of this memory, overlapping or not.
  void write(int address, ByteView bytes) {
    if (bytes.empty()) return;
    const int in_rom = std::clamp(ram_start_ - decode(address), 0, size_of(bytes));
    std::memmove(at(address + in_rom), bytes.data() + in_rom, fitting(address + in_rom, size_of(bytes) - in_rom));
  }
  void move(int from, int to, int length) { write(to, view(from, length)); }
  void fill(int address, int length, Byte value) {
    if (is_ram(address)) std::fill_n(at(address), fitting(address, length), value);
  }
  void load_rom(int address, ByteView bytes) { std::ranges::copy(bytes, at(address)); }

private:
  static constexpr std::size_t slack = 8;

  [[nodiscard]] const Byte *at(int address) const { return bytes_.data() + decode(address); }
  [[nodiscard]] Byte *at(int address) { return bytes_.data() + decode(address); }
  [[nodiscard]] std::size_t fitting(int address, int length) const {
    return static_cast<std::size_t>(std::clamp(length, 0, size() - decode(address)));
  }

  int ram_start_;
  int mask_;
  std::array<Byte, address_space + slack> bytes_{};
};

} // namespace typein
