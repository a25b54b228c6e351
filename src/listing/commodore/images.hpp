#pragma once

#include <string>
#include <vector>

#include <fmt/core.h>

#include "core/diagnostic.hpp"
#include "hardware/c64/image_file.hpp"

namespace typein::listing::cbm {

// Entries may share their bytes, so the size of an image does not bound that of its files. Twenty disks' worth.
inline constexpr std::size_t max_image_content = std::size_t{4} << 20U;

// Counts what is taken out of an image.
class Allowance {
public:
  void spend(std::size_t size) {
    constexpr std::size_t least = 256; // So that empty files count too.
    spent_ += size + least;
    if (spent_ > max_image_content)
      throw BadFile(fmt::format("the image is damaged: its files come to more than {} MiB", max_image_content >> 20U));
  }

private:
  std::size_t spent_ = 0;
};

struct Image {
  std::vector<c64::ImageFile> files;
  std::vector<Bytes> damaged; // The names of those that cannot be read.
};

// The readers throw BadFile.
[[nodiscard]] bool is_disk_image(ByteView file);
[[nodiscard]] Image read_disk_image(ByteView file);

// A 35-track disk with one program on it, which must fit. The disk has the program's name.
[[nodiscard]] Bytes disk_image_with(ByteView name, ByteView program);

[[nodiscard]] bool is_tape_image(ByteView file);
[[nodiscard]] Image read_tape_image(ByteView file);

} // namespace typein::listing::cbm
