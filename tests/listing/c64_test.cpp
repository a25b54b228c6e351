#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "basic/dialects/commodore/start.hpp"
#include "listing/commodore/files.hpp"
#include "listing/commodore/images.hpp"
#include "listing/commodore/reader.hpp"
#include "listing/commodore/spelling.hpp"
#include "listing/support.hpp"
#include "listing/typing.hpp"

namespace typein::listing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;
using namespace std::string_literals;

Bytes codes_of(std::u32string_view text) {
  return std::get<Spelled<Byte>>(cbm::spell({cbm::Capitals::Plain, cbm::Brackets::Keys}, text)).typed;
}

std::vector<Bytes> stored(std::string_view text) {
  const Transcript transcript = type_in(c64_reader(), split_into_rows(from_utf8(text)));
  EXPECT_TRUE(transcript.can_run()) << text;
  std::vector<Bytes> lines;
  lines.reserve(transcript.lines.size());
  for (const StoredLine &line : transcript.lines) lines.push_back(line.bytes);
  return lines;
}

std::string said(std::string_view text) { return said_of(read(text, "c64")); }

TEST(C64Spelling, EveryToolsNamesForTheSameKeys) {
  for (const auto *const text : {
           U"{clr}{down}{down}{rvon}{lblu}{CBM-A}{SHIFT-*}{space}{space}",
           U"{clear}{down*2}{reverse on}{light blue}{cm a}{sh asterisk}{space*2}",
           U"{clear}{down:2}{rvrs on}{lt. blue}{$b0}{192}{$20:2}",
           U"{CLR}{2 DOWN}{RVS}[<7>][<A>]─{2 SPACES}",
           U"{SHFT CLR}{2 CRSR DNs}{CTRL 9}{COMD 7}{COMD A}{SHFT *}  ",
           U"{CLR,2DOWN,RVSON,LIG.BLUE}┌━{2SPACE}",
           U"[CLEAR,DOWN2,RVS,L. BLUE,CMDR A,SHFT *,SPACE2]",
           U"[CLR][2 DOWN][RVSON][c 7][c A][s *][SPACE][SPACE]",
       })
    EXPECT_EQ(codes_of(text), (Bytes{147, 17, 17, 18, 154, 176, 192, 32, 32})) << to_utf8(text);
}

TEST(C64Spelling, Signs) {
  EXPECT_EQ(codes_of(U"{126}\"{126}"), (Bytes{255, 34, 126}));
  EXPECT_EQ(codes_of(UR"(£\{pound}↑^←_π~{pi})"), (Bytes{92, 92, 92, 94, 94, 95, 95, 255, 255, 255}));
  EXPECT_EQ(codes_of(U"{CBM--}{sh -}|{cm pound}{sh pound}{cm +*2}{cm *}{sh @}✓"),
            (Bytes{220, 221, 221, 168, 169, 166, 166, 223, 186, 186}));
  EXPECT_EQ(codes_of(U"{f1}{f1*2}{A*2}{1*2}{2 ,}{065}{CTRL-A}"), (Bytes{133, 133, 133, 65, 65, 49, 49, 44, 44, 65, 1}));
}

TEST(C64Spelling, PointsAtWhatItCannotRead) {
  EXPECT_EQ(said("10 PRINT \"{DWON}\""),
            "error 1:11 the Commodore 64 refuses line 10: Typein knows no key or code {DWON}\n");
  for (const auto *const text : {"{256}", "{256 DOWN}", "{$00}", "{DOWN", "{}", "é"})
    EXPECT_THAT(said("10 PRINT \""s + text), StartsWith("error 1:11 ")) << text;
  EXPECT_EQ(stored("10 REM {DWON} é{CLR}"), stored("10 REM ?DWON? ?{147}"));
}

TEST(C64Spelling, CapitalsAreShiftedAmongSmallKeywords) {
  EXPECT_EQ(stored("10 print \"Hi\"\n20 ?\"A\""), stored("10 PRINT \"{200}I\"\n20 PRINT\"{193}\""));
  EXPECT_EQ(stored("10 PRINT \"Hi\"\n20 rem A"), stored("10 print \"hi\"\n20 rem a"));
  EXPECT_EQ(stored("10 pO1,2:goS9:dAb,c"), stored("10 POKE1,2:GOSUB9:DATAB,C"));
}

TEST(C64Spelling, NoCapitalVanishes) {
  EXPECT_EQ(stored("10 print\n20 pX=1:print I\n30 Print \"Hi\"\n40 END"),
            stored("10 PRINT\n20 PX=1:PRINT I\n30 PRINT \"HI\"\n40 END"));
}

