#pragma once

#include <bitset>

#include "arena/program.hpp"

namespace typein::arena {

// One value for each cell of a program.
template <typename Value> struct PerCell {
  std::array<Value, program_cells> values{};

  [[nodiscard]] constexpr Value &operator[](int cell) { return values[static_cast<std::size_t>(cell)]; }
  [[nodiscard]] constexpr const Value &operator[](int cell) const { return values[static_cast<std::size_t>(cell)]; }
};

class CellSet {
public:
  [[nodiscard]] bool has(int cell) const { return bits_[static_cast<std::size_t>(cell)]; }
  [[nodiscard]] int count() const { return static_cast<int>(bits_.count()); }
  void set(int cell, bool is_in = true) { bits_[static_cast<std::size_t>(cell)] = is_in; }
  bool operator==(const CellSet &) const = default;

private:
  std::bitset<program_cells> bits_;
};

} // namespace typein::arena
