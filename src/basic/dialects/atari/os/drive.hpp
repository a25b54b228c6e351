#pragma once

#include <map>
#include <set>

#include "basic/dialects/atari/os/catalogue.hpp"
#include "basic/dialects/atari/os/device.hpp"
#include "basic/engine/timeline.hpp"

namespace typein::atari {

// D: and H:, as DOS 2 has them, on the disk folder. A file is held whole while it is open, and what it replaces
// stays until it is closed. The user gets a notice of what the machine cannot tell them.
class Drive : public Device {
public:
  static constexpr int sector_size = 125;
  static constexpr int disk_sectors = 707;
  // The folder holds any number of files, but none grows past the largest disk of DOS 2.5.
  static constexpr int max_file_size = 1010 * sector_size;

  Drive(Disk &disk, std::vector<std::string> &notices, basic::Timeline &timeline, std::vector<ImageFile> image);

  void open(Channel channel, ByteView name) override;
  void close(Channel channel) override;
  basic::Task get(Channel channel, Byte &byte) override;
  void put(Channel channel, Byte byte) override;
  void check_status(Channel channel, ByteView name) override;
  void special(Channel channel, ByteView name) override;

  // In place of the CLOSE that never came.
  void keep_open_files();

private:
  struct OpenFile {
    Catalogue::Entry entry;
    int mode = 0;
    Bytes content;
    std::size_t next = 0;
    bool changed = false;
  };

  // Gives a failure of the folder the nearest number that DOS has.
  auto reaching_folder(const auto &operation);
  [[noreturn]] void refuse(Error error, const std::string &reason);
  void keep(int channel);

  [[nodiscard]] OpenFile open_file(const FileName &pattern, int mode);
  [[nodiscard]] OpenFile &file_on(Channel channel);
  [[nodiscard]] std::vector<Catalogue::Entry> existing(const FileName &pattern);
  void check_unlocked(const Catalogue::Entry &entry);
  [[nodiscard]] Bytes directory(const FileName &pattern) const;
  void change_files(int wanted, ByteView names);
  void rename(const Catalogue::Entry &entry, const FileName &pattern);
  void point(Channel channel);

  Notices notices_;
  basic::Timeline &timeline_;
  Catalogue catalogue_;
  std::map<int, OpenFile> files_;
  std::set<std::string> locked_;
};

// C:, a tape with room for one file, which lies in the disk folder.
class Cassette final : public Drive {
public:
  Cassette(Disk &disk, std::vector<std::string> &notices, basic::Timeline &timeline)
      : Drive(disk, notices, timeline, {}) {}

  void open(Channel channel, ByteView name) override;
  void check_status(Channel /*channel*/, ByteView /*name*/) override {}
  void special(Channel /*channel*/, ByteView /*name*/) override { fail(Error::NotImplemented); }
};

} // namespace typein::atari
