#pragma once

#include <cstdint>
#include <filesystem>

#include "core/disk.hpp"

namespace typein::storage {

// What one run may add to the folder, so that a listing cannot fill the host's disk. Files that were there before
// do not count: the folder may be someone's whole collection.
struct Quota {
  std::int64_t bytes = std::int64_t{16} << 20U; // Three hundred copies of a Spectrum's memory.
  int files = 1000;
};

// A Disk that is a folder of the host's, made when it is first written to. A name is always that of an ordinary file
// directly in the folder: bytes that would mean more are written as %2F and the like, and links are never followed.
class FolderDisk : public Disk {
public:
  // With an empty path the disk is empty and cannot be written.
  explicit FolderDisk(std::filesystem::path folder, Quota quota = {});

  [[nodiscard]] std::vector<std::string> names() const override;
  [[nodiscard]] std::optional<Bytes> read(const std::string &name) const override;
  [[nodiscard]] std::optional<std::int64_t> size_of(const std::string &name) const override;
  void write(const std::string &name, ByteView content) override;
  [[nodiscard]] bool create(const std::string &name, ByteView content) override;
  void append(const std::string &name, ByteView content) override;
  void remove(const std::string &name) override;
  [[nodiscard]] std::string path_of(const std::string &name) const override;

private:
  [[nodiscard]] Quota make_room(const std::string &name, std::optional<std::int64_t> old_size,
                                std::int64_t new_size) const;

  std::filesystem::path folder_;
  Quota quota_;
  Quota left_;
};

} // namespace typein::storage
