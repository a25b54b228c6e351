#pragma once

#include <string>
#include <vector>

#include "core/disk.hpp"
#include "core/screen.hpp"

namespace typein::basic {

// A printer, as a text file in the disk folder.
class Printer {
public:
  Printer(Disk &disk, std::vector<std::string> &notices, int width) : disk_(disk), notices_(notices), width_(width) {}

  [[nodiscard]] int column() const { return column_; }
  void move_to(int column) { column_ = column; }
  void put(char32_t character);
  void new_line();
  // The top rows of the screen.
  void copy(const TextGrid &screen, std::size_t row_count);
  // Prints any part of a line and writes the file.
  void finish();
  // Writes whole lines, so that a user finds them there while the program waits.
  void write();

private:
  Disk &disk_;
  std::vector<std::string> &notices_;
  int width_;
  std::u32string line_;
  int column_ = 0;
  std::string unwritten_;
  bool announced_ = false;
  bool failed_ = false;
};

} // namespace typein::basic
