#pragma once

#include "hardware/clock.hpp"
#include "hardware/spectrum/tape.hpp"

namespace typein::sinclair {

// The tape that LOAD reads on from.
class TapeDeck {
public:
  // The tape that a run starts from plays in no time.
  void insert(spectrum::Tape tape, std::size_t position, bool instant);
  [[nodiscard]] bool at_end() const { return position_ >= tape_.size(); }
  [[nodiscard]] bool is_instant() const { return instant_; }
  [[nodiscard]] spectrum::TapeBlock next() { return tape_[position_++]; }

private:
  spectrum::Tape tape_;
  std::size_t position_ = 0;
  bool instant_ = false;
};

[[nodiscard]] Cycles playing_time(const spectrum::TapeBlock &block);
[[nodiscard]] bool starts_itself(const spectrum::TapeHeader &program);
[[nodiscard]] bool is_data_for(const spectrum::TapeHeader &header, const spectrum::TapeBlock &block);
// The index of the first program's header. Throws BadFile unless it is whole and fits the capacity.
[[nodiscard]] std::size_t first_program(const spectrum::Tape &tape, int capacity);

} // namespace typein::sinclair
