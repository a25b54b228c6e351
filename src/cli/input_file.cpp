#include "cli/input_file.hpp"

#include "listing/atari/source/directives.hpp"
#include "storage/files.hpp"
#include "storage/folder_disk.hpp"

namespace typein::cli {

InputFile read_input(const std::filesystem::path &file, const std::filesystem::path &disk) {
  const std::string name = file == "-" ? "<stdin>" : file.native();
  Bytes content = file == "-" ? storage::read_stream(stdin, name) : storage::read_file(file);
  if (disk.empty()) return {name, std::move(content)};
  return {name, naming_faults(name, [&] {
            return listing::xl::with_files_included(std::move(content), storage::FolderDisk(disk));
          })};
}

} // namespace typein::cli
