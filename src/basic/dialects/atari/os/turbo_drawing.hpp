#pragma once

#include "basic/dialects/atari/os/os.hpp"

namespace typein::atari {

// Turbo-BASIC's own drawing, in the colour that COLOR left in location 200. What lies off the screen is left out.

// A radius above 255 is error 3.
void draw_circle(Os &os, int x, int y, int x_radius, int y_radius);
// Its list of spans lies in free memory, between the pointers at 144 and 741, and can run out: error 2.
void paint(Os &os, int x, int y);
void draw_text(Os &os, int x, int y, ByteView text);

} // namespace typein::atari
