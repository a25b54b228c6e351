#include "listing/commodore/images.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include <fmt/core.h>

#include "core/diagnostic.hpp"
#include "core/unicode.hpp"

namespace typein::listing::cbm {
namespace {

using Type = c64::ImageFile::Type;

constexpr std::size_t entry_size = 32;
constexpr std::size_t name_size = 16;
constexpr std::size_t sector_size = 256;
constexpr int directory_track = 18;

// Counts what is taken out of an image.
class Allowance {
public:
  void spend(std::size_t size) {
    spent_ += size + sector_size;
    if (spent_ > max_image_content)
      throw BadFile(fmt::format("the image is damaged: its files come to more than {} MiB", max_image_content >> 20U));
  }

private:
  std::size_t spent_ = 0;
};

// The outer tracks are longer.
constexpr std::size_t sectors_on(int track) {
  if (track <= 17) return 21;
  if (track <= 24) return 19;
  return track <= 30 ? 18 : 17;
}

constexpr std::size_t sectors_before(int track) {
  std::size_t count = 0;
  while (--track > 0) count += sectors_on(track);
  return count;
}

// Some images have a byte of status for each sector at their end.
std::optional<int> tracks_in(ByteView disk) {
  for (const int tracks : {35, 40, 42})
    for (const std::size_t per_sector : {sector_size, sector_size + 1})
      if (disk.size() == sectors_before(tracks + 1) * per_sector) return tracks;
  return std::nullopt;
}

struct Chain {
  std::vector<ByteView> sectors;
  bool is_whole = false; // It neither leaves the disk nor comes back on itself.
};

// Each sector starts with the track and the sector of the next. Track 0 ends the chain.
Chain follow(ByteView disk, int track, std::size_t sector) {
  Chain chain;
  std::set<std::size_t> seen;
  const int tracks = tracks_in(disk).value_or(0);
  while (track >= 1 && track <= tracks && sector < sectors_on(track)) {
    const std::size_t index = sectors_before(track) + sector;
    if (!seen.insert(index).second) break;
    const ByteView bytes = chain.sectors.emplace_back(disk.subspan(index * sector_size, sector_size));
    track = bytes[0];
    sector = bytes[1];
    chain.is_whole = track == 0;
  }
  return chain;
}

// In place of a link, the last sector has the offset of its last byte.
void append_content(Bytes &content, const Chain &chain) {
  for (const ByteView sector : chain.sectors)
    append(content, sector.first(sector[0] == 0 ? std::max(sector[1] + 1U, 2U) : sector_size).subspan(2));
}

// Nothing for a file that was deleted, or never closed.
std::optional<Type> type_on_disk(Byte flags) {
  constexpr std::array types{Type::Sequential, Type::Program, Type::User, Type::Relative};
  constexpr unsigned closed = 0x80;
  const unsigned index = (flags & (closed | 7U)) - closed - 1;
  return index < types.size() ? std::optional(types.at(index)) : std::nullopt;
}

constexpr std::size_t tape_header_size = 64;

std::size_t offset_in_tape(ByteView entry) {
  return static_cast<std::size_t>(word_at(entry, 8)) | static_cast<std::size_t>(word_at(entry, 10)) << 16U;
}

std::vector<ByteView> entries_of_tape(ByteView tape) {
  constexpr Byte ordinary_file = 1;
  const auto declared = static_cast<std::size_t>(std::max(word_at(tape, 34), 1));
  std::vector<ByteView> entries;
  for (std::size_t index = 0; index < std::min(declared, (tape.size() - tape_header_size) / entry_size); ++index)
    if (const auto entry = tape.subspan(tape_header_size + index * entry_size, entry_size); entry[0] == ordinary_file)
      entries.push_back(entry);
  return entries;
}

} // namespace

bool is_disk_image(ByteView file) {
  return tracks_in(file) && file[sectors_before(directory_track) * sector_size] == directory_track;
}

Image read_disk_image(ByteView file) {
  constexpr Byte padding = 160;
  Image image;
  Allowance allowance;
  for (const ByteView sector : follow(file, directory_track, 1).sectors)
    for (std::size_t at = 0; at < sector_size; at += entry_size) {
      const ByteView entry = sector.subspan(at, entry_size);
      const auto type = type_on_disk(entry[2]);
      if (!type) continue;
      const ByteView padded = entry.subspan(5, name_size);
      c64::ImageFile found{{padded.begin(), std::ranges::find(padded, padding)}, *type, {}};
      if (type == Type::Relative) found.content.push_back(entry[23]);
      const Chain chain = follow(file, entry[3], entry[4]);
      append_content(found.content, chain);
      allowance.spend(found.content.size());
      if (chain.is_whole)
        image.files.push_back(std::move(found));
      else
        image.damaged.push_back(std::move(found.name));
    }
  return image;
}

// The wording of the signature varies, and the version after it is never text.
bool is_tape_image(ByteView file) {
  if (file.size() < tape_header_size) return false;
  const std::string signature = lower_case({file.begin(), file.begin() + 32});
  return signature.starts_with("c64") && signature.find("tape") != std::string::npos && file[33] < '\t';
}

Image read_tape_image(ByteView file) {
  const std::vector<ByteView> entries = entries_of_tape(file);
  std::set<std::size_t> ends{file.size()};
  for (const ByteView entry : entries) ends.insert(std::min(offset_in_tape(entry), file.size()));

  Image image;
  Allowance allowance;
  for (const ByteView entry : entries) {
    Bytes name(entry.end() - name_size, entry.end());
    while (!name.empty() && (name.back() & 0x7F) == ' ') name.pop_back();
    const std::size_t offset = offset_in_tape(entry);
    if (offset >= file.size()) {
      image.damaged.push_back(std::move(name));
      continue;
    }
    // A widely used tool wrote the same wrong end address for every file.
    const auto declared = static_cast<std::uint16_t>(word_at(entry, 4) - word_at(entry, 2));
    const std::size_t room = *ends.upper_bound(offset) - offset;
    Bytes content(entry.begin() + 2, entry.begin() + 4);
    append(content, file.subspan(offset, declared == 0 ? room : std::min<std::size_t>(declared, room)));
    allowance.spend(content.size());
    image.files.push_back({std::move(name), Type::Program, std::move(content)});
  }
  return image;
}

} // namespace typein::listing::cbm
