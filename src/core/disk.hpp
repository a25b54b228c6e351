#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/bytes.hpp"

namespace typein {

// A file that could not be read or written. The text names the file and the cause.
class DiskError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

// The one folder that a listing may read and write. Names come from listings and are not trusted: whatever they
// hold, an implementation keeps them inside the folder. Any call may throw DiskError.
class Disk {
public:
  virtual ~Disk() = default;
  // Every file's name, sorted, as read() takes it.
  [[nodiscard]] virtual std::vector<std::string> names() const = 0;
  [[nodiscard]] virtual std::optional<Bytes> read(const std::string &name) const = 0;
  [[nodiscard]] virtual std::optional<std::int64_t> size_of(const std::string &name) const = 0;
  // Replaces the file whole or not at all.
  virtual void write(const std::string &name, ByteView content) = 0;
  // Writes a new file. Returns false, and changes nothing, if the name is taken.
  [[nodiscard]] virtual bool create(const std::string &name, ByteView content) = 0;
  virtual void append(const std::string &name, ByteView content) = 0;
  // Does nothing if there is no such file.
  virtual void remove(const std::string &name) = 0;
  // Where a user finds the file, for messages.
  [[nodiscard]] virtual std::string path_of(const std::string &name) const = 0;
};

} // namespace typein
