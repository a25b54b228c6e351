#pragma once

#include <string>

namespace typein::basic {

class System;

// Keeps a program that is being typed at the prompt in a file of its own, written after every line, so that
// closing the window or a crash loses nothing. It never writes over an older one.
class Journal {
public:
  explicit Journal(System &system) : system_(system) {}

  void line_entered() { write(); }
  // Variables typed as direct commands belong to the program too.
  void variables_changed();
  // The program has been replaced, by NEW or LOAD: what is typed next goes into a new file.
  void close();

private:
  void write();

  System &system_;
  std::string name_; // Without its extension; empty until there is a file.
  bool failed_ = false;
};

} // namespace typein::basic
