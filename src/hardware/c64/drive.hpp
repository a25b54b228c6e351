#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hardware/c64/dos/catalogue.hpp"
#include "hardware/c64/dos/open_file.hpp"
#include "hardware/c64/dos/request.hpp"

namespace typein::c64 {

// A 1541 as a program sees it over the serial bus, with the disk folder for its disk. Channel 0 loads, 1 saves and
// 15 takes commands and gives the status. As on the real drive, a failure shows only there; the user also gets a
// notice of what the machine cannot tell them.
class Drive {
public:
  using Received = dos::Received;

  // The image's files can be read, unless the folder has one of the same name.
  Drive(Disk &disk, std::vector<std::string> &notices, std::vector<ImageFile> image);

  void open(int channel, ByteView name);
  void close(int channel);
  // Nothing if the channel has no file to read, or has ended.
  [[nodiscard]] std::optional<Received> read(int channel);
  void write(int channel, Byte byte);
  // The computer has stopped sending: a command is now carried out.
  void unlisten(int channel);
  // Closes every channel, so that what was written is kept.
  void close_all();

private:
  void attempt(const auto &operation);
  void abandon(int channel);
  void fail(const dos::Error &error);
  void set_status(dos::Status status, int count = 0);
  [[nodiscard]] dos::OpenFile *file_on(int channel);
  void flush_all();

  [[nodiscard]] std::unique_ptr<dos::OpenFile> open_file(int channel, ByteView name);
  [[nodiscard]] std::unique_ptr<dos::OpenFile> open_for_writing(const dos::Request &request);
  [[nodiscard]] std::unique_ptr<dos::OpenFile> open_relative(const dos::Request &request);

  void run_command(ByteView command);
  void run_user_command(ByteView command);
  void position(ByteView arguments);

  static constexpr int command_channel = 15;

  Notices notices_;
  dos::Catalogue catalogue_;
  std::array<std::unique_ptr<dos::OpenFile>, command_channel> files_;
  Bytes command_;
  dos::Status status_ = dos::Status::Ok;
  dos::Stream status_line_;
};

} // namespace typein::c64
