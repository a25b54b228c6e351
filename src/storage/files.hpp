#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "core/bytes.hpp"
#include "core/diagnostic.hpp"
#include "storage/file_error.hpp"

// Whole files in and out. Every function throws FileError.
namespace typein::storage {

struct CloseFile {
  void operator()(std::FILE *file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

// The mode is std::fopen's.
[[nodiscard]] File open_file(const std::filesystem::path &path, const char *mode);

// Refuses more than max_file_size. The name is for messages.
[[nodiscard]] Bytes read_stream(std::FILE *stream, const std::filesystem::path &name);
[[nodiscard]] Bytes read_file(const std::filesystem::path &path);

// Writes and flushes.
void write_stream(std::FILE *stream, const std::filesystem::path &name, ByteView content);

// Replaces the file whole or not at all, with what `fill` writes, and keeps its permissions.
void replace_file(const std::filesystem::path &path, const std::function<void(std::FILE *)> &fill);
void replace_file(const std::filesystem::path &path, ByteView content);
// Fails as replace_file() would, but changes nothing.
void check_replaceable(const std::filesystem::path &path);

// The ordinary files in a folder and below it that suit, sorted.
[[nodiscard]] std::vector<std::filesystem::path>
files_below(const std::filesystem::path &folder, const std::function<bool(const std::filesystem::path &)> &suits);

// Whether two paths lead to one file, which need not exist yet.
[[nodiscard]] bool is_same_file(const std::filesystem::path &one, const std::filesystem::path &other);

[[nodiscard]] inline ByteView bytes_of(std::string_view text) {
  return {reinterpret_cast<const Byte *>(text.data()), text.size()};
}

} // namespace typein::storage
