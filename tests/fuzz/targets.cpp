#include "fuzz/targets.hpp"

#include <algorithm>
#include <array>

#include "arena/bot_file.hpp"
#include "arena/fight.hpp"
#include "cli/arena/records.hpp"
#include "fuzz/running.hpp"
#include "games/scores.hpp"
#include "games/sightlines/level_file.hpp"
#include "hosts/input_script.hpp"
#include "listing/conversion/convert.hpp"
#include "listing/doctor/doctor.hpp"
#include "listing/reader.hpp"
#include "storage/files.hpp"
#include "storage/text.hpp"
#include "support/memory_disk.hpp"
#include "support/scratch.hpp"

namespace typein::fuzz {
namespace {

namespace conversion = listing::conversion;
namespace doctor = listing::doctor;

void require(bool holds, const char *promise) {
  if (!holds) throw std::logic_error(promise);
}

listing::Input input_of(ByteView content) { return {"", content, std::nullopt, storage::decode_text}; }

void check_and_fix(ByteView text) try {
  const doctor::Report report = doctor::examine(input_of(text));
  if (report.mends().empty()) return;
  static_cast<void>(doctor::hunks(report, report.mends()));
  static_cast<void>(doctor::patched(text, report, report.mends()));
} catch (const BadFile &) {
}

// The size picks the request, which leaves every byte to the file. What is written is then read back.
void convert(ByteView file) try {
  static const std::array<conversion::Request, 8> requests{{
      {},
      {.format = "native"},
      {.format = "native", .renumbers = true},
      {.expands = true},
      {.pack_width = 80},
      {.format = "tzx"},
      {.format = "d64"},
      {.format = "lst"},
  }};
  if (const auto written = conversion::convert(input_of(file), requests.at(file.size() % requests.size())).content)
    static_cast<void>(conversion::convert(input_of(*written), {}));
} catch (const BadFile &) {
}

void open_file(std::string_view machine, ByteView file) try {
  const listing::Program program = listing::reader_named(machine).read_file(file);
  static_cast<void>(conversion::convert({"", file, machine, storage::decode_text}, {}));
  if (program.start) play(program.start, file.size());
} catch (const BadFile &) {
}

// Nearly all of a disk is unused, and changes there would find nothing. So the input gives only a directory sector,
// and then the first sectors that files can have.
Bytes filled(Bytes image, std::size_t directory, std::size_t sector_size, std::size_t first_sector, ByteView input) {
  const ByteView entries = input.first(std::min(input.size(), sector_size));
  const ByteView sectors = input.subspan(entries.size());
  std::ranges::copy(entries, &image[directory]);
  std::ranges::copy(sectors.first(std::min(sectors.size(), directory - first_sector)), &image[first_sector]);
  return image;
}

void open_d64(ByteView input) {
  constexpr std::size_t sector = 256;
  Bytes image(683 * sector);
  image[357 * sector] = 18; // The link to the directory, by which an image is known.
  open_file("c64", filled(std::move(image), 358 * sector, sector, 0, input));
}

void open_atr(ByteView input) {
  constexpr std::size_t sector = 128;
  Bytes image{0x96, 0x02, 0x80, 0x16, sector, 0};
  image.resize(16 + 720 * sector);
  open_file("atari", filled(std::move(image), 16 + 360 * sector, sector, 16 + 3 * sector, input));
}

void read_bot(ByteView file) {
  const std::u32string text = storage::decode_text(file);
  static_cast<void>(arena::check_bot(text));
  const arena::BotFile bot = arena::read_bot(text);
  if (!bot.errors.empty()) return;
  const std::u32string written = storage::decode_text(storage::bytes_of(arena::write_bot(bot.program)));
  require(arena::read_bot(written).program == bot.program, "a robot reads back as it was written");
  const std::array<arena::Entrant, 2> twins{{{bot.program, 1}, {bot.program, 2}}};
  arena::Fight(arena::Lineup(twins), file.size()).finish();
}

void read_level(ByteView file) { static_cast<void>(games::sightlines::check_level(storage::decode_text(file))); }

void read_keys(ByteView file) {
  const hosts::ParsedScript script = hosts::parse_input_script(storage::decode_text(file));
  if (!script.errors.empty()) return;
  const std::u32string written = storage::decode_text(storage::bytes_of(hosts::write_input_script(script.events)));
  require(hosts::parse_input_script(written).events == script.events, "a script reads back as it was written");
}

void read_scores(ByteView file) {
  testing::MemoryDisk disk;
  disk.write("scores.txt", file);
  constexpr int best = std::numeric_limits<int>::max();
  games::Scores(disk, [](const std::string &) {}).submit("alpha", 1, best);
  const games::Scores scores(disk, [](const std::string &) {});
  require(scores.highest("alpha").at(0) == best, "a damaged file takes new scores");
  static_cast<void>(scores.lowest("alpha"));
  static_cast<void>(scores.recall("alpha"));
}

// The arena's readers take a file by its name.
void read_record(ByteView content, std::string (*read_as_json)(const std::filesystem::path &)) {
  const testing::Scratch scratch;
  const auto read = [&](const std::string &text) {
    scratch.write("record", text);
    return read_as_json(scratch / "record");
  };
  std::string written;
  try {
    written = read({content.begin(), content.end()});
  } catch (const storage::FileError &) {
  }
  require(written.empty() || read(written) == written, "a record reads back as it was written");
}

std::string shards_in(const std::filesystem::path &file) {
  std::string all;
  cli::read_shards(file, [&all](const cli::ShardRecord &record) { all += cli::as_json(record); });
  return all;
}

std::string checkpoint_in(const std::filesystem::path &file) { return cli::as_json(cli::read_checkpoint(file)); }

constexpr auto table = std::to_array<Target>({
    {"text", check_and_fix},
    {"convert", convert},
    {"p", [](ByteView file) { open_file("zx81", file); }},
    {"tap", [](ByteView file) { open_file("spectrum", file); }},
    {"tzx", [](ByteView file) { open_file("spectrum", file); }},
    {"prg", [](ByteView file) { open_file("c64", file); }},
    {"p00", [](ByteView file) { open_file("c64", file); }},
    {"t64", [](ByteView file) { open_file("c64", file); }},
    {"d64", open_d64},
    {"sav", [](ByteView file) { open_file(file.size() % 2 == 0 ? "atari" : "turbo", file); }},
    {"atr", open_atr},
    {"bot", read_bot},
    {"level", read_level},
    {"keys", read_keys},
    {"scores", read_scores},
    {"shard", [](ByteView file) { read_record(file, shards_in); }},
    {"checkpoint", [](ByteView file) { read_record(file, checkpoint_in); }},
    {"zx81", [](ByteView text) { run_listing("zx81", text); }},
    {"spectrum", [](ByteView text) { run_listing("spectrum", text); }},
    {"c64", [](ByteView text) { run_listing("c64", text); }},
    {"atari", [](ByteView text) { run_listing("atari", text); }},
    {"turbo", [](ByteView text) { run_listing("turbo", text); }},
    {"zx81-code", [](ByteView bytes) { run_code("zx81", bytes); }},
    {"spectrum-code", [](ByteView bytes) { run_code("spectrum", bytes); }},
    {"c64-code", [](ByteView bytes) { run_code("c64", bytes); }},
    {"atari-code", [](ByteView bytes) { run_code("atari", bytes); }},
});

} // namespace

std::span<const Target> targets() { return table; }

const Target *target_named(std::string_view name) {
  const auto *const found = std::ranges::find(table, name, &Target::name);
  return found == table.end() ? nullptr : found;
}

} // namespace typein::fuzz
