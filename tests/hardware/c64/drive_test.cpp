#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "hardware/c64/dos/commands.hpp"
#include "hardware/c64/drive.hpp"
#include "support/memory_disk.hpp"
#include "support/text.hpp"

namespace typein::c64 {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using namespace std::string_literals;

constexpr int commands = 15;

using testing::bytes;

class Drive1541 : public ::testing::Test {
protected:
  void open(int channel, std::string_view name) { drive.open(channel, bytes(name)); }

  void send(int channel, std::string_view text) {
    for (const Byte byte : bytes(text)) drive.write(channel, byte);
    drive.unlisten(channel);
  }

  // Up to the byte that is marked as the last.
  std::string receive(int channel) {
    std::string text;
    while (const auto received = drive.read(channel)) {
      text += static_cast<char>(received->byte);
      if (received->is_last) break;
    }
    return text;
  }

  std::string status() { return receive(commands); }

  std::string command(const std::string &text) {
    send(commands, text + '\r');
    return status();
  }

  std::string save(std::string_view name, std::string_view content, int channel = 2) {
    open(channel, name);
    send(channel, content);
    drive.close(channel);
    return status();
  }

  std::string load(std::string_view name, int channel = 3) {
    open(channel, name);
    return receive(channel);
  }

  std::string position(int record, int offset = 1) {
    return command({'P', 96 + 2, static_cast<char>(record), static_cast<char>(record >> 8), static_cast<char>(offset)});
  }

  std::string file(const std::string &name) { return {disk.files.at(name).begin(), disk.files.at(name).end()}; }

