#include "hardware/atari/objects.hpp"

namespace typein::atari {
namespace {

// Outside these clocks the beam is off, and nothing collides.
constexpr int first_clock = 34;
constexpr int end_clock = 222;
constexpr int widest_object = 32;

// In GRACTL.
constexpr int takes_missiles = 1;
constexpr int takes_players = 2;
// In DMACTL. Fetching players fetches missiles too.
constexpr int fetches_missiles = 0x0C;
constexpr int fetches_players = 0x08;
constexpr int single_lines = 0x10;

bool is_within_reach(int position) { return position > first_clock - widest_object && position < end_clock; }

// A player's byte, or the byte that a missile shares with the other three.
Byte shape_of(const VideoRegisters &registers, const Memory &ram, int object, int scan_line) {
  const bool is_missile = object >= Objects::first_missile;
  if (!registers.has(chip::shape_fetching, is_missile ? takes_missiles : takes_players) ||
      !registers.has(chip::dma_control, is_missile ? fetches_missiles : fetches_players))
    return registers[is_missile ? chip::missile_shapes : chip::player_shapes + object];
  // A delayed object takes a new byte only on odd lines.
  if (registers.has(chip::vertical_delay, 1 << (object ^ Objects::first_missile))) scan_line = (scan_line - 1) | 1;
  const int strip = is_missile ? 3 : 4 + object;
  const int base = registers[chip::player_page] << 8;
  if (registers.has(chip::dma_control, single_lines)) return ram[(base & 0xF800) + strip * 256 + scan_line];
  return ram[(base & 0xFC00) + strip * 128 + scan_line / 2];
}

} // namespace

Objects::Objects(const VideoRegisters &registers, const Memory &ram, int scan_line) {
  for (int object = 0; object < 2 * first_missile; ++object) {
    const int position = registers[chip::player_positions + object];
    const int shape = is_within_reach(position) ? shape_of(registers, ram, object, scan_line) : 0;
    if (shape == 0) continue;
    if (const int shift = 2 * (object - first_missile); shift >= 0)
      add(object, position, registers[chip::missile_sizes] >> shift, (shape >> shift & 3) << 6);
    else
      add(object, position, registers[chip::player_sizes + object], shape);
  }
}

void Objects::add(int object, int position, int size, int shape) {
  const int clocks_per_bit = (size & 1) == 0 ? 1 : (size & 3) + 1;
  for (int clock = position; low_byte(shape) != 0; shape <<= 1)
    for (const int end = clock + clocks_per_bit; clock < end; ++clock) {
      if ((shape & 0x80) == 0 || clock < first_clock || clock >= end_clock) continue;
      if (empty()) present.fill(0);
      present[static_cast<std::size_t>(clock)] |= low_byte(1 << object);
      left = std::min(left, clock);
      right = std::max(right, clock + 1);
    }
}

bool may_show_objects(const VideoRegisters &registers) {
  for (int object = 0; object < 2 * Objects::first_missile; ++object) {
    const bool has_shape = registers.has(chip::shape_fetching, takes_missiles | takes_players) ||
                           registers[chip::player_shapes + std::min(object, Objects::first_missile)] != 0;
    if (has_shape && is_within_reach(registers[chip::player_positions + object])) return true;
  }
  return false;
}

} // namespace typein::atari
