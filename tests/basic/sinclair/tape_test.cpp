// SAVE, LOAD, VERIFY and MERGE on the disk folder.
#include <gmock/gmock.h>

#include "support/computer.hpp"

namespace typein::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class SpectrumTape : public ::testing::Test {
protected:
  void start_saving(const std::string &what) {
    zx.type("SAVE " + what + '\n', 1s);
    zx.hold(Key::Space);
  }
  void save(const std::string &what) {
    start_saving(what);
    zx.settle();
  }
  std::string report_of(const std::string &command) {
    zx.type(command + '\n');
    return zx.report();
  }

  Computer zx{"spectrum"};
};

TEST_F(SpectrumTape, LoadsAProgramThatStartsItselfWithItsVariables) {
  zx.type("10 PRINT \"no\"\n20 PRINT a$;n\nLET a$=\"kept\": LET n=7\n");
  save("\"Game\" LINE 20");
  EXPECT_EQ(zx.notices(), "Saved as disk/Game.tap\n");
  for (const std::string name : {"Game", "gAME"}) {
    zx.switch_on();
    zx.type("LOAD \"" + name + "\"\n");
    EXPECT_EQ(zx.screen(), "Program: Game\nkept7\n0 OK, 20:1\n");
  }
}

TEST_F(SpectrumTape, KeepsOneFileOfEachTypeUnderAName) {
  zx.type("DIM a(2): DIM s$(2,3): LET a(2)=5: LET s$(2)=\"abc\": POKE 40000,1\n");
  save("\"x\" CODE 40000,2");
  zx.type("POKE 40000,9\n");
  for (const char *const what : {"CODE 40000,2", "DATA a()", "DATA s$()"}) save(std::string{"\"x\" "} + what);
  zx.switch_on();
  zx.type("LOAD \"x\" DATA t$()\nLOAD \"x\" DATA b()\nLOAD \"x\" CODE: LOAD \"\" CODE 50000\n");
  zx.type("CLS: PRINT t$(2);b(2);PEEK 40000;PEEK 50000\n");
  EXPECT_EQ(zx.screen(), "abc599\n0 OK, 0:2\n");
  EXPECT_EQ(report_of("LOAD \"x\" CODE 50000,1"), "R Tape loading error, 0:1");
}

TEST_F(SpectrumTape, LoadsAScreen) {
  zx.type("CIRCLE INK 2;100,100,50\n");
  const Bytes top_of_screen = zx.memory(16384, 4096);
  save("\"pic\" SCREEN$");
  zx.switch_on();
  EXPECT_EQ(report_of("LOAD \"pic\" SCREEN$"), "0 OK, 0:1");
  EXPECT_EQ(zx.memory(16384, 4096), top_of_screen);
}

TEST_F(SpectrumTape, VerifiesWhatWasLastSaved) {
  zx.type("10 PRINT 1\nLET n=1\n");
  save("\"v\"");
  EXPECT_EQ(report_of("VERIFY \"\""), "0 OK, 0:1");
  EXPECT_EQ(report_of("LET n=2: VERIFY \"v\""), "R Tape loading error, 0:2");
}

TEST_F(SpectrumTape, MergesLinesAndVariables) {
  zx.type("10 PRINT \"new\";\n30 PRINT a;b;c$\nLET a=1: LET c$=\"s\"\n");
  save("\"m\" LINE 10");
  zx.type("NEW\n10 PRINT \"old\";\n20 PRINT \"own\";\nLET a=9: LET b=2\nMERGE \"m\": CLS: GO TO 10\n");
  EXPECT_EQ(zx.screen(), "newown12s\n0 OK, 30:1\n");
}

TEST_F(SpectrumTape, GoesOnWithACommandAfterLoading) {
  zx.type("10 PRINT \"loaded\";n\nLET n=3\n");
  save("\"p\"");
  zx.type("NEW\nLET z=1: LOAD \"p\": CLS: PRINT \"then\";: GO TO 10\n");
  EXPECT_EQ(zx.screen(), "thenloaded3\n0 OK, 10:1\n");
}

