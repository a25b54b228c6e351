#include "hardware/c64/dos/open_file.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace typein::c64::dos {
namespace {

std::string too_large(const std::string &path) {
  return fmt::format("{} cannot grow past {} bytes, the size of a whole disk", path, max_file_size);
}

} // namespace

// A disk cannot hold an empty file: the drive puts a RETURN in one.
Stream::Stream(Bytes content) : content_(content.empty() ? Bytes{carriage_return} : std::move(content)) {}

std::optional<Received> Stream::read() {
  if (next_ == content_.size()) return std::nullopt;
  const Byte byte = content_[next_++];
  return Received{byte, next_ == content_.size()};
}

Writer::Writer(Catalogue &catalogue, Entry entry, Way way)
    : catalogue_(catalogue), entry_(std::move(entry)), way_(way),
      size_(way == Way::Append ? catalogue.size_of(entry_) : 0) {}

void Writer::write(Byte byte) {
  if (size_ >= max_file_size) throw Error(Status::DiskFull, too_large(catalogue_.path_of(entry_)));
  unwritten_.push_back(byte);
  ++size_;
}

void Writer::flush() {
  if (way_ == Way::Append && !unwritten_.empty()) catalogue_.append(entry_, std::exchange(unwritten_, {}));
}

void Writer::close() {
  if (way_ == Way::Replace) catalogue_.replace(entry_, unwritten_);
  flush();
}

// A program that stopped before it wrote anything did not mean to empty the old file.
void Writer::abandon() {
  if (!unwritten_.empty()) close();
}

RelativeFile::RelativeFile(Catalogue &catalogue, Entry entry, std::optional<Byte> record_length)
    : catalogue_(catalogue), entry_(std::move(entry)), content_(catalogue.read(entry_)) {
  const std::string path = catalogue.path_of(entry_);
  if (content_.empty() || length() == 0)
    throw Error(Status::FileTypeMismatch, path + " does not start with the length of its records");
  if (record_length && *record_length != length())
    throw Error(Status::RecordNotPresent, fmt::format("the records of {} have {} bytes", path, length()));
}

// A record ends at its last byte that is not zero.
std::optional<Received> RelativeFile::read() {
  if (record_ >= record_count()) throw Error(Status::RecordNotPresent);
  const auto rest = record().subspan(std::min(offset_++, length() - 1));
  const bool is_last = std::ranges::all_of(rest.subspan(1), [](Byte byte) { return byte == 0; });
  if (is_last) next_record();
  return Received{rest.front(), is_last};
}

void RelativeFile::write(Byte byte) {
  if (record_ >= record_count()) grow_to_record();
  if (offset_ >= length()) throw Error(Status::OverflowInRecord, "the rest of what was sent to a record was lost");
  record()[offset_++] = byte;
  in_message_ = true;
  changed_ = true;
}

void RelativeFile::end_message() {
  if (!in_message_) return;
  std::ranges::fill(record().subspan(offset_), 0);
  next_record();
}

void RelativeFile::position(int record, int offset) {
  end_message();
  record_ = static_cast<std::size_t>(std::max(record, 1) - 1);
  offset_ = static_cast<std::size_t>(std::max(offset, 1) - 1);
  if (offset_ >= length()) {
    offset_ = 0;
    throw Error(Status::OverflowInRecord);
  }
  if (record_ >= record_count()) throw Error(Status::RecordNotPresent);
}

void RelativeFile::flush() {
  if (std::exchange(changed_, false)) catalogue_.replace(entry_, content_);
}

void RelativeFile::next_record() {
  ++record_;
  offset_ = 0;
  in_message_ = false;
}

// The drive takes whole blocks, and marks every record in them as empty.
void RelativeFile::grow_to_record() {
  constexpr Byte empty_mark = 255;
  const std::size_t size = ((record_ + 1) * length() + block_size - 1) / block_size * block_size;
  if (size > max_file_size) throw Error(Status::FileTooLarge, too_large(catalogue_.path_of(entry_)));
  const std::size_t first_new = record_count();
  content_.resize(1 + size / length() * length());
  for (std::size_t each = first_new; each < record_count(); ++each) content_[1 + each * length()] = empty_mark;
}

} // namespace typein::c64::dos
