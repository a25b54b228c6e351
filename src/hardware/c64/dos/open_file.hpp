#pragma once

#include "hardware/c64/dos/catalogue.hpp"

namespace typein::c64::dos {

struct Received {
  Byte byte = 0;
  bool is_last = false;
};

// What is at the other end of a channel. Any call may throw Error.
class OpenFile {
public:
  virtual ~OpenFile() = default;

  [[nodiscard]] virtual std::optional<Received> read() { return std::nullopt; }
  virtual void write(Byte /*byte*/) { throw Error(Status::FileNotOpen, "the file was opened for reading"); }
  // The computer has sent all of one PRINT#.
  virtual void end_message() {}
  // Both count from 1.
  virtual void position(int /*record*/, int /*offset*/) {
    throw Error(Status::FileTypeMismatch, "only a relative file has records");
  }
  // Brings the folder up to date, so that another channel or a command finds what was written.
  virtual void flush() {}
  virtual void close() { flush(); }
  // In place of a CLOSE that never came.
  virtual void abandon() { close(); }
};

// Bytes to be read once, in order.
class Stream final : public OpenFile {
public:
  explicit Stream(Bytes content = {});
  [[nodiscard]] std::optional<Received> read() override;

private:
  Bytes content_;
  std::size_t next_ = 0;
};

class Writer final : public OpenFile {
public:
  // A file that is replaced stays as it was until the new one is closed.
  enum class Way { Append, Replace };

  Writer(Catalogue &catalogue, Entry entry, Way way);
  void write(Byte byte) override;
  void flush() override;
  void close() override;
  void abandon() override;

private:
  Catalogue &catalogue_;
  Entry entry_;
  Way way_;
  std::size_t size_;
  Bytes unwritten_;
};

// Records of one length, in any order. In the folder, a byte that gives the length comes before them.
class RelativeFile final : public OpenFile {
public:
  RelativeFile(Catalogue &catalogue, Entry entry, std::optional<Byte> record_length);

  [[nodiscard]] std::optional<Received> read() override;
  void write(Byte byte) override;
  void end_message() override;
  void position(int record, int offset) override;
  void flush() override;

private:
  [[nodiscard]] std::size_t length() const { return content_.front(); }
  [[nodiscard]] std::size_t record_count() const { return (content_.size() - 1) / length(); }
  [[nodiscard]] std::span<Byte> record() { return std::span(content_).subspan(1 + record_ * length(), length()); }
  void next_record();
  void grow_to_record();

  Catalogue &catalogue_;
  Entry entry_;
  Bytes content_;
  std::size_t record_ = 0;
  std::size_t offset_ = 0;
  bool in_message_ = false;
  bool changed_ = false;
};

} // namespace typein::c64::dos
