#include "storage/folder_disk.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/numerals.hpp"
#include "storage/files.hpp"

namespace typein::storage {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t max_file_name = 255; // Bytes, on every common file system.
constexpr std::size_t escape_size = 3;

// The byte that `text` starts with, if it is written as % and two hexadecimal digits.
std::optional<char> escaped_byte(std::string_view text) {
  if (text.size() < escape_size || text.front() != '%') return std::nullopt;
  const auto value = number_in<Byte>(text.substr(1, escape_size - 1), 16);
  return value ? std::optional(static_cast<char>(*value)) : std::nullopt;
}

// Escaping a leading dot rules out "..", and keeps a listing away from hidden files.
std::string file_name_for(std::string_view name) {
  std::string file;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const auto byte = static_cast<Byte>(name[i]);
    const bool is_special = byte < ' ' || byte == 0x7F || byte == '/' || byte == '\\' || (byte == '.' && i == 0);
    if (is_special || escaped_byte(name.substr(i)))
      file += fmt::format("%{:02X}", byte);
    else
      file += name[i];
  }
  return file;
}

std::string name_for(std::string_view file) {
  std::string name;
  while (!file.empty()) {
    const auto escaped = escaped_byte(file);
    name += escaped.value_or(file.front());
    file.remove_prefix(escaped ? escape_size : 1);
  }
  return name;
}

bool is_possible(const std::string &name) { return !name.empty() && file_name_for(name).size() <= max_file_name; }

} // namespace

FolderDisk::FolderDisk(fs::path folder, Quota quota) : folder_(std::move(folder)), quota_(quota), left_(quota) {}

std::vector<std::string> FolderDisk::names() const {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(folder_, error); entry != fs::directory_iterator(); entry.increment(error)) {
    const std::string file = entry->path().filename();
    std::string name = name_for(file);
    if (file_name_for(name) == file && fs::is_regular_file(entry->symlink_status(error)))
      names.push_back(std::move(name));
  }
  if (error && error != std::errc::no_such_file_or_directory) throw FileError(folder_, error);
  std::sort(names.begin(), names.end());
  return names;
}

std::optional<Bytes> FolderDisk::read(const std::string &name) const {
  if (!size_of(name)) return std::nullopt;
  return read_file(path_of(name));
}

void FolderDisk::write(const std::string &name, ByteView content) {
  const Quota left = make_room(name, size_of(name), std::ssize(content));
  replace_file(path_of(name), content);
  left_ = left;
}

bool FolderDisk::create(const std::string &name, ByteView content) {
  const fs::path path = path_of(name);
  std::error_code error;
  if (!folder_.empty() && is_possible(name) && fs::exists(fs::symlink_status(path, error))) return false;
  const Quota left = make_room(name, std::nullopt, std::ssize(content));
  // Another Typein may be after the same name, so it is claimed in one step and filled in the next.
  if (!File(std::fopen(path.c_str(), "wbx"))) {
    if (errno == EEXIST) return false;
    throw FileError(path, last_error());
  }
  try {
    replace_file(path, content);
  } catch (const FileError &) {
    fs::remove(path, error);
    throw;
  }
  left_ = left;
  return true;
}

void FolderDisk::append(const std::string &name, ByteView content) {
  const fs::path path = path_of(name);
  const auto size = size_of(name);
  const Quota left = make_room(name, size, size.value_or(0) + std::ssize(content));
  // A hard link shares its bytes with a file that may lie outside, so it first gets a copy of its own.
  std::error_code error;
  if (size && fs::hard_link_count(path, error) > 1) replace_file(path, read_file(path));
  try {
    write_stream(open_file(path, "ab").get(), path, content);
  } catch (const FileError &) {
    if (size) fs::resize_file(path, static_cast<std::uintmax_t>(*size), error); // A full disk may have taken a part.
    throw;
  }
  left_ = left;
}

void FolderDisk::remove(const std::string &name) {
  const auto size = size_of(name);
  if (!size) return;
  std::error_code error;
  fs::remove(path_of(name), error);
  if (error) throw FileError(path_of(name), error);
  left_ = {left_.bytes + *size, left_.files + 1};
}

std::string FolderDisk::path_of(const std::string &name) const { return folder_ / file_name_for(name); }

// Nothing if there is no such file. Throws if something else has the name.
std::optional<std::int64_t> FolderDisk::size_of(const std::string &name) const {
  if (folder_.empty() || !is_possible(name)) return std::nullopt;
  const fs::path path = path_of(name);
  std::error_code error;
  const auto status = fs::symlink_status(path, error);
  if (status.type() == fs::file_type::not_found) return std::nullopt;
  if (!error && !fs::is_regular_file(status)) throw FileError(path, "not an ordinary file");
  const auto size = fs::file_size(path, error);
  if (error) throw FileError(path, error);
  return static_cast<std::int64_t>(size);
}

// Readies the folder for a write, and returns what would be left of the quota after it.
Quota FolderDisk::make_room(const std::string &name, std::optional<std::int64_t> old_size,
                            std::int64_t new_size) const {
  const fs::path path = path_of(name);
  if (folder_.empty()) throw FileError(path, "there is no home directory to save in; name a folder with --disk");
  if (!is_possible(name)) throw FileError(path, fmt::format("a file's name must have 1 to {} bytes", max_file_name));
  const Quota left{left_.bytes - new_size + old_size.value_or(0), left_.files - (old_size ? 0 : 1)};
  if (left.bytes < 0) throw FileError(path, fmt::format("a run may add only {} KiB to the disk", quota_.bytes >> 10U));
  if (left.files < 0) throw FileError(path, fmt::format("a run may add only {} files to the disk", quota_.files));
  std::error_code error;
  fs::create_directories(folder_, error);
  if (error) throw FileError(folder_, error);
  return left;
}

} // namespace typein::storage
