#pragma once

#include <optional>

#include "hardware/memory.hpp"

namespace typein::commodore {

// How many bytes come before the zero that ends a line, or the first colon outside quotes.
[[nodiscard]] int statement_length(ByteView text);

// The lines in memory: a link to the next, a number, the text and a zero. A link below 256 ends them.
class Program {
public:
  static constexpr int header_size = 4;

  struct Found {
    int address = 0; // Of the first line with this number or a higher one, or of the end.
    bool exact = false;
    int lines_passed = 0;
  };

  explicit Program(Memory &ram) : ram_(ram) {}

  [[nodiscard]] int start() const;
  [[nodiscard]] bool is_line(int address) const { return ram_[address + 1] != 0; }
  [[nodiscard]] int number_at(int line) const { return ram_.word(line + 2); }
  // By its link. Nothing if that leads backwards, since following it might never end.
  [[nodiscard]] std::optional<int> after(int line) const;
  [[nodiscard]] Found find(int number, int from) const;

  // The zero that ends the line.
  [[nodiscard]] int end_of_line(int address) const;
  [[nodiscard]] int end_of_statement(int address) const { return address + statement_length(ram_.view(address)); }

  // Replaces, adds or, with no text, deletes a line. The variables are lost.
  void store(int number, ByteView text);
  void erase();
  // Sets each link by where its line ends.
  void relink(int from);

private:
  Memory &ram_;
};

} // namespace typein::commodore
