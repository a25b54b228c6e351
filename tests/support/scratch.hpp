#pragma once

#include <set>
#include <string>

#include "storage/files.hpp"
#include "storage/temporary_folder.hpp"

namespace typein::testing {

// A temporary folder whose files are read and written as strings.
class Scratch {
public:
  [[nodiscard]] const std::filesystem::path &path() const { return folder_.path(); }
  [[nodiscard]] std::filesystem::path operator/(const std::filesystem::path &name) const { return path() / name; }

  void write(const std::filesystem::path &name, std::string_view content) const {
    std::filesystem::create_directories((*this / name).parent_path());
    storage::write_stream(storage::open_file(*this / name, "wb").get(), name, storage::bytes_of(content));
  }

  [[nodiscard]] std::string read(const std::filesystem::path &name) const {
    const Bytes content = storage::read_file(*this / name);
    return {content.begin(), content.end()};
  }

  // Everything below the folder but the folders themselves.
  [[nodiscard]] std::set<std::string> files() const {
    std::set<std::string> names;
    for (const auto &entry : std::filesystem::recursive_directory_iterator(path()))
      if (!entry.is_directory()) names.insert(entry.path().lexically_relative(path()));
    return names;
  }

private:
  storage::TemporaryFolder folder_;
};

} // namespace typein::testing
