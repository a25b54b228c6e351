#include "hardware/c64/dos/catalogue.hpp"

#include <algorithm>
#include <tuple>

namespace typein::c64::dos {
namespace {

// Gives a failure of the folder the nearest status that the drive has.
auto failing_as(Status status, const auto &operation) {
  try {
    return operation();
  } catch (const DiskError &error) {
    throw Error(status, error.what());
  }
}

} // namespace

Catalogue::Catalogue(Disk &disk, Notices &notices, std::vector<ImageFile> image)
    : disk_(disk), notices_(notices), image_(std::move(image)) {}

std::vector<Entry> Catalogue::matching(ByteView pattern) const {
  std::vector<Entry> entries;
  for (std::string &file : failing_as(Status::DriveNotReady, [this] { return disk_.names(); }))
    if (auto name = name_of_file(file); name && matches(pattern, name->name))
      entries.push_back({std::move(*name), std::move(file)});
  // Among files that differ only in case, the drive's own spelling sorts last, and must come first.
  std::ranges::sort(entries,
                    [](const Entry &a, const Entry &b) { return std::tie(a.name, b.file) < std::tie(b.name, a.file); });

  auto next = entries.begin();
  for (const ImageFile &file : image_) {
    if (!matches(pattern, file.name)) continue;
    if (const auto newer = std::ranges::find(entries, file.name, &Entry::name); newer == entries.end())
      next = entries.insert(next, Entry{{file.name, file.type}, ""}) + 1;
    else if (newer >= next)
      std::rotate(next++, newer, newer + 1);
  }
  return entries;
}

std::optional<Entry> Catalogue::find(ByteView pattern, std::optional<FileType> type) const {
  const std::vector<Entry> entries = matching(pattern);
  if (entries.empty()) return std::nullopt;
  const auto suited = std::ranges::find_if(entries, [type](const Entry &entry) { return entry.type == type; });
  return suited == entries.end() ? entries.front() : *suited;
}

Entry Catalogue::get(ByteView pattern, std::optional<FileType> type) const {
  const auto entry = find(pattern, type);
  if (!entry)
    throw Error(Status::FileNotFound,
                "there is no " + disk_.path_of(file_name_for(pattern, type.value_or(FileType::Sequential))));
  if (type && entry->type != type)
    throw Error(Status::FileTypeMismatch, path_of(*entry) + " is not a " + std::string(name_of(*type)) + " file");
  return *entry;
}

Bytes Catalogue::read(const Entry &entry) const {
  if (entry.file.empty()) return in_image(entry);
  auto content = failing_as(Status::DriveNotReady, [&] { return disk_.read(entry.file); });
  if (!content) throw Error(Status::FileNotFound, path_of(entry) + " has gone");
  return std::move(*content);
}

std::size_t Catalogue::size_of(const Entry &entry) const {
  if (entry.file.empty()) return in_image(entry).size();
  return static_cast<std::size_t>(
      failing_as(Status::DriveNotReady, [&] { return disk_.size_of(entry.file); }).value_or(0));
}

void Catalogue::save(const Entry &entry, const auto &operation) {
  failing_as(Status::DiskFull, operation);
  notices_.add("Saved as " + path_of(entry));
}

Entry Catalogue::create(ByteView name, FileType type, ByteView content) {
  if (name.empty()) throw Error(Status::NoName, "a file needs a name");
  if (has_wildcard(name)) throw Error(Status::BadName, "the name of a new file cannot have * or ? in it");
  const auto taken_by = [this](const Entry &entry) {
    return Error(Status::FileExists, path_of(entry) + " is kept; to replace a file, start its name with @0:");
  };
  if (const auto existing = find(name)) throw taken_by(*existing);
  Entry entry{{{name.begin(), name.end()}, type}, file_name_for(name, type)};
  save(entry, [&] {
    if (!disk_.create(entry.file, content)) throw taken_by(entry);
  });
  return entry;
}

void Catalogue::replace(Entry &entry, ByteView content) {
  if (entry.file.empty()) entry.file = file_name_for(entry.name, entry.type);
  save(entry, [&] { disk_.write(entry.file, content); });
}

void Catalogue::append(Entry &entry, ByteView content) {
  if (entry.file.empty()) replace(entry, in_image(entry));
  save(entry, [&] { disk_.append(entry.file, content); });
}

void Catalogue::remove(const Entry &entry) {
  if (!entry.file.empty()) {
    failing_as(Status::WriteProtectOn, [&] { disk_.remove(entry.file); });
    notices_.add("Removed " + path_of(entry));
  }
  std::erase_if(image_, [&](const ImageFile &file) { return file.name == entry.name; });
}

std::string Catalogue::path_of(const Entry &entry) const {
  return entry.file.empty() ? "the image's " + file_name_for(entry.name, entry.type) : disk_.path_of(entry.file);
}

const Bytes &Catalogue::in_image(const Entry &entry) const {
  const auto file = std::ranges::find(image_, entry.name, &ImageFile::name);
  if (file == image_.end()) throw Error(Status::FileNotFound, path_of(entry) + " was scratched while it was open");
  return file->content;
}

} // namespace typein::c64::dos
