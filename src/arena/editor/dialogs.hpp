#pragma once

#include "arena/editor/workshop.hpp"
#include "arena/view/pane.hpp"

namespace typein::arena {

// Whichever list or question is open over the editor, if any.
void draw_dialog(const Pane &screen, const Workshop &workshop);

} // namespace typein::arena
