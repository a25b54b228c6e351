#include <gmock/gmock.h>

#include "storage/files.hpp"
#include "web/browser_disk.hpp"

namespace typein::web {
namespace {

using storage::bytes_of;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;

struct FakeStore : Store {
  Entries entries(const std::string &prefix) override {
    Entries found = all;
    std::erase_if(found, [&](const auto &entry) { return !entry.first.starts_with(prefix); });
    return found;
  }
  bool set(const std::string &key, const std::string &value) override {
    if (!is_full) all[key] = value;
    return !is_full;
  }
  void remove(const std::string &key) override { all.erase(key); }

  Entries all;
  bool is_full = false;
};

std::string text_in(const Disk &disk, const std::string &name) {
  const auto content = disk.read(name);
  return content ? std::string(content->begin(), content->end()) : "(none)";
}

class InBrowser : public ::testing::Test {
public:
  FakeStore store;
  BrowserDisk disk{store, "game", {}, 1};
};

TEST_F(InBrowser, FilesAreWrittenAddedToAndRemoved) {
  disk.write("a", bytes_of("old"));
  disk.write("a", bytes_of("new"));
  disk.append("a", bytes_of("er"));
  EXPECT_FALSE(disk.create("a", bytes_of("other")));
  EXPECT_TRUE(disk.create("ab:\xFF", {}));
  EXPECT_EQ(text_in(disk, "a"), "newer");
  EXPECT_EQ(disk.size_of("ab:\xFF"), 0);
  EXPECT_THAT(disk.names(), ElementsAre("a", "ab:\xFF"));
  EXPECT_THAT(BrowserDisk(store, "gam", {}, 1).names(), IsEmpty());
  disk.remove("a");
  disk.remove("ab:\xFF");
  EXPECT_THAT(store.all, IsEmpty());
}

TEST_F(InBrowser, ManySmallAdditionsShareAFewKeys) {
  std::string expected;
  for (int count = 0; count < 200; ++count) {
    const std::string line = std::to_string(count) + std::string(40, '.');
    disk.append("log", bytes_of(line));
    expected += line;
  }
  EXPECT_EQ(text_in(disk, "log"), expected);
  EXPECT_EQ(store.all.size(), 3U);
}

TEST_F(InBrowser, TabsThatHaveNotSeenEachOthersScoresKeepBoth) {
  disk.append("scores", bytes_of("1"));
  FakeStore late = store;
  BrowserDisk(late, "game", {}, 2).append("scores", bytes_of("3"));
  disk.append("scores", bytes_of("2"));
  store.all.merge(late.all);
  EXPECT_EQ(text_in(disk, "scores"), "123");
}

TEST_F(InBrowser, ThePagesOwnFilesCanBeChangedAndRemoved) {
  BrowserDisk loaded(store, "game", {{"levels", {'1'}}, {"font", {'f'}}}, 1);
  loaded.append("levels", bytes_of("2"));
  loaded.remove("font");
  EXPECT_EQ(text_in(loaded, "levels"), "12");
  EXPECT_EQ(text_in(loaded, "font"), "(none)");
  EXPECT_THAT(loaded.names(), ElementsAre("levels"));
}

TEST_F(InBrowser, AFileThatDoesNotFitLeavesTheOldOne) {
  const Bytes half(BrowserDisk::capacity / 2);
  disk.write("a", half);
  disk.write("a", half);
  disk.write("b", bytes_of("kept"));
  EXPECT_THAT([&] { disk.write("b", half); }, ThrowsMessage<DiskError>(HasSubstr("only about 750 kB")));
  store.is_full = true;
  EXPECT_THAT([&] { disk.write("b", {}); }, ThrowsMessage<DiskError>(HasSubstr("storage is full")));
  EXPECT_EQ(text_in(disk, "b"), "kept");
}

} // namespace
} // namespace typein::web
