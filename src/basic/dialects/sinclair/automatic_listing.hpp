#pragma once

#include "basic/dialects/sinclair/basic.hpp"

// The listing that the prompt shows while lines are being typed, and its current line.
namespace typein::sinclair {

// Lists a screenful that has the current line in it, keeping the same top line if it can.
void list_automatically(Basic &basic);
void move_current_line(Basic &basic, Key direction);
// Ready for editing.
[[nodiscard]] EditLine current_line(const Basic &basic);

} // namespace typein::sinclair
