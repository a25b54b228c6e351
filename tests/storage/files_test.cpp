#include <gmock/gmock.h>
#include <unistd.h>

#include "storage/default_disk.hpp"
#include "storage/files.hpp"
#include "storage/output_file.hpp"
#include "storage/text.hpp"
#include "support/scratch.hpp"

namespace typein::storage {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::Scratch;
using ::testing::ThrowsMessage;

std::u32string decoded(std::string_view bytes) { return decode_text(bytes_of(bytes)); }

TEST(Text, ReadsUtf8WithOrWithoutAMark) {
  EXPECT_EQ(decoded(""), U"");
  EXPECT_EQ(decoded("£"), U"£");
  EXPECT_EQ(decoded("10 PRINT \"▚🮐\"\r\n"), U"10 PRINT \"▚🮐\"\r\n");
  EXPECT_EQ(decoded("\uFEFF£5"), U"£5");
  EXPECT_EQ(decoded("A\0B"sv), U"A\0B"sv);
}

TEST(Text, ReadsWhatAMarkNames) {
  EXPECT_EQ(decoded("\xFF\xFEZ\0\x9A\x25"sv), U"Z▚");
  EXPECT_EQ(decoded("\xFE\xFF\0Z\x25\x9A"sv), U"Z▚");
  EXPECT_EQ(decoded("\xFF\xFE\x3E\xD8\x90\xDF"), U"🮐");
  EXPECT_EQ(decoded("\xFF\xFE\0\0Z\0\0\0"sv), U"Z");
}

TEST(Text, ReadsAnythingElseAsWindows1252) {
  EXPECT_EQ(decoded("\x93\xA3\x94"), U"“£”");
  EXPECT_EQ(decoded("caf\xE9"), U"café"); // This ends as if in the middle of a UTF-8 character.
}

TEST(Text, MarksDamageInsteadOfDroppingIt) { EXPECT_EQ(decoded("\xFF\xFEZ\0Z"sv), U"Z\uFFFD"); }

TEST(ReadFile, TakesTheLimitAndRefusesAByteMore) {
  const Scratch scratch;
  scratch.write("big", "");
  fs::resize_file(scratch / "big", max_file_size);
  EXPECT_EQ(read_file(scratch / "big").size(), max_file_size);
  fs::resize_file(scratch / "big", max_file_size + 1);
  EXPECT_THAT([&] { return read_file(scratch / "big"); }, ThrowsMessage<FileError>(HasSubstr("limit of 16 MiB")));
}

TEST(ReadFile, RefusesAStreamWithNoEnd) { EXPECT_THROW(static_cast<void>(read_file("/dev/zero")), FileError); }

TEST(ReadFile, NamesTheFileAndTheCause) {
  const Scratch scratch;
  EXPECT_THAT([&] { return read_file(scratch / "x"); }, ThrowsMessage<FileError>(HasSubstr("/x: No such file")));
  EXPECT_THAT([&] { return read_file(scratch.path()); }, ThrowsMessage<FileError>(HasSubstr("Is a directory")));
}

TEST(ReplaceFile, KeepsPermissionsAndLeavesNothingElse) {
  const Scratch scratch;
  const auto private_to_owner = fs::perms::owner_read | fs::perms::owner_write;
  scratch.write("file", "old");
  fs::permissions(scratch / "file", private_to_owner);
  replace_file(scratch / "file", bytes_of("new"));
  EXPECT_EQ(scratch.read("file"), "new");
  EXPECT_EQ(fs::status(scratch / "file").permissions(), private_to_owner);
  EXPECT_THAT(scratch.files(), ElementsAre("file"));
}

TEST(ReplaceFile, LeavesTheOldFileIfWritingFails) {
  const Scratch scratch;
  scratch.write("file", "old");
  const auto fail_midway = [](std::FILE *stream) {
    write_stream(stream, "file", bytes_of("half"));
    throw FileError("file", "full");
  };
  EXPECT_THROW(replace_file(scratch / "file", fail_midway), FileError);
  EXPECT_EQ(scratch.read("file"), "old");
  EXPECT_THAT(scratch.files(), ElementsAre("file"));
}

TEST(ReplaceFile, RespectsAProtectedFile) {
  if (geteuid() == 0) GTEST_SKIP() << "no file is protected from root";
  const Scratch scratch;
  scratch.write("file", "old");
  fs::permissions(scratch / "file", fs::perms::owner_read);
  EXPECT_THROW(replace_file(scratch / "file", bytes_of("new")), FileError);
}

TEST(SameFile, SeesThroughLinksAndSpellings) {
  const Scratch scratch;
  scratch.write("a", "");
  fs::create_symlink("a", scratch / "soft");
  fs::create_hard_link(scratch / "a", scratch / "hard");
  EXPECT_TRUE(is_same_file(scratch / "a", scratch / "soft"));
  EXPECT_TRUE(is_same_file(scratch / "a", scratch / "hard"));
  EXPECT_TRUE(is_same_file("not-there", "./not-there"));
  EXPECT_FALSE(is_same_file(scratch / "a", scratch / "b"));
}

TEST(OutputFile, AppearsOnlyWhenCommitted) {
  const Scratch scratch;
  const OutputFile file(scratch / "out");
  const std::string content(100'000, 'x');
  file.write(bytes_of(content));
  EXPECT_THAT(scratch.files(), IsEmpty());
  file.commit();
  EXPECT_EQ(scratch.read("out"), content);
}

TEST(OutputFile, FailsAtOnceWhereItCannotBeWritten) {
  const Scratch scratch;
  EXPECT_THROW(OutputFile{scratch / "missing/out"}, FileError);
  EXPECT_THROW(OutputFile{scratch.path()}, FileError);
  EXPECT_THROW(OutputFile{scratch / std::string(300, 'x')}, FileError);
}

TEST(OutputFile, WritesThroughALink) {
  const Scratch scratch;
  scratch.write("real", "old");
  fs::create_symlink("real", scratch / "link");
  const OutputFile file(scratch / "link");
  file.write(bytes_of("new"));
  file.commit();
  EXPECT_TRUE(fs::is_symlink(scratch / "link"));
  EXPECT_EQ(scratch.read("real"), "new");
}

TEST(OutputFile, WritesIntoAPipe) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  const File reader(fdopen(ends[0], "rb"));
  {
    const File writer(fdopen(ends[1], "wb"));
    const OutputFile file("/dev/fd/" + std::to_string(ends[1]));
    file.write(bytes_of("ok"));
    file.commit();
  }
  EXPECT_THAT(read_stream(reader.get(), "pipe"), ElementsAre('o', 'k'));
}

TEST(TemporaryFolder, GoesWithAllThatIsInIt) {
  fs::path place;
  {
    const Scratch scratch;
    scratch.write("deep/file", "x");
    place = scratch.path();
  }
  EXPECT_FALSE(fs::exists(place));
}

TEST(DefaultDisk, BelongsToAFilesPlaceAndNotItsNameOrContent) {
  const Scratch scratch;
  setenv("XDG_DATA_HOME", "/data", 1);
  scratch.write("one/game.bas", "10 REM");
  scratch.write("two/game.bas", "10 REM");
  const fs::path disk = default_disk_for_file(scratch / "one/game.bas");
  EXPECT_THAT(disk.string(), ::testing::StartsWith("/data/typein/disks/game-"));
  EXPECT_NE(default_disk_for_file(scratch / "two/game.bas"), disk);
  scratch.write("one/game.bas", "10 REM EDITED");
  EXPECT_EQ(default_disk_for_file(scratch / "two/../one/game.bas"), disk);
}

TEST(DefaultDisk, HasANameThatFitsHoweverLongTheFiles) {
  const Scratch scratch;
  const std::string name(250, 'x');
  scratch.write(name, "");
  setenv("XDG_DATA_HOME", scratch.path().c_str(), 1);
  EXPECT_TRUE(fs::create_directories(default_disk_for_file(scratch / name)));
}

TEST(DefaultDisk, FollowsTheXdgRules) {
  setenv("XDG_DATA_HOME", "relative", 1);
  setenv("HOME", "/home/x", 1);
  // The published FNV-1a value of "a": saves must stay where earlier versions put them.
  EXPECT_EQ(default_disk_for_content(bytes_of("a")), "/home/x/.local/share/typein/disks/piped-af63dc4c8601ec8c");
  unsetenv("HOME");
  EXPECT_EQ(default_disk_for_built_in("basic-zx81"), "");
}

} // namespace
} // namespace typein::storage