TEST(C64Spelling, BracketsAreKeysOnlyWhereTheListingShowsIt) {
  EXPECT_EQ(stored("10 ?\"[CLR][RED]PRESS [F1] [Y/N]\":A$=\"[F1]\""),
            stored("10 ?\"{CLR}{RED}PRESS {91}F1] {91}Y/N]\":A$=\"{F1}\""));
  EXPECT_EQ(stored("10 ?\"[DOWN][DOWN]\""), stored("10 ?\"{2 DOWN}\""));
  EXPECT_EQ(stored("10 ?\"[CLR] ERASES{DOWN}\""), stored("10 ?\"{91}CLR] ERASES{17}\""));
  EXPECT_EQ(said("10 ?\"[UP] JUMPS\""), "note 1:6 [UP] is kept as text; for the key, write {UP}\n");
}

TEST(C64Listing, ALineWithAMistakeIsStored) {
  const auto *const text = "10 PRINT 1\n20 SCORE=1\n30 END";
  EXPECT_EQ(stored(text).size(), 3);
  EXPECT_EQ(said(text),
            "warning 2:6 line 20 has a mistake, which stops the Commodore 64 if it is reached: expected '='\n");
  EXPECT_TRUE(read(repeated("1 *\n\n", max_refused_lines + 1), "c64").start);
}

TEST(C64Listing, CommentsAndProseAreLeftOut) {
  EXPECT_EQ(stored("3D MAZE\n;maze.prg\n10 PRINT 1\n;x\n!- y\n20 DATA 1\nREADY.\n\nHAVE FUN"),
            stored("10 PRINT 1\n20 DATA 1"));
}

TEST(C64Listing, WrappedRowsAreJoined) {
  EXPECT_EQ(stored("10 PRINT \"THIS LINE REACHES THE EDGE OF \nTHE SCREEN\"\n"
                   "20 FOR I=1 TO 1000:PRINT I;:NEXT:POKE 53\n280,0\n30 IF A\nTHEN 10"),
            stored("10 PRINT \"THIS LINE REACHES THE EDGE OF THE SCREEN\"\n"
                   "20 FOR I=1 TO 1000:PRINT I;:NEXT:POKE 53280,0\n30 IF A THEN 10"));
}

TEST(C64Listing, Limits) {
  EXPECT_EQ(said("63999 REM" + std::string(commodore::max_line_length - 1, '-')), "");
  EXPECT_THAT(said("10 REM" + std::string(commodore::max_line_length, '-')), HasSubstr("a line can have 250"));
  EXPECT_THAT(said("10 REM" + repeated("{255 UP}", 99)), HasSubstr("far longer"));
  EXPECT_THAT(said("64000 END"), HasSubstr("up to 63999"));
  std::string text;
  for (int number = 0; number < 200; ++number) text += fmt::format("{} REM{{200 SPACES}}\n", number);
  EXPECT_THAT(said(text), HasSubstr("too big for the Commodore 64"));
}

TEST(C64Recognition, FindsItsListings) {
  for (const auto *const text :
       {"10 PRINT CHR$(205.5+RND(1)); : GOTO 10", "10 READ A:POKE 53280,A\n20 DATA 1", "10 print \"{clr}hi\"",
        "10 PRINT \"[CLR]HI\"", "10 A=1", "10 ?\"HI\"", "10 PRINT \"♥\"", "10 FOR I=1 TO 9:NEXT", "10 PRINT 1\n20 END",
        "10 GET A$\n20 SCORE=1"}) {
    const Program program = read(text);
    EXPECT_EQ(program.machine, "c64") << text;
    EXPECT_TRUE(program.start) << text;
  }
}

TEST(C64Recognition, LeavesDamagedSinclairListingsAlone) {
  EXPECT_EQ(read("10 PRINT AT 1,2;INKEY$\n20 A=1\n30 GOTO 10").machine, "zx81");
}

// 10 END, saved from an address.
std::string program_at(int address) {
  Bytes program;
  for (const int word : {address, address + 6, 10, 0x80, 0}) append_word(program, word);
  return {program.begin(), program.end()};
}

TEST(C64Files, AProgramIsKnownByContent) {
  for (const std::string &file : {program_at(2049), program_at(1025), "C64File"s.append(19, '\0') + program_at(2049)})
    EXPECT_EQ(read(file).machine, "c64");
  EXPECT_EQ(cbm::read_medium(bytes("\0\x08\0"s + program_at(2049).substr(2))).program, bytes(program_at(2049)));
}

