// The routines of the Spectrum's ROM that print and draw.

#include "basic/dialects/sinclair/automatic_listing.hpp"
#include "basic/dialects/sinclair/spectrum/colours.hpp"
#include "basic/dialects/sinclair/spectrum/graphics.hpp"
#include "basic/dialects/sinclair/spectrum/routines.hpp"
#include "basic/dialects/sinclair/spectrum/statements.hpp"

namespace typein::sinclair::rom {
namespace {

using z80::pair;
using z80::word;

// Printing.

Task print_character(Spectrum &zx, Cpu &z) { return zx.print({z.a}); }
Task print_digit(Spectrum &zx, Cpu &z) { return zx.print({low_byte(z.a + '0')}); }

void fetch_position(Spectrum &zx, Cpu &z) {
  const Screen::Position at = zx.screen.position();
  z.bc = pair(at.line, spectrum::columns + 1 - at.column);
  z.de = z.a = low_byte(at.column);
  z.hl = word(zx.screen.cell_address());
}

Task print_directly(Spectrum &zx, Cpu &z) {
  Task printing = zx.output.print_directly({z.a});
  co_await printing;
  fetch_position(zx, z);
}

void open_channel(Spectrum &zx, Cpu &z) { zx.output.select(z80::displacement(z.a)); }
void copy(Spectrum &zx, Cpu & /*z*/) { zx.copy_screen(); }

void list_page(Spectrum &zx, Cpu & /*z*/) { list_automatically(zx); }
void finish_printing(Spectrum &zx, Cpu & /*z*/) { zx.printer.finish(); }

// Message A of the table at DE. Each ends with bit 7 set, and so does a byte before the first.
Task print_message(Spectrum &zx, Cpu &z) {
  if (z.de < spectrum::ram_start) basic::lack_routine(z.de);
  Bytes text;
  int ends = 0;
  for (const Byte code : zx.memory.view(z.de)) {
    if (ends > z.a) text.push_back(code & 0x7F);
    if (code >= 0x80 && ++ends > z.a + 1) break;
  }
  return zx.print(text);
}

// The screen. B counts lines from the bottom, and C columns from 33 down.

void clear_upper(Spectrum &zx, Cpu &z) {
  zx.output.select(Output::screen_stream);
  zx.screen.clear_upper();
  fetch_position(zx, z);
}

void clear_lower(Spectrum &zx, Cpu &z) {
  zx.output.clear_lower();
  fetch_position(zx, z);
}

void clear_screen(Spectrum &zx, Cpu &z) {
  zx.output.clear_screen();
  fetch_position(zx, z);
}

void move_to(Spectrum &zx, Cpu &z) {
  zx.screen.move_to({high_byte(z.bc), spectrum::columns + 1 - low_byte(z.bc)});
  fetch_position(zx, z);
}

void line_address(Spectrum & /*zx*/, Cpu &z) {
  z.hl = word(spectrum::cell_address(spectrum::rows - high_byte(z.bc), 0));
}

void blank_lines(Spectrum &zx, Cpu &z) {
  zx.screen.blank(high_byte(z.bc));
  z.bc = pair(high_byte(z.bc), spectrum::columns + 1);
}

void scroll_lines(Spectrum &zx, Cpu &z) {
  zx.screen.scroll(high_byte(z.bc));
  z.bc = pair(1, spectrum::columns + 1);
}

void scroll_all(Spectrum &zx, Cpu &z) {
  z.bc = pair(spectrum::rows - 1, 0);
  scroll_lines(zx, z);
}

void scroll_as_print_does(Spectrum &zx, Cpu &z) {
  zx.screen.scroll_upper();
  z.bc = pair(zx.memory[zx.at.df_sz] + 1, spectrum::columns + 1);
}

void use_permanent_colours(Spectrum &zx, Cpu & /*z*/) { zx.screen.select(zx.screen.window()); }
void make_colours_permanent(Spectrum &zx, Cpu & /*z*/) { colours::make_permanent(zx.memory); }

void colour_cell(Spectrum &zx, Cpu &z) {
  colours::apply(zx.memory, z.hl);
  z.hl = word(spectrum::attribute_address(z.hl));
  z.de = word(zx.memory.word(sysvar::attr_t));
  z.a = zx.memory[z.hl];
}

void border(Spectrum &zx, Cpu &z) { statements::set_border(zx, z.a); }
void unchecked_border(Spectrum &zx, Cpu &z) { statements::set_border(zx, z.a % 8); }

// Drawing, at C across and B up.

void pixel_address(Spectrum & /*zx*/, Cpu &z) {
  z.hl = word(graphics::pixel_address(low_byte(z.bc), high_byte(z.bc)));
  z.a = low_byte(z.bc % cell_size);
}

void point(Spectrum &zx, Cpu &z) {
  push(zx, graphics::point(zx, Number::small(low_byte(z.bc)), Number::small(high_byte(z.bc))));
}

void put_pixel(Spectrum &zx, Cpu &z) { graphics::put_pixel(zx, low_byte(z.bc), high_byte(z.bc)); }
void plot(Spectrum &zx, Cpu &z) { graphics::plot(zx, Number::small(low_byte(z.bc)), Number::small(high_byte(z.bc))); }

// E and D have the signs.
void line(Spectrum &zx, Cpu &z) {
  const auto directed = [](int length, Byte sign) { return sign < 0x80 ? length : -length; };
  graphics::line(zx, directed(low_byte(z.bc), low_byte(z.de)), directed(high_byte(z.bc), high_byte(z.de)));
}

constexpr std::array table{
    call_at<print_character, 1>(0x0010), // PRINT-A-1
    call_at<print_directly, 1>(0x09F4),  // PRINT-OUT
    call_at<fetch_position, 85>(0x0B03), // PO-FETCH
    call_at<colour_cell, 150>(0x0BDB),   // PO-ATTR
    call_at<print_message, 200>(0x0C0A), // PO-MSG
    call_at<scroll_as_print_does, 2000>(0x0CD0),
    call_at<scroll_as_print_does, 2000>(0x0CD2), // PO-SCR-3
    call_at<use_permanent_colours, 130>(0x0D4D), // TEMPS
    call_at<clear_screen, 4000>(0x0D6B),         // CLS
    call_at<clear_lower, 2000>(0x0D6E),          // CLS-LOWER
    call_at<clear_upper, 2500>(0x0DAF),          // CL-ALL
    call_at<move_to, 290>(0x0DD9),               // CL-SET
    call_at<scroll_all, 1>(0x0DFE),              // CL-SC-ALL
    call_at<scroll_lines, 1>(0x0DFF),
    call_at<scroll_lines, 1>(0x0E00),       // CL-SCROLL
    call_at<blank_lines, 1500>(0x0E44),     // CL-LINE
    call_at<line_address, 60>(0x0E9B),      // CL-ADDR
    call_at<copy, 20'000>(0x0EAC),          // COPY
    call_at<finish_printing, 2000>(0x0ECD), // COPY-BUFF
    call_at<print_digit, 1>(0x15EF),        // OUT-CODE
    call_at<print_character, 1>(0x15F2),    // PRINT-A-2
    call_at<open_channel, 520>(0x1601),     // CHAN-OPEN
    call_at<list_page, 500'000>(0x1795),    // AUTO-LIST
    call_at<make_colours_permanent, 80>(0x1CAD),
    call_at<border, 70>(0x2297),
    call_at<unchecked_border, 56>(0x229B),
    call_at<pixel_address, 110>(0x22AA), // PIXEL-ADD
    call_at<point, 900>(0x22CE),
    call_at<with_two<graphics::plot>, 2500>(0x22DC), // PLOT
    call_at<plot, 1>(0x22DF),
    call_at<put_pixel, 1>(0x22E5), // PLOT-SUB
    call_at<with_three<graphics::circle>, 2000>(0x232D),
    call_at<with_three<graphics::arc>, 2000>(0x2394),
    call_at<line, 80>(0x24BA),
};

} // namespace

std::span<const Routine> spectrum_screen_routines() { return table; }

} // namespace typein::sinclair::rom
