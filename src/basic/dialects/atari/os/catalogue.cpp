#include "basic/dialects/atari/os/catalogue.hpp"

#include <algorithm>
#include <map>

namespace typein::atari {

Catalogue::Catalogue(Disk &disk, Notices &notices, std::vector<ImageFile> image) : disk_(disk), notices_(notices) {
  for (ImageFile &file : image)
    if (const auto name = FileName::of_file(file.name)) image_.emplace_back(*name, std::move(file.content));
}

std::vector<Catalogue::Entry> Catalogue::matching(const FileName &pattern) const {
  // Among files that differ only in case, the drive's own spelling comes last, and wins.
  std::map<std::string, Entry> in_folder;
  for (const std::string &file : disk_.names())
    if (const auto name = FileName::of_file(file); name && pattern.matches(*name))
      in_folder[name->padded()] = {*name, file};

  std::vector<Entry> entries;
  for (const auto &[name, content] : image_) {
    if (!pattern.matches(name)) continue;
    const auto newer = in_folder.extract(name.padded());
    entries.push_back(newer ? newer.mapped() : Entry{name, ""});
  }
  for (const auto &[key, entry] : in_folder) entries.push_back(entry);
  return entries;
}

Bytes Catalogue::read(const Entry &entry) const {
  if (!entry.file.empty()) {
    if (auto content = disk_.read(entry.file)) return std::move(*content);
  } else {
    for (const auto &[name, content] : image_)
      if (name == entry.name) return content;
  }
  throw DiskError(path_of(entry) + " has gone");
}

std::int64_t Catalogue::size_of(const Entry &entry) const {
  return entry.file.empty() ? std::ssize(read(entry)) : disk_.size_of(entry.file).value_or(0);
}

void Catalogue::write(const Entry &entry, ByteView content) {
  disk_.write(file_for(entry), content);
  notices_.add("Saved as " + path_of(entry));
}

bool Catalogue::create(const FileName &name, ByteView content) {
  if (!matching(name).empty() || !disk_.create(name.file(), content)) return false;
  notices_.add("Saved as " + disk_.path_of(name.file()));
  return true;
}

void Catalogue::remove(const Entry &entry) {
  if (!entry.file.empty()) {
    disk_.remove(entry.file);
    notices_.add("Removed " + path_of(entry));
  }
  std::erase_if(image_, [&](const auto &file) { return file.first == entry.name; });
}

std::string Catalogue::file_for(const Entry &entry) { return entry.file.empty() ? entry.name.file() : entry.file; }

} // namespace typein::atari
