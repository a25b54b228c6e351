#pragma once

#include <string>

namespace typein::sinclair {

class Basic;

// Keeps a program that is being typed at the prompt in a file of its own, written after every line, so that
// closing the window or a crash loses nothing. It never writes over an older one.
class Journal {
public:
  explicit Journal(Basic &basic) : basic_(basic) {}

  void line_entered();
  // Variables typed as direct commands belong to the program too.
  void variables_changed();
  // The program has been replaced: what is typed next goes into a new file.
  void close();

private:
  void write();

  Basic &basic_;
  std::string name_; // Without its extension; empty until there is a file.
  int programs_loaded_ = 0;
  bool failed_ = false;
};

} // namespace typein::sinclair
