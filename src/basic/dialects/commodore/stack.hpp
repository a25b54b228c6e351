#pragma once

#include <array>

#include "basic/dialects/commodore/errors.hpp"
#include "basic/dialects/commodore/name.hpp"
#include "basic/dialects/commodore/place.hpp"
#include "basic/number/microsoft/calculator.hpp"

namespace typein::commodore {

// What BASIC keeps on the processor's 256-byte stack: FOR loops, GOSUBs and, while a statement runs, its operands.
// The frames are held here, and the bytes that they would take are counted.
class Stack {
public:
  static constexpr basic::Slot no_counter = 1; // A temporary, so that no NEXT can name it.

  struct Frame {
    Place place{};
    bool is_loop = false;
    Name name{};
    basic::Slot counter = no_counter;
    microsoft::Number limit{};
    microsoft::Number step{};
  };

  // While this much is free, no ordinary statement can run out, so code is compiled without checks.
  static constexpr int ample = 86;

  // Bytes left before OUT OF MEMORY.
  [[nodiscard]] int room() const { return room_; }
  void require(int bytes) const {
    if (bytes > room_) fail(Error::OutOfMemory);
  }
  // For a function that is being evaluated.
  void reserve(int bytes) { room_ -= bytes; }

  [[nodiscard]] std::span<Frame> frames() { return std::span{frames_}.subspan(1, count_); }
  [[nodiscard]] const Frame &top() const { return frames_[count_]; }

  void push(const Frame &frame) {
    require(frame.is_loop ? 18 : 8);
    frames_[++count_] = frame;
    room_ -= size_of(frame);
  }
  void pop() { room_ += size_of(frames_[count_--]); }
  void clear() { *this = {}; }

  // Drops the loops inside the one with this counter, or inside none if it is 0, and gives that loop. Null, with
  // nothing dropped, if there is no such loop since the last GOSUB.
  [[nodiscard]] const Frame *unwind_to_loop(basic::Slot counter) {
    if (top().counter == counter) [[likely]]
      return &top();
    for (std::size_t count = count_; frames_[count].is_loop; --count) {
      if (frames_[count].counter != counter && counter != 0) continue;
      while (count_ > count) pop();
      return &top();
    }
    return nullptr;
  }
  // Drops the last GOSUB and the loops inside it.
  [[nodiscard]] Place pop_return() {
    while (top().is_loop) [[unlikely]] pop();
    if (count_ == 0) fail(Error::ReturnWithoutGosub);
    const Place place = top().place;
    pop();
    return place;
  }

private:
  static constexpr int empty_room = 186;
  static constexpr int gosub_size = 7;

  static int size_of(const Frame &frame) { return frame.is_loop ? 18 : gosub_size; }

  std::array<Frame, empty_room / gosub_size + 2> frames_; // The first is below the stack, and ends every search.
  std::size_t count_ = 0;
  int room_ = empty_room;
};

} // namespace typein::commodore
