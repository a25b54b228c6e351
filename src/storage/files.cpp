#include "storage/files.hpp"

#include <algorithm>
#include <array>
#include <random>

#include <fmt/core.h>
#include <unistd.h>

namespace typein::storage {

namespace fs = std::filesystem;

namespace {

// A new file beside its target, and so on the same file system. It is removed unless it takes the target's place.
class Draft {
public:
  explicit Draft(const fs::path &target)
      : target_(target), path_(target.parent_path() / fmt::format(".typein-{}-{:08x}", getpid(), random_number())) {
    // Renaming asks only for a writable folder, but a file that its owner has protected should stay as it is.
    if (access(target.c_str(), W_OK) != 0 && errno != ENOENT) throw FileError(target, last_error());
    file_.reset(std::fopen(path_.c_str(), "wbx"));
    if (!file_) throw FileError(target, last_error());
    std::error_code ignored; // Some file systems have no permissions.
    if (const auto old = fs::status(target, ignored); fs::exists(old))
      fs::permissions(path_, old.permissions() & fs::perms::all, ignored);
  }
  Draft(const Draft &) = delete;
  Draft &operator=(const Draft &) = delete;
  ~Draft() { unlink(path_.c_str()); }

  [[nodiscard]] std::FILE *stream() const { return file_.get(); }

  void commit() const {
    if (std::fflush(stream()) != 0 || fsync(fileno(stream())) != 0 || std::rename(path_.c_str(), target_.c_str()) != 0)
      throw FileError(target_, last_error());
  }

private:
  static unsigned random_number() { return std::random_device{}(); }

  fs::path target_;
  fs::path path_;
  File file_;
};

} // namespace

File open_file(const fs::path &path, const char *mode) {
  File file(std::fopen(path.c_str(), mode));
  if (!file) throw FileError(path, last_error());
  return file;
}

Bytes read_stream(std::FILE *stream, const fs::path &name) {
  Bytes content;
  std::array<Byte, BUFSIZ> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream)) {
    if (content.size() + count > max_file_size)
      throw FileError(name, fmt::format("larger than the limit of {} MiB", max_file_size >> 20U));
    append(content, std::span(block).first(count));
  }
  if (std::ferror(stream)) throw FileError(name, last_error());
  return content;
}

Bytes read_file(const fs::path &path) { return read_stream(open_file(path, "rb").get(), path); }

void write_stream(std::FILE *stream, const fs::path &name, ByteView content) {
  if (content.empty()) return;
  if (std::fwrite(content.data(), 1, content.size(), stream) != content.size() || std::fflush(stream) != 0)
    throw FileError(name, last_error());
}

void replace_file(const fs::path &path, const std::function<void(std::FILE *)> &fill) {
  const Draft draft(path);
  fill(draft.stream());
  draft.commit();
}

void replace_file(const fs::path &path, ByteView content) {
  replace_file(path, [&](std::FILE *stream) { write_stream(stream, path, content); });
}

void check_replaceable(const fs::path &path) { const Draft trial(path); }

std::vector<fs::path> files_below(const fs::path &folder, const std::function<bool(const fs::path &)> &suits) {
  std::error_code error;
  const fs::recursive_directory_iterator entries(folder, error);
  if (error) throw FileError(folder, error);
  std::vector<fs::path> files;
  for (const fs::directory_entry &entry : entries)
    if (entry.is_regular_file(error) && suits(entry)) files.push_back(entry);
  std::ranges::sort(files);
  return files;
}

bool is_same_file(const fs::path &one, const fs::path &other) {
  std::error_code error;
  if (fs::equivalent(one, other, error)) return true;
  const auto resolved = [&](const fs::path &path) { return fs::weakly_canonical(fs::absolute(path, error), error); };
  const fs::path place = resolved(one);
  return !place.empty() && place == resolved(other);
}

} // namespace typein::storage