TEST_F(SpectrumTape, NamesAMissingOrDamagedFileAndWaitsForBreak) {
  zx.disk.files["bad.tap"] = {200, 0, 1};
  zx.type("LOAD \"bad\"\n", 5s);
  const std::string notices = zx.notices();
  EXPECT_THAT(notices, StartsWith("disk/bad.tap: "));
  EXPECT_THAT(notices, HasSubstr("LOAD is waiting for a tape"));
  zx.hold(Key::Break);
  EXPECT_EQ(zx.report(), "D BREAK - CONT repeats, 0:1");
}

TEST_F(SpectrumTape, ChangesNothingWhenBrokenOff) {
  save("\"a\"");
  const Bytes before = zx.disk.files.at("a.tap");
  zx.type("10 PRINT 1\n");
  start_saving("\"a\"");
  zx.wait(1s);
  EXPECT_EQ(zx.machine().activity(), Activity::Tape);
  zx.hold(Key::Break);
  EXPECT_EQ(zx.disk.files.at("a.tap"), before);
  zx.type("LOAD \"a\"\n", 1s);
  zx.hold(Key::Break);
  EXPECT_EQ(report_of("RUN"), "0 OK, 10:1");
}

TEST_F(SpectrumTape, StopsOnAFullDiskOrABadName) {
  zx.disk.is_full = true;
  save("\"a\"");
  EXPECT_EQ(zx.report(), "J Invalid I/O device, 0:1");
  EXPECT_EQ(zx.notices(), "SAVE failed: disk/a.tap: the disk is full\n");
  EXPECT_EQ(report_of("SAVE \"elevenchars\""), "F Invalid file name, 0:1");
}

TEST_F(SpectrumTape, KeepsTheProgramIfTheNewOneDoesNotFit) {
  zx.type("DIM a(1000)\n");
  save("\"big\"");
  zx.type("CLEAR 25000\n10 PRINT 1\n");
  EXPECT_EQ(report_of("LOAD \"big\""), "4 Out of memory, 0:1");
  EXPECT_EQ(report_of("RUN"), "0 OK, 10:1");
}

TEST(Zx81Tape, AProgramThatSavesItselfGoesOnFromThereWhenLoaded) {
  Computer zx("zx81", "10 LET A=7\n20 SAVE \"GAME\"\n30 PRINT A\n");
  zx.settle();
  for (const std::string name : {"GAME", ""}) {
    zx.switch_on();
    zx.type("LOAD \"" + name + "\"\n");
    EXPECT_EQ(zx.screen(), "7\n0/30\n");
  }
}

TEST(Zx81Tape, AProgramSavedAtThePromptWaitsThere) {
  Computer zx("zx81");
  zx.type("10 PRINT A$\nLET A$=\"KEPT\"\nSAVE \"A\"\n");
  zx.disk.files = {{"a.P", zx.disk.files.at("A.p")}};
  zx.switch_on();
  zx.type("LOAD \"A\"\n");
  EXPECT_EQ(zx.screen(), "0/0\n");
  zx.type("GOTO 10\n");
  EXPECT_EQ(zx.screen(), "KEPT\n0/10\n");
}

TEST(Zx81Tape, LosesNothingToADamagedFileABreakOrAFullDisk) {
  Computer zx("zx81");
  zx.disk.files["BAD.p"] = {1, 2, 3};
  zx.type("10 PRINT 1\nLOAD \"BAD\"\n", 5s);
  EXPECT_THAT(zx.notices(), StartsWith("disk/BAD.p is not a whole program file"));
  zx.hold(Key::Break);
  zx.type("SAVE \"A\"\n", 2s);
  zx.hold(Key::Break);
  EXPECT_FALSE(zx.disk.files.contains("A.p"));
  zx.disk.is_full = true;
  zx.type("SAVE \"A\"\n");
  EXPECT_EQ(zx.report(), "D/0");
  EXPECT_THAT(zx.notices(), StartsWith("SAVE failed"));
  zx.type("RUN\n");
  EXPECT_EQ(zx.screen(), "1\n0/10\n");
}

} // namespace
} // namespace typein::testing
