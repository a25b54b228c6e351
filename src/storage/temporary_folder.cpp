#include "storage/temporary_folder.hpp"

#include <cstdlib>

#include "storage/file_error.hpp"

namespace typein::storage {

TemporaryFolder::TemporaryFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "typein-XXXXXX";
  if (!mkdtemp(pattern.data())) throw FileError(pattern, last_error());
  path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

} // namespace typein::storage
