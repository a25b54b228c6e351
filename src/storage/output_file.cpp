#include "storage/output_file.hpp"

#include <array>
#include <utility>

namespace typein::storage {

namespace fs = std::filesystem;

OutputFile::OutputFile(fs::path path) : path_(std::move(path)), spool_(std::tmpfile()) {
  if (!spool_) throw FileError(path_, "no temporary file: " + last_error().message());
  std::error_code error;
  const auto status = fs::status(path_, error);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    device_ = open_file(path_, "wb");
    return;
  }
  if (fs::exists(status) && fs::is_symlink(path_, error)) path_ = fs::canonical(path_);
  check_replaceable(path_);
}

void OutputFile::commit() const {
  if (device_)
    copy_spool(device_.get());
  else
    replace_file(path_, [this](std::FILE *draft) { copy_spool(draft); });
}

void OutputFile::copy_spool(std::FILE *destination) const {
  if (std::fseek(stream(), 0, SEEK_SET) != 0) throw FileError(path_, last_error());
  std::array<Byte, std::size_t{1} << 16U> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream()))
    write_stream(destination, path_, std::span(block).first(count));
  if (std::ferror(stream())) throw FileError(path_, last_error());
}

void write_output(const fs::path &path, ByteView content) {
  const OutputFile file(path);
  file.write(content);
  file.commit();
}

} // namespace typein::storage
