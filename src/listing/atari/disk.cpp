#include "listing/atari/disk.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include <fmt/core.h>

#include "core/diagnostic.hpp"

namespace typein::listing::xl {
namespace {

constexpr std::size_t header_size = 16;
constexpr int signature = 0x0296;
constexpr std::size_t single_density = 128;
constexpr std::size_t double_density = 256;
constexpr std::size_t boot_sectors = 3;
constexpr std::size_t first_directory_sector = 361;
constexpr std::size_t entries_per_sector = 8;
constexpr std::size_t max_entries = 64;
constexpr std::size_t entry_size = 16;
constexpr std::size_t trailer_size = 3; // The file's number with the next sector's, and the count of bytes.

// An entry's first byte. DOS 2.5 hides a file that lies past sector 719 from DOS 2.0 as 3, in place of in_use.
constexpr Byte deleted = 0x80;
constexpr Byte in_use = 0x40;
constexpr Byte locked = 0x20;
constexpr Byte past_719 = 0x03;
constexpr Byte long_links = 0x04; // MyDOS, on a larger disk, leaves out the file's number.
constexpr Byte folder = 0x10;     // MyDOS too.

std::string part_of_name(ByteView padded) {
  std::string part;
  for (const Byte byte : padded)
    if (byte != ' ' && byte != 0) part += byte > ' ' && byte <= '~' ? static_cast<char>(byte) : '?';
  return part;
}

std::string name_in(ByteView entry) {
  const std::string extension = part_of_name(entry.subspan(13, 3));
  return part_of_name(entry.subspan(5, 8)) + (extension.empty() ? "" : "." + extension);
}

class Sectors {
public:
  explicit Sectors(ByteView file) : data_(file.subspan(header_size)), size_(std::size_t(word_at(file, 4))) {
    if (size_ != single_density && size_ != double_density)
      throw BadFile(fmt::format("the image has sectors of {} bytes, and a DOS 2 disk has 128 or 256", size_));
    // The boot sectors are short in any density, but some tools pad them. The header counts in 16 bytes.
    const bool padded = std::size_t(word_at(file, 2)) * 16 % size_ == 0;
    boot_size_ = boot_sectors * (padded ? size_ : single_density);
  }

  // Empty if the image has no such sector after the boot sectors.
  [[nodiscard]] ByteView at(std::size_t number) const {
    if (number <= boot_sectors) return {};
    const std::size_t offset = boot_size_ + (number - boot_sectors - 1) * size_;
    return offset + size_ <= data_.size() ? data_.subspan(offset, size_) : ByteView();
  }

  // Each sector is given out once, so chains that loop or cross come to an end.
  std::optional<Bytes> take_file(ByteView entry, std::size_t index) {
    Bytes content;
    const bool is_long = (entry[0] & long_links) != 0;
    for (auto next = std::size_t(word_at(entry, 3)); next != 0;) {
      const ByteView sector = at(next);
      if (sector.empty()) return std::nullopt;
      const ByteView trailer = sector.last(trailer_size);
      const std::size_t count = trailer[2] & (size_ - 1);
      if ((!is_long && trailer[0] >> 2U != index) || count > size_ - trailer_size || !taken_.insert(next).second)
        return std::nullopt;
      append(content, sector.first(count));
      next = (is_long ? trailer[0] : trailer[0] & 3U) << 8U | trailer[1];
    }
    return content;
  }

private:
  ByteView data_;
  std::size_t size_;
  std::size_t boot_size_ = 0;
  std::set<std::size_t> taken_;
};

} // namespace

bool is_disk_image(ByteView file) { return file.size() >= header_size && word_at(file, 0) == signature; }

Disk read_disk_image(ByteView file) {
  Sectors sectors(file);
  Disk disk;
  for (std::size_t index = 0; index < max_entries; ++index) {
    const ByteView sector = sectors.at(first_directory_sector + index / entries_per_sector);
    if (sector.empty()) throw BadFile("the image ends before its directory: it is cut short, or is no DOS 2 disk");
    const ByteView entry = sector.subspan(index % entries_per_sector * entry_size, entry_size);
    const Byte flags = entry[0];
    if (flags == 0) break;
    if (flags & (deleted | folder) || !(flags & in_use || (flags & ~locked) == past_719)) continue;
    if (auto content = sectors.take_file(entry, index))
      disk.files.push_back({name_in(entry), std::move(*content)});
    else
      disk.damaged.push_back(name_in(entry));
  }
  if (disk.files.empty() && disk.damaged.empty())
    throw BadFile("the image has no DOS 2 files: it is blank, starts by itself or is for another DOS");
  return disk;
}

} // namespace typein::listing::xl
