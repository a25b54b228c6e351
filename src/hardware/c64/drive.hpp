#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/disk.hpp"

namespace typein::c64 {

// A file of the disk or tape image that a run was started from.
struct ImageFile {
  enum class Type { Program, Sequential, User };

  Bytes name; // PETSCII.
  Type type = Type::Program;
  Bytes content; // A program's starts with its address.
};

// A 1541 as a program sees it over the serial bus, with the disk folder for its disk. Channel 0 loads, 1 saves and
// 15 takes commands and gives the status. As on the real drive, a failure shows only there; the user also gets a
// notice of what the machine cannot tell them.
class Drive {
public:
  struct Received {
    Byte byte = 0;
    bool is_last = false;
  };

  // The image's files can be read, unless the folder has one of the same name.
  Drive(Disk &disk, std::vector<std::string> &notices, std::vector<ImageFile> image);

  void open(int channel, ByteView name);
  void close(int channel);
  // Nothing if the channel has no file to read, or has ended.
  [[nodiscard]] std::optional<Received> read(int channel);
  void write(int channel, Byte byte);
  // The computer has stopped sending: a command is now carried out.
  void unlisten(int channel);
  // Closes every channel, so that what was written is kept.
  void close_all();
};

} // namespace typein::c64
