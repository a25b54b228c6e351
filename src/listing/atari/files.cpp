#include "listing/atari/files.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/contains.hpp"
#include "listing/atari/disk.hpp"
#include "listing/atari/encoding.hpp"
#include "listing/atari/saved.hpp"

namespace typein::listing::xl {
namespace {

using atari::ImageFile;

// In order of preference.
enum class Claim { StartsTurbo, NamedByAutorun, Saved, Listed, None };

// A disk starts Atari BASIC's programs with machine code that types RUN "D:NAME, often from the last letter back.
bool is_named_by_autorun(const ImageFile &program, const Disk &disk) {
  const auto autorun = std::ranges::find(disk.files, "AUTORUN.SYS", &ImageFile::name);
  if (autorun == disk.files.end()) return false;
  const std::string code(autorun->content.begin(), autorun->content.end());
  const std::string name = ':' + program.name;
  return contains(code, name) || contains(code, std::string(name.rbegin(), name.rend()));
}

Claim claim_of(const ImageFile &file, const Disk &disk) {
  if (!begins_like_program(file.content)) return decode_listing(file.content) ? Claim::Listed : Claim::None;
  if (file.name == turbo_start_name) return Claim::StartsTurbo;
  return is_named_by_autorun(file, disk) ? Claim::NamedByAutorun : Claim::Saved;
}

Medium with_first_program(Disk disk) {
  Medium medium;
  const auto say = [&medium](Severity severity, std::string message) {
    medium.diagnostics.push_back({severity, 0, 0, std::move(message), {}});
  };
  std::string damage;
  if (!disk.damaged.empty()) {
    damage = disk.damaged.front() + " is damaged";
    if (disk.damaged.size() > 1) damage += fmt::format(", with {} more of the files", disk.damaged.size() - 1);
    say(Severity::Warning, damage + "; what is damaged is left out");
  }
  Claim best = Claim::None;
  int programs = 0;
  for (const ImageFile &file : disk.files) {
    const Claim claim = claim_of(file, disk);
    if (claim != Claim::None) ++programs;
    if (claim >= best) continue;
    best = claim;
    medium.program = file;
  }
  if (programs == 0) throw BadFile("the image has no BASIC program" + (damage.empty() ? "" : ": " + damage));
  if (programs > 1)
    say(Severity::Note, fmt::format("running {}, one of the image's {} BASIC programs; the rest are on D:",
                                    medium.program.name, programs));
  medium.files = std::move(disk.files);
  return medium;
}

} // namespace

bool is_known_file(ByteView content) { return is_disk_image(content) || begins_like_program(content); }

Medium read_medium(ByteView content) {
  if (is_disk_image(content)) return with_first_program(read_disk_image(content));
  if (!begins_like_program(content))
    throw BadFile("this is not a listing, and does not start as a saved Atari program or a disk image does");
  return {{"", {content.begin(), content.end()}}, {}, {}};
}

} // namespace typein::listing::xl
