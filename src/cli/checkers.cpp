#include "cli/checkers.hpp"

#include <algorithm>
#include <array>

#include "arena/bot_file.hpp"
#include "core/contains.hpp"
#include "core/unicode.hpp"
#include "games/sightlines/level_file.hpp"
#include "listing/reader.hpp"
#include "listing/text/file_name.hpp"
#include "storage/file_error.hpp"
#include "storage/files.hpp"

namespace typein::cli {

namespace fs = std::filesystem;

namespace {

const std::vector<Checker> &checkers() {
  static const std::vector<Checker> table{
      {".bot", "arena", arena::check_bot},
      {".level", "sightlines", games::sightlines::check_level},
  };
  return table;
}

bool is_named_like_a_program(const fs::path &file) {
  constexpr auto of_listings =
      std::to_array<std::string_view>({".bas", ".txt", ".lst", ".ulst", ".b81", ".zx81", ".c64"});
  return contains(of_listings, listing::extension_of(file.native())) ||
         listing::owner_by_name(file.native()) != nullptr;
}

} // namespace

const Checker *checker_for(const fs::path &file) {
  const std::string name = lower_case(file.filename());
  const auto found = std::ranges::find_if(checkers(), [&](const Checker &each) { return name.ends_with(each.ending); });
  return found == checkers().end() ? nullptr : &*found;
}

std::vector<fs::path> files_to_check(const fs::path &place) {
  std::error_code error;
  if (!fs::is_directory(place, error)) return {place};
  std::vector<fs::path> files = storage::files_below(
      place, [](const fs::path &file) { return checker_for(file) != nullptr || is_named_like_a_program(file); });
  if (files.empty()) throw storage::FileError(place, "there is nothing to check here; a listing is named as NAME.bas");
  return files;
}

} // namespace typein::cli
