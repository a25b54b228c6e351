#pragma once

#include "basic/dialects/atari/os/file_name.hpp"
#include "core/disk.hpp"
#include "hardware/atari/image_file.hpp"
#include "hardware/notices.hpp"

namespace typein::atari {

// The disk in the drive: the folder, laid over the image. The image itself is never written, so a file of it that
// is changed moves to the folder, and one that is deleted is back in the next run. Any call may throw DiskError.
class Catalogue {
public:
  struct Entry {
    FileName name;
    std::string file; // In the folder. Empty for a file of the image.
  };

  Catalogue(Disk &disk, Notices &notices, std::vector<ImageFile> image);

  // In the order of the directory: the image's, and then the folder's.
  [[nodiscard]] std::vector<Entry> matching(const FileName &pattern) const;
  [[nodiscard]] Bytes read(const Entry &entry) const;
  [[nodiscard]] std::int64_t size_of(const Entry &entry) const;
  void write(const Entry &entry, ByteView content);
  // Returns false, and changes nothing, if the name is taken.
  [[nodiscard]] bool create(const FileName &name, ByteView content);
  void remove(const Entry &entry);

  // For messages.
  [[nodiscard]] std::string path_of(const Entry &entry) const { return disk_.path_of(file_for(entry)); }

private:
  [[nodiscard]] static std::string file_for(const Entry &entry);

  Disk &disk_;
  Notices &notices_;
  std::vector<std::pair<FileName, Bytes>> image_;
};

} // namespace typein::atari
