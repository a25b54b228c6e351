#pragma once

#include <filesystem>
#include <string>

#include "core/bytes.hpp"
#include "core/diagnostic.hpp"
#include "storage/file_error.hpp"

namespace typein::cli {

// A file that the command line names, where "-" is standard input.
struct InputFile {
  std::string name; // For messages.
  Bytes content;
};

// With what a source's $incbin and $incdata name, if a folder is given: a listing reaches no other. Throws FileError.
[[nodiscard]] InputFile read_input(const std::filesystem::path &file, const std::filesystem::path &disk = {});

// Gives what `read` does, and turns its BadFile into a FileError with this name.
auto naming_faults(const std::string &name, const auto &read) try { return read(); } catch (const BadFile &fault) {
  throw storage::FileError(name, fault.what());
}

} // namespace typein::cli
