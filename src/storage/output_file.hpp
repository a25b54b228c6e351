#pragma once

#include "storage/files.hpp"

namespace typein::storage {

// A file that the user has asked for. It is written to a nameless spool and appears only at commit(), so a run that
// fails or is killed leaves neither half a file nor any litter. A link is followed, and a device or pipe is written
// to, not replaced. Every function throws FileError.
class OutputFile {
public:
  // Fails now if the file could not be written later.
  explicit OutputFile(std::filesystem::path path);

  [[nodiscard]] const std::filesystem::path &path() const { return path_; }
  // The spool, which can seek.
  [[nodiscard]] std::FILE *stream() const { return spool_.get(); }
  void write(ByteView content) const { write_stream(stream(), path_, content); }
  void commit() const;

private:
  void copy_spool(std::FILE *destination) const;

  std::filesystem::path path_;
  File device_;
  File spool_;
};

// For a result that is ready whole.
void write_output(const std::filesystem::path &path, ByteView content);

} // namespace typein::storage