  testing::MemoryDisk disk;
  std::vector<std::string> notices;
  Drive drive{disk, notices, {{bytes("TITLE"), ImageFile::Type::Program, bytes("image")}}};
};

TEST_F(Drive1541, GivesItsNameOnceAndAfterAReset) {
  EXPECT_EQ(status(), "73,CBM DOS V2.6 1541,00,00\r");
  EXPECT_EQ(status(), "00, OK,00,00\r");
  EXPECT_THAT(command("UJ"), StartsWith("73"));
  for (const auto *const harmless : {"I0", "INITIALIZE", "V", "UI-"}) EXPECT_THAT(command(harmless), StartsWith("00"));
}

TEST_F(Drive1541, KeepsPlainFilesOfEachType) {
  EXPECT_THAT(save("0:HI SCORES,S,W", "12\r"), StartsWith("00"));
  save("GAME", "code", 1);
  save("OWN,WRITE,USER", "mine");
  save("PLAIN,W", "text");
  EXPECT_THAT(disk.names(), ElementsAre("game.prg", "hi scores.seq", "own.usr", "plain.seq"));
  EXPECT_EQ(load("HI SCORES,S,R"), "12\r");
  EXPECT_FALSE(drive.read(3));
  EXPECT_EQ(load("0:GAME", 0), "code");
  EXPECT_EQ(load("OWN"), "mine");
  EXPECT_EQ(notices.front(), "Saved as disk/hi scores.seq");
}

TEST_F(Drive1541, FindsAUsersFilesWhateverTheirCase) {
  disk.files = {{"My_Data.SEQ", bytes("old")}, {"notes.txt", bytes("private")}, {"café.seq", bytes("menu")}};
  EXPECT_EQ(load("MY_DATA"), "old");
  EXPECT_EQ(load("CAF*"), "menu");
  save("@:MY_DATA,S,W", "new");
  EXPECT_EQ(file("My_Data.SEQ"), "new");
  EXPECT_THAT(command("S:*"), StartsWith("01, FILES SCRATCHED,03"));
  EXPECT_THAT(disk.names(), ElementsAre("notes.txt"));
}

RC_GTEST_PROP(DriveNames, ComeBackFromTheFolderAsTheyWent, (const Bytes &name)) {
  const std::string file = dos::file_name_for(name, dos::FileType::User);
  RC_ASSERT(std::ranges::none_of(file, [](char c) { return c >= 'A' && c <= 'Z'; }));
  RC_ASSERT(dos::name_of_file(file).value_or(dos::TypedName{}).name == name);
}

TEST_F(Drive1541, MatchesWildcards) {
  save("CAT,S,W", "cat");
  save("CART,P,W", "cart");
  EXPECT_EQ(load("C?T"), "cat");
  EXPECT_EQ(load("CA*IGNORED"), "cart");
  EXPECT_EQ(load("CA*,S"), "cat");
  EXPECT_EQ(load("*", 0), "image");
  EXPECT_EQ(load("CA"), "");
}

TEST_F(Drive1541, SaysWhyAFileWillNotOpen) {
  save("A,S,W", "kept");
  for (const auto &[name, number] : {std::pair{"B"s, "62"},
                                     {"A,S,W", "63"},
                                     {"A,P,W", "63"},
                                     {"TITLE,S,W", "63"},
                                     {"A,P", "64"},
                                     {"@:A,P,W", "64"},
                                     {"B,A", "62"},
                                     {"B*,S,W", "33"},
                                     {"0:,S,W", "34"},
                                     {"1:A", "74"},
                                     {"#", "70"},
                                     {"$", "70"},
                                     {std::string(59, 'N'), "32"}}) {
    EXPECT_THAT(save(name, "lost"), StartsWith(number)) << name;
    EXPECT_THAT(notices.back(), StartsWith("Drive error "s + number));
  }
  EXPECT_THAT(disk.names(), ElementsAre("a.seq"));
  EXPECT_EQ(file("a.seq"), "kept");
  send(5, "nowhere");
  EXPECT_THAT(status(), StartsWith("61"));
}

TEST_F(Drive1541, AppendsAndReplaces) {
  save("LOG,S,W", "a");
  save("LOG,A", "b");
  open(2, "@0:LOG,S,W");
  send(2, "new");
  EXPECT_EQ(load("LOG"), "ab");
  drive.close(commands);
  EXPECT_EQ(load("LOG"), "new");
}

TEST_F(Drive1541, KeepsWhatWasNeverClosed) {
  open(2, "A,S,W");
  send(2, "one");
  EXPECT_EQ(load("A"), "one");
  send(2, "two");
  open(2, "B,S,W");
  send(2, "three");
  open(4, "@:A,S,W");
  drive.close_all();
  EXPECT_EQ(file("a.seq"), "onetwo");
  EXPECT_EQ(file("b.seq"), "three");
}

TEST_F(Drive1541, ReadsAnEmptyFileAsAReturn) {
  save("EMPTY,S,W", "");
  EXPECT_EQ(load("EMPTY"), "\r");
}

TEST_F(Drive1541, StopsAFileAtTheSizeOfADisk) {
  EXPECT_THAT(save("BIG,S,W", std::string(dos::max_file_size + 9, 'x')), StartsWith("72"));
  EXPECT_EQ(file("big.seq").size(), dos::max_file_size);
  EXPECT_THAT(save("BIG,A", "x"), StartsWith("72"));
  EXPECT_THAT(command("C:BIGGER=BIG,BIG"), StartsWith("72"));
}

TEST_F(Drive1541, PassesOnTheFoldersFailure) {
  save("A,S,W", "kept");
  disk.is_full = true;
  EXPECT_THAT(save("@:A,S,W", "lost"), StartsWith("72"));
  EXPECT_THAT(notices.back(), EndsWith("disk/a.seq: the disk is full"));
  EXPECT_THAT(command("R:B=A"), StartsWith("72"));
  EXPECT_EQ(file("a.seq"), "kept");
}

TEST_F(Drive1541, ScratchesRenamesAndCopies) {
  save("A,S,W", "a");
  save("B,S,W", "b");
  EXPECT_THAT(command("COPY0:BOTH=0:A,0:B"), StartsWith("00"));
  EXPECT_THAT(command("R0:B=A"), StartsWith("63"));
  EXPECT_THAT(command("R0:C=NONE"), StartsWith("62"));
  EXPECT_THAT(command("R0:C"), StartsWith("30"));
  open(commands, "R0:C=A");
  EXPECT_EQ(command("S0:B,NONE"), "01, FILES SCRATCHED,01,00\r");
  EXPECT_THAT(command("S"), StartsWith("34"));
  EXPECT_THAT(disk.names(), ElementsAre("both.seq", "c.seq"));
  EXPECT_EQ(file("both.seq"), "ab");
}

TEST_F(Drive1541, RefusesWhatAFolderCannotDo) {
  save("A,S,W", "a");
  EXPECT_THAT(command("N0:BLANK,01"), StartsWith("26"));
  EXPECT_EQ(file("a.seq"), "a");
  for (const auto *const text : {"U1:2 0 18 0", "B-P 2 0", "M-R"}) EXPECT_THAT(command(text), StartsWith("31"));
  EXPECT_THAT(notices.back(), HasSubstr("files only"));
  EXPECT_THAT(command("X"), StartsWith("31"));
  EXPECT_THAT(command("S:" + std::string(999, 'A')), StartsWith("32"));
}

TEST_F(Drive1541, LaysTheFolderOverTheImage) {
  save("TITLE,A", "+");
  EXPECT_EQ(file("title.prg"), "image+");
  save("A", "a", 1);
  EXPECT_EQ(load("*", 0), "image+");
  EXPECT_THAT(command("S:TITLE"), HasSubstr(",01,"));
  EXPECT_EQ(load("TITLE"), "");
}

TEST_F(Drive1541, ListsTheDirectoryAsAProgram) {
  save("DATA,S,W", std::string(12 * dos::block_size, 'x'));
  const auto header = "\1\4\1\1\0\0\x12\"TYPEIN          \" 00 2A\0"s;
  const auto title = "\1\1\1\0   \"TITLE\"            PRG  \0"s;
  const auto data = "\1\1\14\0  \"DATA\"             SEQ   \0"s;
  const auto end = "\1\1\x8B\2BLOCKS FREE.             \0\0\0"s;
  EXPECT_EQ(load("$", 0), header + title + data + end);
  EXPECT_EQ(load("$0:T*", 0), header + title + end);
  EXPECT_EQ(load("$:*=S", 0), header + data + end);
}

TEST_F(Drive1541, CutsADirectoryThatWouldNotFitMemory) {
  for (int number = 0; number < 2000; ++number) disk.files[std::to_string(number) + ".prg"];
  EXPECT_LT(load("$", 0).size(), dos::max_directory_size + 99);
  EXPECT_THAT(notices, ElementsAre(HasSubstr("cut short")));
}

TEST_F(Drive1541, KeepsRecords) {
  open(2, "BOOK,L,,"); // 44 bytes each.
  EXPECT_THAT(position(300), StartsWith("50"));
  send(2, "far\r");
  send(2, "next\r");
  EXPECT_THAT(position(2), StartsWith("00"));
  send(2, "a long one\r");
  position(2, 3);
  send(2, "b\r");
  drive.close(2);
  EXPECT_EQ(file("book.rel").front(), 44);

  open(2, "BOOK");
  EXPECT_EQ(receive(2), "\xFF");
  EXPECT_EQ(receive(2), "a b\r");
  position(300, 2);
  EXPECT_EQ(receive(2), "ar\r");
  EXPECT_EQ(receive(2), "next\r");
  position(999);
  EXPECT_EQ(receive(2), "\r");
  EXPECT_THAT(status(), StartsWith("50"));
}

TEST_F(Drive1541, GuardsTheEdgesOfRecords) {
  EXPECT_THAT(position(1), StartsWith("70"));
  open(2, "BOOK,L,\4");
  send(2, "too long");
  EXPECT_THAT(status(), StartsWith("51"));
  EXPECT_THAT(position(1, 5), StartsWith("51"));
  EXPECT_EQ(receive(2), "too ");
  position(65535);
  send(2, "x");
  EXPECT_THAT(status(), StartsWith("52"));
  EXPECT_THAT(save("BOOK,L,\5", ""), StartsWith("50"));
  EXPECT_THAT(save("WIDE,L,\xFF", ""), StartsWith("51"));
  disk.files["empty.rel"];
  EXPECT_THAT(save("EMPTY", ""), StartsWith("64"));
}

} // namespace
} // namespace typein::c64
