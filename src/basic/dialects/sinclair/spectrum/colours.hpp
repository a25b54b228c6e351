#pragma once

#include "hardware/memory.hpp"

// The Spectrum keeps permanent colours, and temporary ones that last for a statement and are what it draws with.
namespace typein::sinclair::colours {

// The control codes that set them.
enum class Control : Byte { Ink = 16, Paper, Flash, Bright, Inverse, Over };

inline constexpr int over_bit = 0x01; // In P_FLAG.
inline constexpr int inverse_bit = 0x04;

void use_permanent(Memory &memory);
void use_border(Memory &memory);
// For PLOT and its kin, which change only a cell's ink unless told otherwise.
void use_ink_only(Memory &memory);
void make_permanent(Memory &memory);

// Stops with report K if the value is out of range.
void set(Memory &memory, Control control, int value);
// Colours the cell that holds this byte of the bitmap.
void apply(Memory &memory, int bitmap_byte);

} // namespace typein::sinclair::colours