TEST(C64Files, SayWhatIsWrongWithAProgram) {
  const auto complaint = [](const std::string &file) { return complaint_about(file, {}, "GAME.PRG"); };
  EXPECT_THAT(complaint("\0\xC0\xA9\0\x8D\x20\xD0\0\x60"s), HasSubstr("address 49152"));
  EXPECT_THAT(complaint(program_at(2049).substr(0, 7)), HasSubstr("cut short"));
  EXPECT_THAT(complaint(program_at(2049).substr(0, 8)), HasSubstr("cut short"));
  EXPECT_THAT(complaint(program_at(2049) + std::string(52'000, 'x')), HasSubstr("too big"));
}

TEST(C64Files, ATapeWithWrongEndAddressesIsRead) {
  std::string tape = "C64 tape image file"s.append(45, '\0');
  tape[34] = 2;
  tape += "\1\x82\1\x08\xC6\xC3\0\0\x80\0\0\0\0\0\0\0ONE             "s;
  tape += "\1\x82\0\xC0\xC6\xC3\0\0\x88\0\0\0\0\0\0\0TWO             "s;
  const cbm::Medium medium = cbm::read_medium(bytes(tape + program_at(2049).substr(2) + "data"));
  EXPECT_EQ(medium.program, bytes(program_at(2049)));
  EXPECT_EQ(medium.files.at(1).name, bytes("TWO"));
  EXPECT_EQ(medium.files.at(1).content, bytes("\0\xC0"s + "data"));
  EXPECT_THAT(complaint_about(tape), HasSubstr("damaged"));
}

class DiskImage {
public:
  static constexpr std::size_t track_18 = std::size_t{17} * 21 * 256;

  DiskImage() { bytes[track_18] = 18; }

  // Gives the file a sector of track 1.
  void add(char flags, const std::string &name, const std::string &content) {
    const std::string entry = std::string{flags, 1, static_cast<char>(count_)} + name + std::string(16, '\xA0');
    bytes.replace(track_18 + 256 + count_ * 32 + 2, 19, entry, 0, 19);
    bytes.replace(count_++ * 256 + 1, content.size() + 1, static_cast<char>(content.size() + 1) + content);
  }

  std::string bytes = std::string(174'848, '\0');

private:
  std::size_t count_ = 0;
};

TEST(C64Files, ADiskRunsItsFirstBasicProgramAndKeepsTheRest) {
  DiskImage disk;
  EXPECT_EQ(complaint_about(disk.bytes), "the image has no BASIC program");
  disk.add('\x81', "DATA", "text");
  disk.add('\0', "DELETED", program_at(2049));
  disk.add('\x82', "CODE", "\0\xC0\xEA\x60"s);
  disk.add('\xC2', "GAME", program_at(1025));
  const cbm::Medium medium = cbm::read_medium(bytes(disk.bytes));
  EXPECT_EQ(medium.program, bytes(program_at(1025)));
  ASSERT_EQ(medium.files.size(), 3);
  EXPECT_EQ(medium.files[0].type, c64::ImageFile::Type::Sequential);
  EXPECT_EQ(medium.files[0].content, bytes("text"));
  EXPECT_THAT(said_of(read(disk.bytes)), StartsWith("note 0:0 running \"game\""));
}

TEST(C64Files, ChainsThatLoopAreLeftOut) {
  DiskImage disk;
  disk.add('\x82', "LOOP", "");
  disk.add('\x82', "GAME", program_at(2049));
  disk.bytes.replace(0, 2, "\1\0"s);
  disk.bytes.replace(DiskImage::track_18 + 256, 2, "\x12\1");
  EXPECT_EQ(said_of(read(disk.bytes)), "warning 0:0 \"loop\" is damaged; what is damaged is left out\n");
}

TEST(C64Files, EntriesThatShareTheirBytesAreBounded) {
  std::string tape = "C64S tape file"s.append(50, '\0');
  constexpr std::size_t entries = 100;
  constexpr std::size_t size = cbm::max_image_content / entries;
  tape[34] = entries;
  tape += repeated("\1\x82\1\x08\1\x08\0\0\0\x10"s.append(22, '\0'), entries);
  EXPECT_THAT(complaint_about(tape.append(0x1000 + size, 'x')), HasSubstr("more than 4 MiB"));
}

RC_GTEST_PROP(AnyDiskImage, IsReadOrRefused, (const Bytes &directory, const Bytes &sectors)) {
  DiskImage disk;
  disk.add('\x82', "GAME", program_at(2049));
  Bytes image = bytes(disk.bytes);
  std::ranges::copy(directory, image.begin() + DiskImage::track_18 + 256);
  std::ranges::copy(sectors, image.begin());
  try {
    RC_ASSERT(!cbm::read_medium(image).program.empty());
  } catch (const BadFile &error) {
    RC_ASSERT(std::string_view(error.what()).starts_with("the image"));
  }
}

} // namespace
} // namespace typein::listing
