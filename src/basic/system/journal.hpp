#pragma once

#include <string>

#include "basic/engine/timeline.hpp"

namespace typein::basic {

class System;

// Keeps a program that is being typed at the prompt in a file of its own, written after every line, so that
// closing the window or a crash loses nothing. It never writes over an older one.
class Journal {
public:
  explicit Journal(System &system) : system_(system) {}

  // Pasted lines come far faster than a disk can keep them, so a file that has only just been written is left to
  // rest. The prompt must call catch_up() before any command.
  void line_entered();
  void write_if_due();
  void catch_up();
  // Variables typed as direct commands belong to the program too.
  void variables_changed();
  // The program has been replaced, by NEW or LOAD: what is typed next goes into a new file.
  void close();

private:
  void write();

  System &system_;
  std::string name_; // Without its extension; empty until there is a file.
  bool failed_ = false;
  Cycles due_ = Timeline::forever;
  Cycles rests_until_ = 0;
};

} // namespace typein::basic
