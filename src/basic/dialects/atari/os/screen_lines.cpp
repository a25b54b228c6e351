#include <cstdlib>

#include "basic/dialects/atari/os/costs.hpp"
#include "basic/dialects/atari/os/screen.hpp"

namespace typein::atari {
namespace {

// One coordinate of a line being drawn.
class Axis {
public:
  Axis(int from, int to) : distance_(std::abs(to - from)), direction_(to < from ? -1 : 1) {}

  [[nodiscard]] int distance() const { return distance_; }
  void start_at(int count) { count_ = count; }
  // How far it moves in one of `length` steps.
  [[nodiscard]] int step(int length) {
    count_ += distance_;
    if (count_ < length) return 0;
    count_ -= length;
    return direction_;
  }

private:
  int distance_;
  int direction_;
  int count_ = 0;
};

} // namespace

// From the last point plotted, which is left out, to the cursor.
void Screen::draw_line(bool fill) {
  charge(os_cost::line_start);
  Axis down(ram_[at::plotted_row], row());
  Axis across(ram_.word(at::plotted_column), column());
  const int length = std::max(down.distance(), across.distance());
  (across.distance() == length ? down : across).start_at(low_byte(length / 2));

  row() = ram_[at::plotted_row];
  set_column(ram_.word(at::plotted_column));
  const Byte colour = ram_[at::last_character];
  for (int count = 0; count < length; ++count) {
    charge(os_cost::line_step);
    row() = low_byte(row() + down.step(length));
    set_column(column() + across.step(length));
    check_cursor();
    plot(colour);
    if (fill) fill_rightwards();
  }
}

// Up to a pixel that is set, going round the row. With nothing to stop it the original goes round until BREAK.
void Screen::fill_rightwards() {
  const Byte first_row = row();
  const int first = column();
  for (int count = mode().columns; count > 0; --count) {
    charge(os_cost::fill_step);
    advance_without_room();
    row() = first_row;
    check_cursor();
    if (cell() != 0) break;
    plot(ram_[at::fill_colour]);
  }
  set_column(first);
}

} // namespace typein::atari
