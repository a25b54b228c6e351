// The OS's devices, as a listing meets them. The screen's exact bytes are left to the conformance cases.
#include <random>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "basic/dialects/atari/os/drive.hpp"
#include "support/computer.hpp"
#include "support/text.hpp"

namespace typein::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

// Runs statements with these files in the folder.
class Listing : public Computer {
public:
  explicit Listing(std::string_view statements, const std::map<std::string, std::string> &files = {},
                   std::string_view machine = "atari")
      : Computer(machine, fmt::format("1 DIM A$(255)\n10 {}\n", statements)) {
    for (const auto &[name, content] : files) disk.files[name] = bytes(content);
    settle(600s);
  }

  [[nodiscard]] int error() const {
    constexpr std::string_view start = "ERROR-";
    return report().starts_with(start) ? std::stoi(report().substr(start.size())) : 0;
  }
};

TEST(AtariDrive, ReadsBackWhatWasWrittenAndAppended) {
  Listing run(R"(OPEN #1,8,0,"D:SCORES.DAT":? #1;"ONE":CLOSE #1:OPEN #1,9,0,"H1:SCORES.DAT":? #1;2:CLOSE #1
20 OPEN #1,4,0,"D1:SC*.D?T":INPUT #1,A$,A:? A$;A:GET #1,A)");
  EXPECT_THAT(run.screen(), StartsWith("ONE2\nERROR-"));
  EXPECT_EQ(run.error(), 136);
  EXPECT_EQ(run.file("scores.dat"), "ONE\x9B"
                                    "2\x9B");
  EXPECT_EQ(run.notices(), "Saved as disk/scores.dat\n");
}

TEST(AtariDrive, FindsANameInAnyCaseAndCutsALongOne) {
  Listing run(R"(OPEN #1,8,0,"D:HIGHSCORES.DATA":PUT #1,65:CLOSE #1)", {{"HighScor.Dat", "old"}});
  EXPECT_THAT(run.disk.names(), ElementsAre("HighScor.Dat"));
  EXPECT_EQ(run.file("HighScor.Dat"), "A");
}

TEST(AtariDrive, UpdatesInPlaceAtANotedPoint) {
  Listing run(R"(OPEN #1,12,0,"D:A":FOR I=1 TO 130:GET #1,A:NEXT I:NOTE #1,S,B:GET #1,A:GET #1,A
20 POINT #1,S,B:PUT #1,33:CLOSE #1:? S,B)",
              {{"a", std::string(140, '.')}});
  EXPECT_THAT(run.screen(), StartsWith("5         5\n"));
  EXPECT_EQ(run.file("a"), std::string(130, '.') + '!' + std::string(9, '.'));
}

TEST(AtariDrive, ListsRenamesLocksAndDeletes) {
  Listing run(R"(XIO 32,#1,0,0,"D:*.OLD,*.NEW":XIO 35,#1,0,0,"D:B.NEW":XIO 33,#1,0,0,"D:C"
20 OPEN #1,6,0,"D:*.*":FOR I=1 TO 3:INPUT #1,A$:? A$:NEXT I)",
              {{"a.old", std::string(126, '.')}, {"b.old", ""}, {"c", ""}, {"not for dos.text", ""}});
  EXPECT_EQ(run.screen(), "A       NEW 002\n* B       NEW 001\n704 FREE SECTORS\nREADY\n");
  EXPECT_THAT(run.disk.names(), ElementsAre("a.new", "b.new", "not for dos.text"));
}

TEST(AtariDrive, GivesTheErrorsOfDosAndLosesNothing) {
  const std::map<std::string, int> errors{
      {R"(OPEN #1,4,0,"D:NONE")", 170},
      {R"(OPEN #1,9,0,"D:NONE")", 170},
      {R"(OPEN #1,8,0,"D:")", 165},
      {R"(OPEN #1,8,0,"D:../A")", 165},
      {R"(OPEN #1,8,0,"D:X*")", 165},
      {R"(OPEN #1,3,0,"D:A")", 168},
      {R"(OPEN #1,4,0,"Q:A")", 130},
      {R"(OPEN #1,4,0,"D:A":OPEN #1,4,0,"D:B")", 129},
      {R"(OPEN #1,4,0,"D:A":PUT #1,1)", 135},
      {R"(OPEN #1,8,0,"D:A":GET #1,A)", 131},
      {R"(OPEN #1,9,0,"D:A":POINT #1,S,B)", 171},
      {R"(OPEN #1,4,0,"D:A":S=9:POINT #1,S,B)", 164},
      {R"(OPEN #1,4,0,"D:A":S=4:B=2:POINT #1,S,B)", 166},
      {R"(OPEN #1,12,0,"D:A":GET #1,A:PUT #1,1)", 136},
      {R"(XIO 35,#1,0,0,"D:A":OPEN #1,8,0,"D:A")", 167},
      {R"(XIO 35,#1,0,0,"D:A":XIO 33,#1,0,0,"D:A")", 167},
      {R"(XIO 32,#1,0,0,"D:A,B")", 165},
      {R"(XIO 254,#1,0,0,"D:")", 144},
  };
  for (const auto &[statements, error] : errors) {
    Listing run(statements, {{"a", "1"}, {"b", "2"}});
    run.machine().close();
    EXPECT_EQ(run.error(), error) << statements;
    EXPECT_EQ(run.disk.files, (std::map<std::string, Bytes>{{"a", {'1'}}, {"b", {'2'}}})) << statements;
  }
}

TEST(AtariDrive, KeepsAFileThatIsLeftOpen) {
  Listing run(R"(OPEN #1,8,0,"D:A":PUT #1,65:STOP)", {{"a", "old"}});
  EXPECT_EQ(run.file("a"), "old");
  run.machine().close();
  EXPECT_EQ(run.file("a"), "A");
}

TEST(AtariDrive, StopsAFileAtTheSizeOfADisk) {
  Listing run(R"(OPEN #1,9,0,"D:A":PUT #1,1:PUT #1,2)", {{"a", std::string(atari::Drive::max_file_size - 1, '.')}});
  run.machine().close();
  EXPECT_EQ(run.error(), 162);
  EXPECT_EQ(size_of(run.file("a")), atari::Drive::max_file_size);
}

TEST(AtariDrive, CutsARecordThatIsTooLong) {
  const auto error_with = [](std::size_t length) {
    return Listing(R"(OPEN #1,4,0,"D:A":INPUT #1,A$)", {{"a", std::string(length, '.') + '\x9B'}}).error();
  };
  EXPECT_EQ(error_with(254), 0);
  EXPECT_EQ(error_with(255), 137);
}

TEST(AtariDrive, ReportsAFolderThatCannotBeWritten) {
  Computer computer("atari", "10 OPEN #1,8,0,\"D:A\":PUT #1,1:CLOSE #1\n");
  computer.disk.is_full = true;
  computer.settle();
  EXPECT_THAT(computer.notices(), HasSubstr("Error 144: disk/a: the disk is full"));
}

TEST(AtariCatalogue, LaysTheFolderOverTheImage) {
  MemoryDisk disk;
  disk.files = {{"a", {1}}, {"y", {2}}};
  std::vector<std::string> all;
  Notices notices(all);
  atari::Catalogue catalogue(disk, notices, {{"Z", {3}}, {"Y", {4}}});
  const Bytes star{'*'};
  ByteView pattern = star;
  const auto entries = catalogue.matching(atari::FileName::take_from(pattern));
  Bytes contents;
  for (const auto &entry : entries) append(contents, catalogue.read(entry));
  EXPECT_THAT(contents, ElementsAre(3, 2, 1));
  catalogue.write(entries.front(), Bytes{5});
  EXPECT_EQ(disk.files.at("z"), Bytes{5});
}

TEST(AtariCassette, HoldsOneFile) {
  Listing run(R"(OPEN #1,8,128,"C:":? #1;"TAPE":CLOSE #1:OPEN #1,4,128,"C:":INPUT #1,A$:? A$)");
  EXPECT_THAT(run.screen(), StartsWith("TAPE\n"));
  EXPECT_THAT(run.disk.names(), ElementsAre("cassette.bas"));
}

TEST(AtariPrinter, TakesLprintAndAChannelPokedToIt) {
  Listing run(R"(LPRINT "ONE";:POKE 838,202:POKE 839,254:? "TWO":POKE 838,175:POKE 839,242)");
  run.machine().close();
  EXPECT_EQ(run.file("printer.txt"), "ONE\nTWO\n");
}

TEST(AtariEditor, ReadsALineFromTheScreenWithoutAKeyInForcedMode) {
  Listing run(R"(POSITION 2,5:? "ON SCREEN":POSITION 1,5:POKE 842,13:INPUT A$:POKE 842,12:? "<";A$;">")");
  EXPECT_THAT(run.screen(), HasSubstr("<ON SCREEN>"));
}

TEST(AtariEditor, ReadsALineAsItWasEdited) {
  Listing run(R"(GRAPHICS 2:INPUT A$:? "<";A$;">")");
  run.type("abxd");
  run.press(Key::Left, 2);
  run.type("c\n");
  EXPECT_THAT(run.screen(), HasSubstr("<ABCD>"));
}

TEST(AtariKeyboard, HasTheTableThatListingsDecodeKeysWith) {
  Listing run("T=PEEK(121)+256*PEEK(122):? CHR$(PEEK(T+63));CHR$(PEEK(T+64))");
  EXPECT_THAT(run.screen(), StartsWith("aL\n"));
}

TEST(AtariScreen, RefusesAModeThatWouldCoverTheProgram) {
  Listing run("DIM B$(31000):GRAPHICS 8");
  EXPECT_EQ(run.error(), 147);
  EXPECT_THAT(run.memory(87, 3), ElementsAre(0, 64, 156));
}

TEST(AtariScreen, EndsAFillThatHasNothingToStopIt) {
  Listing run(R"(GRAPHICS 3:COLOR 0:PLOT 0,0:POSITION 0,5:XIO 18,#6,0,0,"S:":? "DONE")");
  EXPECT_THAT(run.screen(), StartsWith("DONE\n"));
}

TEST(AtariScreen, RunsOutOfMemoryInALargePaint) {
  Listing run("GRAPHICS 8:COLOR 1:DIM B$(FRE(0)-200):PAINT 0,0", {}, "turbo");
  EXPECT_EQ(run.error(), 2);
}

TEST(AtariScreen, SurvivesAnyPokeToItsLocations) {
  constexpr std::array places{14,  15,  82,  83,  84,  85,  86,  87,  88,  89,  90,  91,  92,  94,  95,  99,  106, 107,
                              108, 109, 121, 122, 123, 125, 656, 657, 659, 661, 690, 691, 692, 702, 703, 832, 838, 928};
  constexpr std::array uses{"? CHR$(RAND(256));",   "? CHR$(252+RAND(4));", "? CHR$(125+RAND(3));",
                            "? CHR$(155+RAND(5));", "PUT #6,RAND(256)",     "DRAWTO 9,9",
                            "FILLTO 5,5",           "GRAPHICS RAND(64)",    "PAINT 3,3",
                            "TEXT 1,1,I",           "CIRCLE 9,9,RAND(256)", "POKE 842,13:INPUT A$"};
  std::mt19937 random(1983);
  for (int round = 0; round < 150; ++round) {
    std::string listing = "1 DIM A$(9):COLOR 1:GRAPHICS 0\n";
    for (int line = 10; line < 30; ++line)
      listing += fmt::format("{} TRAP {}:POKE {},{}:{}\n", line, line + 1, places.at(random() % places.size()),
                             random() % (round % 2 == 0 ? 256 : 42), uses.at(random() % uses.size()));
    Computer computer("turbo", listing + "30 GOTO 10\n");
    computer.wait(3s);
    EXPECT_GE(computer.machine().now(), 3s);
  }
}

} // namespace
} // namespace typein::testing
