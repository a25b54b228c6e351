#include "basic/dialects/sinclair/spectrum/colours.hpp"

#include <bit>

#include "basic/dialects/sinclair/report.hpp"
#include "basic/dialects/sinclair/spectrum/system_variables.hpp"
#include "hardware/spectrum/video.hpp"

namespace typein::sinclair::colours {
namespace {

using namespace spectrum;
using namespace sysvar;

constexpr int transparent = 8;
constexpr int contrast = 9;

// P_FLAG has each temporary bit just below its permanent one.
constexpr int temporary_bits = 0x55;
constexpr int contrast_ink_bit = 0x10;
constexpr int contrast_paper_bit = 0x40;

// White for the ink or paper if the other is dark, and otherwise black.
int contrasted(int attribute, int mask) {
  const int green_of_other = mask == ink_bits ? 0x20 : 0x04;
  return (attribute & green_of_other) == 0 ? attribute | mask : attribute & ~mask;
}

void set_field(Memory &memory, int mask, int value) {
  memory.set_bits(attr_t, mask, value << std::countr_zero(static_cast<unsigned>(mask)));
}

void set_colour(Memory &memory, int mask, int value) {
  if (value > contrast) stop(Report::InvalidColour);
  if (value < transparent) set_field(memory, mask, value);
  if (value == contrast) memory.set(attr_t, contrasted(memory[attr_t], mask));
  memory.set_bits(mask_t, mask, value >= transparent ? mask : 0);
  memory.set_bits(p_flag, mask == ink_bits ? contrast_ink_bit : contrast_paper_bit, value == contrast ? 0xFF : 0);
}

void set_effect(Memory &memory, int mask, int value) {
  if (value > 1 && value != transparent) stop(Report::InvalidColour);
  set_field(memory, mask, value);
  memory.set_bits(mask_t, mask, value == transparent ? mask : 0);
}

void set_mode(Memory &memory, int bit, int value) {
  if (value > 1) stop(Report::InvalidColour);
  memory.set_bits(p_flag, bit, value * bit);
}

} // namespace

void use_permanent(Memory &memory) {
  memory.set_word(attr_t, memory.word(attr_p));
  memory.set_bits(p_flag, temporary_bits, memory[p_flag] >> 1);
}

void use_border(Memory &memory) {
  memory.set_word(attr_t, memory[bordcr]);
  memory.set_bits(p_flag, temporary_bits, 0);
}

void use_ink_only(Memory &memory) {
  use_permanent(memory);
  memory.set_bits(mask_t, ~ink_bits, 0xFF);
  memory.set_bits(p_flag, contrast_paper_bit, 0);
}

void make_permanent(Memory &memory) {
  memory.set_word(attr_p, memory.word(attr_t));
  memory.set_bits(p_flag, temporary_bits << 1, memory[p_flag] << 1);
}

void set(Memory &memory, Control control, int value) {
  switch (control) {
  case Control::Ink: return set_colour(memory, ink_bits, value);
  case Control::Paper: return set_colour(memory, paper_bits, value);
  case Control::Flash: return set_effect(memory, flash_bit, value);
  case Control::Bright: return set_effect(memory, bright_bit, value);
  case Control::Inverse: return set_mode(memory, inverse_bit, value);
  case Control::Over: return set_mode(memory, over_bit, value);
  }
}

void apply(Memory &memory, int bitmap_byte) {
  const int address = attribute_address(bitmap_byte);
  int attribute = (memory[address] & memory[mask_t]) | (memory[attr_t] & ~memory[mask_t]);
  if (memory[p_flag] & contrast_paper_bit) attribute = contrasted(attribute, paper_bits);
  if (memory[p_flag] & contrast_ink_bit) attribute = contrasted(attribute, ink_bits);
  memory.set(address, attribute);
}

} // namespace typein::sinclair::colours
