#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "listing/atari/disk.hpp"
#include "listing/atari/files.hpp"
#include "listing/atari/readers.hpp"
#include "listing/support.hpp"
#include "listing/typing.hpp"

namespace typein::listing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using namespace std::string_literals;

// The ATASCII that the machine is given for each line.
std::vector<std::string> typed(std::string_view file) {
  const auto own = turbo_reader().own_text(bytes(file));
  const Transcript transcript = type_in(turbo_reader(), split_into_rows(own ? own->text : from_utf8(file)));
  EXPECT_EQ(transcript.misfits(), 0) << file;
  std::vector<std::string> lines;
  lines.reserve(transcript.lines.size());
  for (const StoredLine &line : transcript.lines) lines.emplace_back(line.bytes.begin(), line.bytes.end());
  return lines;
}

std::string said(std::string_view text) { return said_of(read(text, "atari")); }

TEST(AtariText, EveryFormOfTheSameCodes) {
  for (const std::string &file : {
           "10 ?\"\0\n\r\t\xA0\xC1}\\\"\x9B"
           "20 END\x9B"s,
           "; A title\n10 ?\"♥◣▔▗\uE0A0\uE0C1↰\\\"\n20 END\n"s,
           R"(10 ?"\00\0A\0D\09\A0\C1\7D\\"' A remark)"
           "\n20 END"s,
           "10 ?[\"{heart}{ltriangle}{tline}{1*brblock}~ A~{clr}\\\\\"]\n20 END"s,
       })
    EXPECT_THAT(typed(file), ElementsAre("10 ?\"\0\n\r\t\xA0\xC1}\\\""s, "20 END"));
}

TEST(AtariText, PlainTextKeepsWhatItHas) {
  EXPECT_THAT(typed("10 ?\"\xA0\x93\x85\t\"\r\n20\tEND\r\n"), ElementsAre("10 ?\"\xA0\x93\x85\t\"", "20 END"));
  EXPECT_THAT(typed("10 ?\"/\\\\/  \n20 DATA IT'S \n30 .'"), ElementsAre("10 ?\"/\\\\/  ", "20 DATA IT'S ", "30 .'"));
  EXPECT_THAT(typed("10 DATA 1,2  "), ElementsAre("10 DATA 1,2"));
}

TEST(AtariText, SourcesForTbxlParser) {
  const Program program = read("' A title\n$options +optimize\n  do\n# again\n30\n  go# again\nloop\n");
  EXPECT_EQ(program.machine, "turbo");
  EXPECT_EQ(said_of(program), "");
  EXPECT_THAT(said_of(read("' A title\n? 1\n20\n? 2\n? +\n")), StartsWith("warning 5:4 line 21 "));
  EXPECT_THAT(complaint_about("' A title\n? 1\n? 2\n1 ? 3"), HasSubstr("line 1 needs a number of 2 or more"));
}

TEST(AtariText, AMistakeIsShownAndTheListingRuns) {
  const Program program = read("10 GR.0\n20 ?\"♥\":POKE 1;2", "atari");
  EXPECT_EQ(said_of(program),
            "warning 2:15 line 20 has a mistake, which stops the Atari 800XL if it is reached: expected a comma\n");
  EXPECT_TRUE(program.start);
}

TEST(AtariText, WhatTheMachineDropsIsAnError) {
  EXPECT_THAT(said("32768 END"), HasSubstr("refuses line 32768: line numbers go up to 32767"));
  EXPECT_THAT(said("10 " + repeated("A=1:", 30) + "END"), HasSubstr("more than 255 bytes"));
  EXPECT_THAT(said("10 ?\"\\9B\""), StartsWith("error 1:6 "));
  EXPECT_THAT(said("10 ?[\"{harte}\"]"), StartsWith("error 1:7 "));
  EXPECT_THAT(said("10 ?[\"{256*up}\"]"), HasSubstr("up to 255 times"));
  EXPECT_THAT(said("10 ?\"☃\""), HasSubstr("it has no character"));
  std::string many;
  for (int each = 1; each <= 129; ++each) many += fmt::format("{0} SETCOLOR V{0},0,0\n", each);
  EXPECT_THAT(said(many), StartsWith("error 129:1 "));
  EXPECT_EQ(read(many).machine, "turbo");
}

TEST(AtariText, TurboIsTakenOnlyWhereItIsNeeded) {
  const Program both = read("10 GRAPHICS 8:COLOR 1\n20 PLOT 1,1", {}, "game.tba");
  EXPECT_EQ(both.machine, "atari");
  EXPECT_EQ(said_of(both), "");
  EXPECT_EQ(read("10 GRAPHICS 8:COLOR 1\n20 CIRCLE 9,9,5").machine, "turbo");
  EXPECT_EQ(read("10 PRINT 1\x9B").machine, "atari");
  EXPECT_EQ(read("10 BORDER 1: PRINT \"1\"\n20 REM \xA3").machine, "spectrum");
}

// One line, numbered 10, of one statement.
std::string saved(const std::string &statement) {
  const auto length = static_cast<char>(statement.size() + 4);
  const std::string lines = "\x0A\0"s + length + length + statement;
  Bytes file;
  for (const int pointer : {0, 256, 256, 257, 257, 257 + size_of(lines), 263 + size_of(lines)})
    append_word(file, pointer);
  return std::string(file.begin(), file.end()) + '\0' + lines + "\0\x80\6\6\x25\x16"s;
}

const std::string plain_program = saved("\x15\x16"); // END
const std::string turbo_program = saved("\x45\x16"); // DO

