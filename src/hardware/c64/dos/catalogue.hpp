#pragma once

#include "core/disk.hpp"
#include "hardware/c64/dos/names.hpp"
#include "hardware/c64/dos/status.hpp"

namespace typein::c64::dos {

inline constexpr std::size_t block_size = 254; // A sector, less its link.
inline constexpr std::size_t disk_blocks = 664;
// The folder holds any number of files, but none is written past the size of a whole disk.
inline constexpr std::size_t max_file_size = disk_blocks * block_size;

struct Entry : TypedName {
  std::string file; // In the folder. Empty for a file of the image.
};

// The disk in the drive: the folder, laid over the image. The image itself is never written, so a file of it that
// is changed moves to the folder, and one that is scratched is back in the next run. Any call may throw Error.
class Catalogue {
public:
  Catalogue(Disk &disk, Notices &notices, std::vector<ImageFile> image);

  // In the order of the directory: the image's, and then by name.
  [[nodiscard]] std::vector<Entry> matching(ByteView pattern) const;
  // The first that matches, of that type if any is.
  [[nodiscard]] std::optional<Entry> find(ByteView pattern, std::optional<FileType> type = {}) const;
  // The same, for a file that must be there and of that type.
  [[nodiscard]] Entry get(ByteView pattern, std::optional<FileType> type = {}) const;

  [[nodiscard]] Bytes read(const Entry &entry) const;
  [[nodiscard]] std::size_t size_of(const Entry &entry) const;

  // The name must be free.
  Entry create(ByteView name, FileType type, ByteView content);
  void replace(Entry &entry, ByteView content);
  void append(Entry &entry, ByteView content);
  void remove(const Entry &entry);

  // For messages.
  [[nodiscard]] std::string path_of(const Entry &entry) const;

private:
  void save(const Entry &entry, const auto &operation);
  [[nodiscard]] const Bytes &in_image(const Entry &entry) const;

  Disk &disk_;
  Notices &notices_;
  std::vector<ImageFile> image_;
};

} // namespace typein::c64::dos
