// The .t64 format: a directory, and the files that it points at.

#include <algorithm>
#include <set>

#include "core/contains.hpp"
#include "core/unicode.hpp"
#include "listing/commodore/images.hpp"

namespace typein::listing::cbm {
namespace {

constexpr std::size_t entry_size = 32;
constexpr std::size_t name_size = 16;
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

// The wording of the signature varies, and the version after it is never text.
bool is_tape_image(ByteView file) {
  if (file.size() < tape_header_size) return false;
  const std::string signature = lower_case({file.begin(), file.begin() + 32});
  return signature.starts_with("c64") && contains(signature, "tape") && file[33] < '\t';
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
    image.files.push_back({std::move(name), c64::ImageFile::Type::Program, std::move(content)});
  }
  return image;
}

} // namespace typein::listing::cbm
