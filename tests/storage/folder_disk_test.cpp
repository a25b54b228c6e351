#include <random>

#include <gmock/gmock.h>

#include "storage/folder_disk.hpp"
#include "support/scratch.hpp"

namespace typein::storage {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::ElementsAreArray;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Optional;
using ::testing::ThrowsMessage;

class DiskFolder : public ::testing::Test {
public:
  testing::Scratch scratch;
  FolderDisk disk{scratch / "deep/disk"};
  const Bytes ten = Bytes(10, 'x');
};

TEST_F(DiskFolder, IsNotMadeByLooking) {
  EXPECT_THAT(disk.names(), IsEmpty());
  EXPECT_EQ(disk.read("game.p"), std::nullopt);
  EXPECT_FALSE(fs::exists(scratch / "deep"));
}

TEST_F(DiskFolder, RemovesAFileAndGetsItsRoomBack) {
  FolderDisk small(scratch / "small", {.bytes = 10, .files = 1});
  small.write("a", ten);
  EXPECT_THAT(small.size_of("a"), Optional(10));
  small.remove("a");
  small.remove("a");
  small.remove("../small");
  small.write("b", ten);
  EXPECT_THAT(small.names(), ElementsAre("b"));
}

TEST_F(DiskFolder, WritesCreatesAndAppends) {
  disk.write("b", bytes_of("first"));
  disk.write("b", bytes_of("second"));
  EXPECT_FALSE(disk.create("b", bytes_of("third")));
  EXPECT_TRUE(disk.create("a", bytes_of("new")));
  disk.append("c", bytes_of("one"));
  disk.append("c", bytes_of("two"));
  EXPECT_THAT(disk.names(), ElementsAre("a", "b", "c"));
  EXPECT_EQ(scratch.read(disk.path_of("a")), "new");
  EXPECT_EQ(scratch.read(disk.path_of("b")), "second");
  EXPECT_EQ(scratch.read(disk.path_of("c")), "onetwo");
}

TEST_F(DiskFolder, ReadsFilesThatItsUserPutThere) {
  scratch.write("deep/disk/100% £ game.tap", "t");
  scratch.write("deep/disk/.hidden", "h");
  scratch.write("deep/disk/folder/inner", "i");
  EXPECT_THAT(disk.names(), ElementsAre("100% £ game.tap"));
  EXPECT_THAT(disk.read("100% £ game.tap"), Optional(ElementsAre('t')));
  EXPECT_EQ(disk.read(".hidden"), std::nullopt);
  EXPECT_EQ(disk.read("folder/inner"), std::nullopt);
}

TEST_F(DiskFolder, GivesEveryNameAFileOfItsOwnInside) {
  std::set<std::string> names{".", "..",    "../x",   scratch / "absolute", "a/b", "a%2Fb", "a%2fb",
                              "a", "a\0b"s, "\x1B[2J"};
  std::mt19937 chance(1981);
  const std::string awkward = "./%25F0\0\\\xFF"s;
  while (names.size() < 300) {
    std::string name(1 + chance() % 5, ' ');
    for (char &byte : name) byte = awkward[chance() % awkward.size()];
    names.insert(name);
  }
  for (const std::string &name : names) disk.append(name, bytes_of(name));

  EXPECT_THAT(disk.names(), ElementsAreArray(names));
  for (const std::string &name : names) EXPECT_THAT(disk.read(name), Optional(ElementsAreArray(bytes_of(name))));
  EXPECT_THAT(scratch.files(), Each(::testing::StartsWith("deep/disk/")));
  EXPECT_EQ(scratch.files().size(), names.size());
}

TEST_F(DiskFolder, RefusesANameThatNoFileCanHave) {
  disk.write(std::string(255, 'x'), ten);
  for (const std::string &name : {std::string(256, 'x'), std::string(100, '/'), ""s}) {
    EXPECT_THAT([&] { disk.write(name, ten); }, ThrowsMessage<DiskError>(HasSubstr("1 to 255 bytes")));
    EXPECT_THROW(static_cast<void>(disk.create(name, ten)), DiskError);
    EXPECT_EQ(disk.read(name), std::nullopt);
  }
}

TEST_F(DiskFolder, NeverFollowsALink) {
  scratch.write("outside", "mine");
  fs::create_directories(scratch / "deep/disk");
  fs::create_symlink(scratch / "outside", scratch / "deep/disk/link");
  fs::create_symlink(scratch / "absent", scratch / "deep/disk/dangling");
  EXPECT_THAT(disk.names(), IsEmpty());
  for (const std::string name : {"link", "dangling"}) {
    EXPECT_THROW(static_cast<void>(disk.read(name)), DiskError);
    EXPECT_THROW(disk.write(name, ten), DiskError);
    EXPECT_THROW(disk.append(name, ten), DiskError);
    EXPECT_FALSE(disk.create(name, ten));
  }
  EXPECT_EQ(scratch.read("outside"), "mine");
  EXPECT_FALSE(fs::exists(scratch / "absent"));
}

TEST_F(DiskFolder, LeavesTheOtherEndOfAHardLinkAlone) {
  scratch.write("outside", "mine");
  fs::create_directories(scratch / "deep/disk");
  fs::create_hard_link(scratch / "outside", scratch / "deep/disk/link");
  disk.append("link", bytes_of("!"));
  EXPECT_EQ(scratch.read("deep/disk/link"), "mine!");
  EXPECT_EQ(scratch.read("outside"), "mine");
}

TEST_F(DiskFolder, LimitsTheBytesThatARunAdds) {
  scratch.write("there-before", std::string(5000, 'x'));
  FolderDisk small(scratch.path(), {.bytes = 1024, .files = 9});
  for (int again = 0; again < 3; ++again) small.write("a", Bytes(1014));
  small.append("a", ten);
  EXPECT_THAT([&] { small.append("a", Bytes(1)); }, ThrowsMessage<DiskError>(HasSubstr("only 1 KiB")));
  EXPECT_THROW(small.write("a", Bytes(1025)), DiskError);
  EXPECT_THROW(static_cast<void>(small.create("b", ten)), DiskError);
  EXPECT_EQ(scratch.read("a").size(), 1024);
  EXPECT_THAT(small.names(), ElementsAre("a", "there-before"));
}

TEST_F(DiskFolder, LimitsTheFilesThatARunAdds) {
  FolderDisk small(scratch.path(), {.bytes = 1024, .files = 2});
  small.write("a", ten);
  small.append("b", ten);
  EXPECT_THAT([&] { small.write("c", {}); }, ThrowsMessage<DiskError>(HasSubstr("only 2 files")));
  EXPECT_NO_THROW(small.write("a", ten));
}

TEST_F(DiskFolder, SaysWhyItCannotBeWritten) {
  scratch.write("deep", "a file in the way");
  EXPECT_THAT([&] { disk.write("a", ten); }, ThrowsMessage<DiskError>(HasSubstr("deep/disk: Not a directory")));
  FolderDisk homeless("");
  EXPECT_THAT(homeless.names(), IsEmpty());
  EXPECT_THAT([&] { homeless.write("a", ten); }, ThrowsMessage<DiskError>(HasSubstr("--disk")));
}

} // namespace
} // namespace typein::storage
