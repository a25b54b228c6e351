#include "storage/default_disk.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "core/fingerprint.hpp"
#include "core/unicode.hpp"
#include "storage/files.hpp"

namespace typein::storage {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t max_label = 40; // Characters: enough to find the folder by, and never too long for a name.

// The XDG Base Directory Specification counts a relative path as none.
fs::path path_in_variable(const char *name) {
  const char *const value = std::getenv(name);
  return value && fs::path(value).is_absolute() ? value : "";
}

fs::path disk_named(std::string_view name) {
  if (const fs::path data = path_in_variable("XDG_DATA_HOME"); !data.empty()) return data / "typein/disks" / name;
  if (const fs::path home = path_in_variable("HOME"); !home.empty()) return home / ".local/share/typein/disks" / name;
  return {};
}

fs::path disk_for(std::string_view label, ByteView identity) {
  return disk_named(fmt::format("{}-{:016x}", to_utf8(from_utf8(label).substr(0, max_label)), fingerprint(identity)));
}

} // namespace

fs::path default_disk_for_file(const fs::path &file) {
  std::error_code error;
  const fs::path place = fs::weakly_canonical(fs::absolute(file), error);
  if (error) throw FileError(file, error);
  return disk_for(place.stem().native(), bytes_of(place.native()));
}

fs::path default_disk_for_content(ByteView content) { return disk_for("piped", content); }

fs::path default_disk_for_built_in(std::string_view name) { return disk_named(name); }

} // namespace typein::storage
