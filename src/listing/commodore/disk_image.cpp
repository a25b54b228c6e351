// The .d64 format: the sectors of a 1541's disk.

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "listing/commodore/images.hpp"

namespace typein::listing::cbm {
namespace {

using Type = c64::ImageFile::Type;

constexpr std::size_t entry_size = 32;
constexpr std::size_t name_size = 16;
constexpr std::size_t sector_size = 256;
constexpr int directory_track = 18;
constexpr int usual_tracks = 35;
constexpr Byte padding = 160;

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
  for (const int tracks : {usual_tracks, 40, 42})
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

// Hands out sectors as a 1541 does: outwards from the directory, and ten apart so that they load quickly.
class BlankDisk {
public:
  struct Place {
    Byte track = 0;
    Byte sector = 0;
  };

  BlankDisk() : bytes_(sectors_before(usual_tracks + 1) * sector_size) {
    for (int track = 1; track <= usual_tracks; ++track) {
      const std::size_t free = (std::size_t{1} << sectors_on(track)) - 1;
      write({directory_track, 0}, map_entry_of(track),
            Bytes{low_byte(sectors_on(track)), low_byte(free), high_byte(free), low_byte(free >> 16U)});
    }
  }

  void write(Place place, std::size_t at, ByteView bytes) { std::ranges::copy(bytes, &byte_at(place, at)); }

  Place claim(Place place) {
    --byte_at({directory_track, 0}, map_entry_of(place.track));
    map_byte_of(place) ^= low_byte(1U << place.sector % 8U);
    return place;
  }

  Place claim_after(Place last) {
    constexpr std::size_t interleave = 10;
    Place next{last.track, low_byte(last.sector + interleave)};
    if (last.track == directory_track || byte_at({directory_track, 0}, map_entry_of(last.track)) == 0)
      next = {low_byte(last.track == 1 ? directory_track + 1 : last.track + (last.track > directory_track ? 1 : -1)),
              0};
    for (next.sector = low_byte(next.sector % sectors_on(next.track));
         (map_byte_of(next) >> next.sector % 8U & 1U) == 0;)
      next.sector = low_byte((next.sector + 1U) % sectors_on(next.track));
    return claim(next);
  }

  [[nodiscard]] Bytes bytes() && { return std::move(bytes_); }

private:
  // A count of the track's free sectors, and then a bit for each.
  static std::size_t map_entry_of(int track) { return static_cast<std::size_t>(track) * 4; }

  Byte &byte_at(Place place, std::size_t at) {
    return bytes_.at((sectors_before(place.track) + place.sector) * sector_size + at);
  }
  Byte &map_byte_of(Place place) {
    return byte_at({directory_track, 0}, map_entry_of(place.track) + 1 + place.sector / 8U);
  }

  Bytes bytes_;
};

} // namespace

bool is_disk_image(ByteView file) {
  return tracks_in(file) && file[sectors_before(directory_track) * sector_size] == directory_track;
}

Image read_disk_image(ByteView file) {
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

Bytes disk_image_with(ByteView name, ByteView program) {
  constexpr std::size_t content_size = sector_size - 2;
  constexpr std::size_t label_offset = 144;
  constexpr Byte closed_program = 0x82;
  Bytes padded(name.begin(), name.end());
  padded.resize(name_size, padding);

  BlankDisk disk;
  const auto header = disk.claim({directory_track, 0});
  const auto directory = disk.claim({directory_track, 1});
  disk.write(header, 0, Bytes{directory.track, directory.sector, 'A'});
  disk.write(header, label_offset, padded);
  disk.write(header, label_offset + name_size,
             Bytes{padding, padding, '0', '1', padding, '2', 'A', padding, padding, padding, padding});

  auto place = disk.claim_after(directory);
  const std::size_t sectors = (program.size() + content_size - 1) / content_size;
  disk.write(directory, 0, Bytes{0, 0xFF, closed_program, place.track, place.sector});
  disk.write(directory, 5, padded);
  disk.write(directory, entry_size - 2, Bytes{low_byte(sectors), high_byte(sectors)});
  for (; program.size() > content_size; program = program.subspan(content_size)) {
    const auto next = disk.claim_after(place);
    disk.write(place, 0, Bytes{next.track, next.sector});
    disk.write(place, 2, program.first(content_size));
    place = next;
  }
  disk.write(place, 0, Bytes{0, low_byte(program.size() + 1)});
  disk.write(place, 2, program);
  return std::move(disk).bytes();
}

} // namespace typein::listing::cbm
