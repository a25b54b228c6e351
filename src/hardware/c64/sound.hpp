#pragma once

#include <deque>
#include <optional>
#include <span>

#include "hardware/c64/sid.hpp"

namespace typein::c64 {

// What the SID sounds like. It keeps the program's writes and plays them to a SID of its own when samples are asked
// for, so a run that nobody listens to makes none, and listening cannot change what the program reads.
class Sound {
public:
  // Hosts look back one second at most, and sampled speech writes half as often as this in that time.
  static constexpr std::size_t max_waiting_writes = 16'384;

  void write(Cycles now, int index, Byte value);
  // Sample 0 is at cycle `origin`. Calls go forward in time, and may leave gaps.
  void render(Cycles origin, std::int64_t first, std::span<std::int16_t> samples);

private:
  struct Write {
    Cycles time;
    int index;
    Byte value;
  };

  // Two integrators in a loop, as on the chip. This form (trapezoidal) is stable at any cutoff.
  struct Filter {
    void tune(int cutoff, int resonance);
    [[nodiscard]] double pass(double input, Byte mode);

    double gain = 0;
    double damping = 0;
    double band_state = 0;
    double low_state = 0;
  };

  void play_oldest();
  void play_until(Cycles moment);
  [[nodiscard]] double mix(Cycles from, Cycles to);

  std::deque<Write> waiting_;
  Sid sid_;
  Filter filter_;
  bool is_tuned_ = false;
  std::optional<Cycles> volume_changed_;
  double offset_ = 0; // The steady level that the output's capacitor takes away.
  std::int64_t next_sample_ = 0;
};

} // namespace typein::c64
