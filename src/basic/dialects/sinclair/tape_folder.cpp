#include "basic/dialects/sinclair/tape_folder.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/unicode.hpp"

namespace typein::sinclair {

std::vector<TapeFolder::File> TapeFolder::candidates(const std::string &wanted,
                                                     std::initializer_list<std::string_view> extensions) {
  std::vector<File> files;
  try {
    for (const std::string &name : disk_.names())
      for (const std::string_view extension : extensions)
        if (lower_case(name).ends_with(extension))
          files.push_back({name, lower_case(name) == lower_case(wanted).append(extension)});
  } catch (const DiskError &error) {
    notices_.emplace_back(error.what());
  }
  std::ranges::stable_sort(files, std::greater{}, [&](const File &file) {
    return std::tuple{file.has_wanted_name, file.name == last_saved_};
  });
  return files;
}

std::optional<Bytes> TapeFolder::read(const std::string &file) {
  try {
    return disk_.read(file);
  } catch (const DiskError &error) {
    notices_.emplace_back(error.what());
    return std::nullopt;
  }
}

bool TapeFolder::write(const std::string &file, ByteView content) {
  try {
    disk_.write(file, content);
  } catch (const DiskError &error) {
    notices_.push_back(std::string{"SAVE failed: "} + error.what());
    return false;
  }
  if (std::exchange(last_saved_, file) != file) notices_.push_back("Saved as " + disk_.path_of(file));
  return true;
}

} // namespace typein::sinclair
