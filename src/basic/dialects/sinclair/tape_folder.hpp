#pragma once

#include <initializer_list>
#include <string_view>

#include "core/disk.hpp"

namespace typein::sinclair {

// The disk folder as a shelf of tapes. A file that cannot be read or written is explained in a notice.
class TapeFolder {
public:
  struct File {
    std::string name;
    bool has_wanted_name; // In either case.
  };

  TapeFolder(Disk &disk, std::vector<std::string> &notices) : disk_(disk), notices_(notices) {}

  // Every file with one of these extensions, likeliest first: those named `wanted`, then the last one saved.
  [[nodiscard]] std::vector<File> candidates(const std::string &wanted,
                                             std::initializer_list<std::string_view> extensions);
  [[nodiscard]] std::optional<Bytes> read(const std::string &file);
  [[nodiscard]] bool write(const std::string &file, ByteView content);

private:
  Disk &disk_;
  std::vector<std::string> &notices_;
  std::string last_saved_;
};

} // namespace typein::sinclair
