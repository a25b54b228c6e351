#pragma once

#include <string>

#include "core/bytes.hpp"

namespace typein::atari {

// A file from a disk image, which a program finds on D: unless the disk folder has one of that name.
struct ImageFile {
  std::string name; // Such as "GAME.BAS".
  Bytes content;
};

} // namespace typein::atari
