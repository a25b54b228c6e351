#pragma once

#include <filesystem>
#include <string>

#include "core/disk.hpp"

namespace typein::storage {

// The text is "PATH: cause". It is a DiskError so that a machine can take it from the disk folder as it is.
class FileError : public DiskError {
public:
  FileError(const std::filesystem::path &path, const std::string &cause) : DiskError(path.string() + ": " + cause) {}
};

} // namespace typein::storage
