#include "basic/dialects/atari/os/drive.hpp"

#include <fmt/core.h>

#include "basic/dialects/atari/os/costs.hpp"
#include "hardware/atari/atascii.hpp"
#include "hardware/atari/timing.hpp"

namespace typein::atari {
namespace {

// The first that a disk gives to files. Here every file counts its own sectors from it.
constexpr int first_sector = 4;
constexpr int most_sectors_shown = 999;
constexpr int update_mode = access::read | access::write;

// Takes off the device, or whatever parts two names, and then the name.
FileName take_name(ByteView &text) {
  const auto colon = std::ranges::find(text, ':');
  if (colon != text.end()) text = {colon + 1, text.end()};
  FileName name = FileName::take_from(text);
  if (name.is_empty()) fail(Error::BadFileName);
  if (!text.empty()) text = text.subspan(1);
  return name;
}

void add_line(Bytes &text, const std::string &line) {
  text.insert(text.end(), line.begin(), line.end());
  text.push_back(end_of_line);
}

} // namespace

Drive::Drive(Disk &disk, std::vector<std::string> &notices, basic::Timeline &timeline, std::vector<ImageFile> image)
    : notices_(notices), timeline_(timeline), catalogue_(disk, notices_, std::move(image)) {}

// It also takes about as long as a drive does to find a file, so that a program in a loop does not thrash the folder.
auto Drive::reaching_folder(const auto &operation) {
  timeline_.skip_to(timeline_.now() + cycles_per_second / 10);
  try {
    return operation();
  } catch (const DiskError &error) {
    refuse(Error::DeviceFailed, error.what());
  }
}

void Drive::refuse(Error error, const std::string &reason) {
  notices_.add(fmt::format("Error {}: {}", static_cast<int>(error), reason));
  fail(error);
}

void Drive::open(Channel channel, ByteView name) {
  keep(channel.number());
  const FileName pattern = take_name(name);
  files_[channel.number()] = reaching_folder([&] { return open_file(pattern, channel[Channel::Aux1]); });
}

Drive::OpenFile Drive::open_file(const FileName &pattern, int mode) {
  if ((mode & ~access::append) == (access::read | access::directory)) return {{}, access::read, directory(pattern)};
  if (mode != access::read && mode != update_mode && (mode & ~access::append) != access::write)
    fail(Error::BadDiskCommand);
  if (mode == access::write && catalogue_.matching(pattern).empty()) {
    if (pattern.has_wildcard()) refuse(Error::BadFileName, "the name of a new file cannot have * or ? in it");
    return {{pattern, ""}, mode, {}};
  }
  OpenFile file{existing(pattern).front(), mode, {}};
  if (mode & access::write) check_unlocked(file.entry);
  if (mode != access::write) file.content = catalogue_.read(file.entry);
  return file;
}

void Drive::close(Channel channel) {
  const auto closed = files_.extract(channel.number());
  if (!closed) return;
  const OpenFile &file = closed.mapped();
  if (file.changed || file.mode == access::write) reaching_folder([&] { catalogue_.write(file.entry, file.content); });
}

// A program that stopped before it wrote anything did not mean to empty the old file.
void Drive::keep(int channel) {
  const auto left = files_.extract(channel);
  if (!left || !left.mapped().changed) return;
  try {
    catalogue_.write(left.mapped().entry, left.mapped().content);
  } catch (const DiskError &error) {
    notices_.add(std::string{"A file that was left open was lost: "} + error.what());
  }
}

void Drive::keep_open_files() {
  while (!files_.empty()) keep(files_.begin()->first);
}

Drive::OpenFile &Drive::file_on(Channel channel) {
  const auto file = files_.find(channel.number());
  if (file == files_.end()) fail(Error::NotOpen);
  timeline_.work() += os_cost::disk_byte;
  return file->second;
}

basic::Task Drive::get(Channel channel, Byte &byte) {
  OpenFile &file = file_on(channel);
  if (!(file.mode & access::read)) fail(Error::WriteOnly);
  if (file.next >= file.content.size()) fail(Error::EndOfFile);
  byte = file.content[file.next++];
  // Programs look for this to tell that they have had the last byte.
  if (file.next == file.content.size()) channel[Channel::Status] = 3;
  return {};
}

void Drive::put(Channel channel, Byte byte) {
  OpenFile &file = file_on(channel);
  if (!(file.mode & access::write)) fail(Error::ReadOnly);
  if (file.mode == update_mode) {
    if (file.next >= file.content.size()) fail(Error::EndOfFile);
    file.content[file.next++] = byte;
  } else {
    if (size_of(file.content) >= max_file_size)
      refuse(Error::DiskFull, fmt::format("{} cannot grow past {} bytes, the size of a whole disk",
                                          catalogue_.path_of(file.entry), max_file_size));
    file.content.push_back(byte);
  }
  file.changed = true;
}

void Drive::check_status(Channel /*channel*/, ByteView name) {
  if (name.empty()) return;
  const FileName pattern = take_name(name);
  const auto entries = reaching_folder([&] { return catalogue_.matching(pattern); });
  if (entries.empty()) fail(Error::FileNotFound);
  if (locked_.contains(entries.front().name.padded())) fail(Error::Locked);
}

void Drive::special(Channel channel, ByteView name) {
  switch (const int wanted = channel[Channel::Command]) {
  case command::rename:
  case command::remove:
  case command::lock:
  case command::unlock: return reaching_folder([&] { change_files(wanted, name); });
  case command::point: return point(channel);
  case command::note: {
    const OpenFile &file = file_on(channel);
    const auto place = static_cast<int>(file.mode & access::read ? file.next : file.content.size());
    channel.set_word(Channel::Sector, first_sector + place / sector_size);
    channel[Channel::ByteInSector] = low_byte(place % sector_size);
    return;
  }
  case command::format_medium:
  case command::format: refuse(Error::DeviceFailed, "the disk is a folder of yours, which Typein will not format");
  default: fail(Error::BadDiskCommand);
  }
}

void Drive::point(Channel channel) {
  OpenFile &file = file_on(channel);
  if (!(file.mode & access::read)) fail(Error::CannotPoint);
  const int sector_start = (channel.word(Channel::Sector) - first_sector) * sector_size;
  if (sector_start < 0 || sector_start > size_of(file.content)) fail(Error::WrongSector);
  const int byte = channel[Channel::ByteInSector];
  const int place = sector_start + byte;
  if (byte > sector_size || place > size_of(file.content)) fail(Error::BadPoint);
  file.next = static_cast<std::size_t>(place);
}

std::vector<Catalogue::Entry> Drive::existing(const FileName &pattern) {
  std::vector<Catalogue::Entry> entries = catalogue_.matching(pattern);
  if (entries.empty()) refuse(Error::FileNotFound, "there is no " + catalogue_.path_of({pattern, ""}));
  return entries;
}

void Drive::check_unlocked(const Catalogue::Entry &entry) {
  if (locked_.contains(entry.name.padded())) refuse(Error::Locked, catalogue_.path_of(entry) + " is locked");
}

Bytes Drive::directory(const FileName &pattern) const {
  const auto sectors_of = [this](const Catalogue::Entry &entry) {
    return std::clamp<std::int64_t>((catalogue_.size_of(entry) + sector_size - 1) / sector_size, 1, most_sectors_shown);
  };
  constexpr std::array<Byte, 3> all{'*', '.', '*'};
  ByteView everything = all;
  Bytes text;
  std::int64_t free = disk_sectors;
  for (const Catalogue::Entry &entry : catalogue_.matching(FileName::take_from(everything))) {
    const std::string &name = entry.name.padded();
    const std::int64_t sectors = sectors_of(entry);
    free -= sectors;
    if (pattern.matches(entry.name))
      add_line(text, fmt::format("{} {} {:03}", locked_.contains(name) ? '*' : ' ', name, sectors));
  }
  add_line(text, fmt::format("{:03} FREE SECTORS", std::max<std::int64_t>(free, 0)));
  return text;
}

void Drive::change_files(int wanted, ByteView names) {
  const FileName pattern = take_name(names);
  const FileName new_name = wanted == command::rename ? take_name(names) : pattern;
  for (const Catalogue::Entry &entry : existing(pattern)) {
    if (wanted == command::lock) {
      locked_.insert(entry.name.padded());
    } else if (wanted == command::unlock) {
      locked_.erase(entry.name.padded());
    } else {
      check_unlocked(entry);
      if (wanted == command::rename)
        rename(entry, new_name);
      else
        catalogue_.remove(entry);
    }
  }
}

// DOS would let two files have one name, which a folder cannot.
void Drive::rename(const Catalogue::Entry &entry, const FileName &pattern) {
  const FileName name = pattern.applied_to(entry.name);
  if (name == entry.name) return;
  if (FileName::of_file(name.file()) != name) fail(Error::BadFileName);
  if (!catalogue_.create(name, catalogue_.read(entry)))
    refuse(Error::BadFileName,
           catalogue_.path_of({name, ""}) + " is kept; delete it before giving its name to another");
  catalogue_.remove(entry);
}

void Cassette::open(Channel channel, ByteView /*name*/) {
  constexpr std::string_view name = "CASSETTE.BAS";
  const int mode = channel[Channel::Aux1];
  if (mode != access::read && mode != access::write) fail(Error::NotImplemented);
  Drive::open(channel, Bytes(name.begin(), name.end()));
}

} // namespace typein::atari
