#pragma once

#include <string>
#include <vector>

#include "hardware/atari/image_file.hpp"

namespace typein::listing::xl {

struct Disk {
  std::vector<atari::ImageFile> files;
  std::vector<std::string> damaged; // The names of those that cannot be read.
};

[[nodiscard]] bool is_disk_image(ByteView file);
// An .atr file of a DOS 2 disk, in any density. Throws BadFile.
[[nodiscard]] Disk read_disk_image(ByteView file);

} // namespace typein::listing::xl
