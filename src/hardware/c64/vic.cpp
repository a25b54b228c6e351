#include "hardware/c64/vic.hpp"

#include <bit>
#include <utility>

namespace typein::c64 {
namespace {

using Registers = VicRegisters;

constexpr Byte raster_flag = 1;
constexpr Byte background_collision_flag = 2;
constexpr Byte sprite_collision_flag = 4;

// Each fetch stops the processor three cycles early, unless another has just done so.
constexpr int warning_cycles = 3;
constexpr int bad_line_cycles = screen_columns + warning_cycles;
constexpr int sprite_line_cycles = 2 + warning_cycles;

constexpr int y_range = 256; // Only eight bits are compared, so a sprite near the top begins again near the bottom.

int lines_between(int from, int to) { return to >= from ? to - from : to - from + frame_lines; }

void for_each_sprite(unsigned sprites, auto action) {
  for (; sprites != 0; sprites &= sprites - 1) action(std::countr_zero(sprites));
}

struct SpritePixels {
  int bit = 0;
  int left = 0;
  PixelMask mask = 0;
};

bool overlap(const SpritePixels &one, const SpritePixels &other) {
  const auto reaches = [](const SpritePixels &first, const SpritePixels &second) {
    const int distance = (second.left - first.left + Graphics::line_width) % Graphics::line_width;
    return distance < Graphics::widest_sprite && (first.mask << distance & second.mask) != 0;
  };
  return reaches(one, other) || reaches(other, one);
}

} // namespace

Vic::Vic(const VideoMemory &memory, Cycles now) : memory_(&memory), line_(line_at(now)) {
  registers_[Registers::vertical_control] = 0x9B;
  registers_[Registers::raster] = 0x37;
  registers_[Registers::horizontal_control] = 0x08;
  registers_[Registers::memory_pointers] = 0x14;
  registers_[Registers::interrupt_flags] = raster_flag;
  int index = Registers::border_colour;
  for (const int colour : {14, 6, 1, 2, 3, 4, 0, 1, 2, 3, 4, 5, 6, 7, 12}) registers_[index++] = low_byte(colour);
  update_stretch();
}

Byte Vic::read(Cycles now, int index) {
  catch_up(now);
  const Byte value = registers_[index];
  switch (index) {
  case Registers::vertical_control: return low_byte((value & 0x7F) | (line_ % frame_lines >> 1 & 0x80));
  case Registers::raster: return low_byte(line_ % frame_lines);
  case Registers::horizontal_control: return value | 0xC0;
  case Registers::memory_pointers: return value | 0x01;
  case Registers::interrupt_flags: return value | ((value & registers_[Registers::interrupt_mask]) != 0 ? 0xF0 : 0x70);
  case Registers::interrupt_mask: return value | 0xF0;
  case Registers::sprite_collisions:
  case Registers::background_collisions: return std::exchange(registers_[index], 0);
  default: break;
  }
  if (index >= Registers::first_unused) return 0xFF;
  return index >= Registers::border_colour ? value | 0xF0 : value;
}

void Vic::write(Cycles now, int index, Byte value) {
  catch_up(now);
  switch (index) {
  case Registers::light_pen_x:
  case Registers::light_pen_y:
  case Registers::sprite_collisions:
  case Registers::background_collisions: return;
  case Registers::interrupt_flags: registers_[index] &= low_byte(~value); return;
  default: break;
  }
  // The sprites' Y, the display's switch, and which sprites are on and tall are the odd registers up to here.
  if (std::exchange(registers_[index], value) != value && index % 2 == 1 && index <= Registers::sprites_tall)
    update_stretch();
}

void Vic::set_phase(Cycles now, Cycles phase) {
  catch_up(now);
  phase_ = phase;
  line_ = line_at(now);
}

void Vic::catch_up(Cycles now) {
  std::int64_t count = line_at(now) - line_;
  if (count <= 0) return;
  const auto first = static_cast<int>((line_ + 1) % frame_lines);
  line_ += count;
  const int interrupt_line = registers_.interrupt_line();
  if (interrupt_line < frame_lines && lines_between(first, interrupt_line) < count)
    registers_[Registers::interrupt_flags] |= raster_flag;
  if (!has_sprites()) return;
  // Nothing has changed meanwhile, so once the sprites in progress have ended, every frame is like the last.
  constexpr int settled = 2 * frame_lines;
  if (count > settled) count = settled + count % frame_lines;
  scan_lines(first, static_cast<int>(count));
}

void Vic::scan_lines(int line, int count) {
  while (count > 0) {
    const int skipped = sprites_begun_ == 0 ? lines_to_next_sprite(line) : 0;
    if (skipped >= count) return;
    line = (line + skipped) % frame_lines;
    step_sprites(line);
    find_collisions(line);
    line = (line + 1) % frame_lines;
    count -= skipped + 1;
  }
}

int Vic::lines_to_next_sprite(int line) const {
  int least = frame_lines;
  for_each_sprite(registers_[Registers::sprites_on], [&](int sprite) {
    for (int y = registers_.sprite_y(sprite); y < frame_lines; y += y_range)
      least = std::min(least, lines_between(line, (y + 1) % frame_lines));
  });
  return least;
}

void Vic::step_sprites(int line) {
  for_each_sprite(sprites_begun_, [&](int sprite) {
    int &drawn = half_rows_drawn_[static_cast<std::size_t>(sprite)];
    drawn += registers_.bit(Registers::sprites_tall, sprite) ? 1 : 2;
    if (drawn >= 2 * Graphics::sprite_rows) sprites_begun_ &= ~(1U << sprite);
  });
  const int y = lines_between(1, line) % y_range;
  for_each_sprite(registers_[Registers::sprites_on] & ~sprites_begun_, [&](int sprite) {
    if (registers_.sprite_y(sprite) != y) return;
    sprites_begun_ |= 1U << sprite;
    half_rows_drawn_[static_cast<std::size_t>(sprite)] = 0;
  });
}

void Vic::find_collisions(int line) {
  const Graphics graphics(registers_, *memory_);
  std::array<SpritePixels, sprite_count> found;
  std::size_t found_count = 0;
  for_each_sprite(sprites_begun_, [&](int sprite) {
    const Strip strip = graphics.sprite_strip(sprite, half_rows_drawn_[static_cast<std::size_t>(sprite)] / 2);
    const SpritePixels pixels{1 << sprite, graphics.sprite_left(sprite), strip.high | strip.low};
    if (pixels.mask == 0) return;
    if (!registers_.bit(Registers::background_collisions, sprite) &&
        (pixels.mask & graphics.foreground(line, pixels.left, 64 - std::countr_zero(pixels.mask))) != 0)
      record_collision(Registers::background_collisions, pixels.bit);
    for (const SpritePixels &other : std::span(found).first(found_count))
      if (overlap(pixels, other)) record_collision(Registers::sprite_collisions, pixels.bit | other.bit);
    found[found_count++] = pixels;
  });
}

void Vic::record_collision(int index, int sprites) {
  if (registers_[index] == 0)
    registers_[Registers::interrupt_flags] |=
        index == Registers::sprite_collisions ? sprite_collision_flag : background_collision_flag;
  registers_[index] |= low_byte(sprites);
}

void Vic::update_stretch() {
  const auto bottom = [&](int sprite) {
    return registers_.sprite_y(sprite) +
           Graphics::sprite_rows * (registers_.bit(Registers::sprites_tall, sprite) ? 2 : 1);
  };
  int stolen = registers_.is_display_on() ? screen_rows * bad_line_cycles : 0;
  for_each_sprite(registers_[Registers::sprites_on], [&](int sprite) {
    const int top = registers_.sprite_y(sprite);
    int cycles = (bottom(sprite) - top) * sprite_line_cycles;
    if (sprite > 0 && registers_.bit(Registers::sprites_on, sprite - 1)) {
      const int shared = std::min(bottom(sprite), bottom(sprite - 1)) - std::max(top, registers_.sprite_y(sprite - 1));
      cycles -= std::max(shared, 0) * warning_cycles;
    }
    stolen += top + y_range < frame_lines ? 2 * cycles : cycles;
  });
  stretch_ = (Clock::unstretched * frame_cycles + frame_cycles / 2) / (frame_cycles - stolen);
}

} // namespace typein::c64