TEST(AtariFiles, TheTokensTellTheDialect) {
  EXPECT_EQ(read(plain_program, {}, "a.tur").machine, "atari");
  EXPECT_EQ(read(saved("\x20\x0F\1\x60\x16")).machine, "atari"); // PRINT "♦"
  EXPECT_EQ(read(saved("\x20\x60\x16")).machine, "turbo");       // PRINT TIME
  EXPECT_EQ(read(saved("\x32\x16")).machine, "turbo");           // SOUND
  EXPECT_EQ(read(plain_program, "turbo").machine, "turbo");
  EXPECT_THAT(complaint_about(turbo_program, "atari"), HasSubstr("needs Turbo-BASIC XL"));
  EXPECT_THAT(complaint_about(turbo_program, "c64"), HasSubstr("not the Commodore 64"));
  EXPECT_EQ(complaint_about(plain_program.substr(0, 20)), "the file is cut short: it has 20 bytes of 27");
}

class DiskImage {
public:
  explicit DiskImage(std::size_t sector_size, std::size_t sectors = 720)
      : size_(sector_size), file_(offset_of(sectors + 1), '\0') {
    const std::size_t paragraphs = (file_.size() - 16) / 16;
    file_.replace(0, 6, {'\x96', 2, char(paragraphs), char(paragraphs >> 8), char(size_), char(size_ >> 8)});
  }

  DiskImage &add(std::string_view padded_name, std::string_view content, std::size_t sector, char flags = 0x42) {
    file_.replace(offset_of(361) + files_ * 16, 16,
                  std::string{flags, 1, 0, char(sector), char(sector >> 8)} + std::string(padded_name));
    for (; !content.empty(); ++sector) {
      const auto part = content.substr(0, size_ - 3);
      content.remove_prefix(part.size());
      file_.replace(offset_of(sector), part.size(), part);
      link(sector, files_, content.empty() ? 0 : sector + 1);
      file_[offset_of(sector + 1) - 1] = char(part.size());
    }
    ++files_;
    return *this;
  }

  DiskImage &link(std::size_t sector, std::size_t file, std::size_t next) {
    file_.replace(offset_of(sector + 1) - 3, 2, {char(file << 2 | next >> 8), char(next)});
    return *this;
  }

  [[nodiscard]] const std::string &file() const { return file_; }

private:
  [[nodiscard]] std::size_t offset_of(std::size_t sector) const { return 16 + 384 + (sector - 4) * size_; }

  std::size_t size_;
  std::string file_;
  std::size_t files_ = 0;
};

TEST(AtariDisk, EveryDensity) {
  const std::string data = repeated("0123456789", 70);
  for (DiskImage image : {DiskImage(128).add("LEVELS  DAT", data, 4), DiskImage(256).add("LEVELS  DAT", data, 510),
                          DiskImage(128, 1040).add("LEVELS  DAT", data, 1000, 3)}) {
    image.add("OLD     BAS", turbo_program, 50, '\x80').add("GAME       ", plain_program, 60);
    const xl::Medium medium = xl::read_medium(bytes(image.file()));
    EXPECT_EQ(medium.program.name, "GAME");
    ASSERT_EQ(medium.files.size(), 2U);
    EXPECT_EQ(medium.files[0].name, "LEVELS.DAT");
    EXPECT_EQ(medium.files[0].content, bytes(data));
  }
}

TEST(AtariDisk, RunsWhatTheDiskWould) {
  DiskImage image(128);
  const auto chosen = [&image] { return xl::read_medium(bytes(image.file())).program.name; };
  EXPECT_EQ(read(image.add("TEXT    LST", "10 DO:LOOP\x9B", 4).file()).machine, "turbo");
  EXPECT_EQ(read(image.add("FIRST   BAS", plain_program, 5).add("MENU       ", plain_program, 6).file()).machine,
            "atari");
  EXPECT_EQ(chosen(), "FIRST.BAS");
  image.add("AUTORUN SYS", "\xFF\xFFUNEM:D\"NUR", 7);
  EXPECT_EQ(chosen(), "MENU");
  EXPECT_EQ(read(image.add("AUTORUN BAS", plain_program, 8).file()).machine, "turbo");
}

TEST(AtariDisk, Damage) {
  DiskImage image(128);
  EXPECT_THAT(complaint_about(image.file()), HasSubstr("no DOS 2 files"));
  EXPECT_THAT(complaint_about(image.file().substr(0, 9000)), HasSubstr("cut short"));
  EXPECT_THAT(complaint_about(DiskImage(512).file()), HasSubstr("sectors of 512 bytes"));
  EXPECT_EQ(complaint_about(image.add("LOOP    BAS", plain_program, 4).link(4, 0, 4).file()),
            "the image has no BASIC program: LOOP.BAS is damaged");
  EXPECT_THAT(said_of(read(image.add("GAME    BAS", plain_program, 5).file())), StartsWith("warning 0:0 LOOP.BAS"));
}

RC_GTEST_PROP(AtariFiles, AnyDamageIsReadOrRefused, (const std::vector<std::pair<std::size_t, char>> &changes)) {
  std::string program = saved("\x20\x0F\1\x60\x12\x0E\x40\1\0\0\0\0\x16"s);
  for (const auto &[at, byte] : std::span(changes).first(std::min<std::size_t>(changes.size(), 3)))
    program[at % program.size()] = byte;
  RC_ASSERT(!complaint_about(program).empty());
  RC_ASSERT(!complaint_about(DiskImage(128).add("GAME    BAS", program, 4).file()).empty());
}

} // namespace
} // namespace typein::listing
