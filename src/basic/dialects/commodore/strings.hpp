#pragma once

#include "basic/engine/value.hpp"
#include "hardware/clock.hpp"
#include "hardware/memory.hpp"

namespace typein::commodore {

using Text = basic::String;

// A string in an expression: the address of its descriptor, which is a length and a pointer. The garbage collector
// may move the characters at any time, and updates the descriptors when it does.
struct Descriptor {
  static constexpr basic::Type type = basic::Type::String;
  static constexpr int size = 3;
  static constexpr std::int64_t empty = -1; // For a variable that does not exist.

  std::int64_t address = empty;
};

// The string heap, which grows down from the top of memory to meet the arrays, and the three temporary descriptors.
class Strings {
public:
  static constexpr int max_length = 255;

  Strings(Memory &ram, Cycles &work) : ram_(ram), work_(work) {}

  void clear();
  void drop_temporaries();

  [[nodiscard]] Text read(Descriptor string) const;
  // Reads a string for the last time. A temporary's descriptor is freed, and so is its text if that came last.
  Text take(Descriptor string);
  [[nodiscard]] ByteView take_bytes(Descriptor string);

  [[nodiscard]] Text allocate(int length);
  [[nodiscard]] Descriptor temporary(Text text);
  [[nodiscard]] Descriptor store(ByteView bytes);
  // Text in the program stays where it is; text in the input buffer is copied.
  [[nodiscard]] Descriptor literal(Text text);
  void assign(int target, Descriptor value);

  // Makes sure that variables and arrays may grow up to this address.
  void require_room(int end);
  // Returns how many bytes are then free.
  int collect_garbage();

private:
  [[nodiscard]] bool pop_temporary(Descriptor string);
  [[nodiscard]] std::vector<int> all_descriptors() const;
  void write(int descriptor, Text text);

  Memory &ram_;
  Cycles &work_;
};

} // namespace typein::commodore
