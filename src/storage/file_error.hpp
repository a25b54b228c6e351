#pragma once

#include <cerrno>
#include <filesystem>
#include <string>
#include <system_error>

#include "core/disk.hpp"

namespace typein::storage {

// The text is "PATH: cause". It is a DiskError so that a machine can take it from the disk folder as it is.
class FileError : public DiskError {
public:
  FileError(const std::filesystem::path &path, const std::string &cause) : DiskError(path.string() + ": " + cause) {}
  FileError(const std::filesystem::path &path, std::error_code cause) : FileError(path, cause.message()) {}
};

// Why the last call of the C library failed.
[[nodiscard]] inline std::error_code last_error() { return {errno, std::generic_category()}; }

} // namespace typein::storage
