#include "basic/dialects/atari/os/turbo_drawing.hpp"

#include "basic/dialects/atari/os/costs.hpp"
#include "basic/dialects/atari/os/screen.hpp"

namespace typein::atari {
namespace {

// Screen memory, which PAINT and TEXT reach without the OS, its cursor or a channel.
class Canvas {
public:
  explicit Canvas(Os &os)
      : mode(os.screen().mode()), ink(low_byte(screen_code_of(os.board.ram[at::drawing_colour]) & mode.mask())),
        screen_(os.screen()), ram_(os.board.ram), start_(ram_.word(at::screen_start)) {}

  [[nodiscard]] bool contains(int x, int y) const { return x >= 0 && x < mode.columns && y >= 0 && y < mode.rows; }
  [[nodiscard]] Byte pixel(int x, int y) const { return mode.pixel_in(ram_[address_of(x, y)], x); }
  void set_pixel(int x, int y, Byte value) const {
    screen_.store(address_of(x, y), mode.with_pixel(ram_[address_of(x, y)], x, value));
  }
  void charge(int cycles) const { screen_.charge(cycles); }

  const ScreenMode &mode;
  const Byte ink;

private:
  [[nodiscard]] int address_of(int x, int y) const { return start_ + mode.offset_of(x, y); }

  Screen &screen_;
  const Memory &ram_;
  int start_;
};

// Fills a row at a time, depth first and downwards first, as Turbo does: the order decides whether memory runs out.
class Flood {
public:
  Flood(const Canvas &canvas, int most_spans) : canvas_(canvas), most_spans_(most_spans) {}

  void from(int x, int y) {
    probe(x, y);
    while (!spans_.empty()) {
      Span &span = spans_.back();
      const int row = span.row + span.direction;
      if (span.next <= span.right && canvas_.contains(0, row)) {
        const std::size_t index = spans_.size() - 1;
        const int next = probe(span.next, row);
        spans_[index].next = next;
      } else if (span.direction > 0) {
        span.direction = -1;
        span.next = span.left;
      } else {
        spans_.pop_back();
      }
    }
  }

private:
  struct Span {
    int row, left, right;
    int next;      // The column to try next, in the row below or above.
    int direction; // Which of them.
  };

  // Colour 0 wipes out whatever is set; any other covers only what is not.
  [[nodiscard]] bool spreads_to(int x, int y) const {
    return canvas_.contains(x, y) && (canvas_.pixel(x, y) == 0) != (canvas_.ink == 0);
  }

  // Fills the row around a point, if it can. Gives the next column that is worth trying.
  int probe(int x, int y) {
    canvas_.charge(os_cost::paint_probe);
    if (size_of(spans_) >= most_spans_) fail(Error::Memory);
    if (!spreads_to(x, y)) return x + 1;
    int left = x;
    int right = x;
    while (spreads_to(left - 1, y)) --left;
    while (spreads_to(right + 1, y)) ++right;
    for (int each = left; each <= right; ++each) canvas_.set_pixel(each, y, canvas_.ink);
    canvas_.charge(os_cost::paint_span + os_cost::paint_pixel * (right - left + 1));
    spans_.push_back({y, left, right, left, 1});
    return right + 2;
  }

  const Canvas &canvas_;
  int most_spans_;
  std::vector<Span> spans_;
};

// Through the channel, whose errors Turbo ignores.
void plot_on_circle(Os &os, int x, int y) {
  if (y != low_byte(y)) return;
  Screen &screen = os.screen();
  screen.row() = low_byte(y);
  screen.set_column(x);
  screen.charge(os_cost::circle_point);
  if (!os.is_open(Os::picture_channel)) return;
  const Byte colour = os.board.ram[at::drawing_colour];
  if (!screen.is_cursor_in_range() && colour != clear_screen) { // Only to save throwing error 141.
    os.board.ram.set(at::last_character, colour);
    screen.home();
    return screen.charge(os_cost::circle_point_missed);
  }
  try {
    os.put(Os::picture_channel, colour);
  } catch (const Failed &) {
    screen.charge(os_cost::circle_point_missed);
  }
}

} // namespace

// Walks a quarter from the side to the bottom. Its running error has only 24 bits, which bends the largest circles.
void draw_circle(Os &os, int x, int y, int x_radius, int y_radius) {
  constexpr unsigned sign_bit = 1U << 23U;
  if (x_radius > 255 || y_radius > 255) fail(Error::Value);
  Screen &screen = os.screen();
  screen.charge(os_cost::circle_start);
  const int width = std::max(x_radius, 1);
  unsigned error = 0;
  for (int across = width, down = 0;;) {
    screen.charge(os_cost::circle_step);
    for (const int dx : {across, -across})
      for (const int dy : {1, -1}) plot_on_circle(os, x + dx, y + dy * low_byte(down));
    if (!(error & sign_bit))
      error -= static_cast<unsigned>(++down * width * width);
    else if (across > 0)
      error += static_cast<unsigned>(--across * y_radius * y_radius);
    else
      break;
  }
  screen.row() = 0;
  screen.set_column(0);
}

void paint(Os &os, int x, int y) {
  constexpr int span_size = 3;
  constexpr int spare = 8;
  const Canvas canvas(os);
  canvas.charge(os_cost::fast_start);
  const Memory &ram = os.board.ram;
  const int room = ram.word(at::free_top) - ram.word(at::basic_top) - spare;
  if (canvas.contains(x, y)) Flood(canvas, room / span_size).from(x, y);
}

void draw_text(Os &os, int x, int y, ByteView text) {
  constexpr int glyph_size = 8;
  const Canvas canvas(os);
  const Memory &ram = os.board.ram;
  for (const Byte character : text) {
    canvas.charge(os_cost::fast_start);
    if (!canvas.contains(x, y)) return;
    const int glyph = (ram[at::font_page] << 8) + (screen_code_of(character) & ~inverse_bit) * glyph_size;
    for (int row = 0; row < glyph_size; ++row) {
      const int bits = ram[glyph + row] ^ (character & inverse_bit ? 0xFF : 0);
      for (int column = 0; column < glyph_size && canvas.contains(x + column, y + row); ++column) {
        canvas.charge(os_cost::text_pixel);
        canvas.set_pixel(x + column, y + row, bits << column & 0x80 ? canvas.ink : 0);
      }
    }
    x += glyph_size;
  }
}

} // namespace typein::atari
