#include <gtest/gtest.h>

#include "core/unicode.hpp"
#include "hosts/authoring/panel.hpp"
#include "hosts/authoring/watch.hpp"
#include "hosts/play/player.hpp"
#include "listing/conversion/statements.hpp"
#include "listing/program.hpp"
#include "support/memory_disk.hpp"
#include "support/scratch.hpp"
#include "support/text.hpp"

namespace typein::hosts {
namespace {

using namespace std::chrono_literals;

std::string text_of(const std::vector<TextLine> &lines) {
  std::string text;
  for (const TextLine &line : lines)
    if (!line.text.empty()) text += to_utf8(line.text) + (line.emphasis == Emphasis::Strong ? "!\n" : "\n");
  return text;
}

// An author at a real machine, with the program in a watched file, on a clock that moves only when told to.
class Desk {
public:
  Desk(std::string_view machine, const std::string &listing, std::set<Spot> breakpoints, InputScript script = {})
      : machine_(machine), watch_(first_save(listing)),
        debugger_({listing::conversion::list_statements, [](std::string_view) {}, std::move(breakpoints), false, true}),
        session(open(folder / "a.bas").start, settings(std::move(script))),
        player(session, {.title = "a", .panel = &panel_, .watch = &watch_}, {.clock = [this] { return now_; }}) {
    wait(1s);
  }

  void save(const std::string &listing) const { folder.write("a.bas", listing); }
  void wait(std::chrono::milliseconds time) {
    for (const WallTime end = now_ + time; now_ < end; now_ += frame_time) static_cast<void>(player.run_frame());
  }
  void press(Key key) {
    player.handle({KeyAction::Press, 1, {key}});
    player.handle({KeyAction::Release, 1, {key}});
  }
  // All at once, as over a slow link.
  std::string after(std::u32string_view keys) {
    for (const char32_t character : keys) press(key_for(character));
    wait(2s);
    return to_utf8(panel_.lines(40, 20).front().text);
  }
  std::string panel(int rows = 20) { return text_of(panel_.lines(40, rows)); }
  std::string top_row() { return text_rows(session.machine().text()).front(); }

  testing::Scratch folder;

private:
  [[nodiscard]] std::filesystem::path first_save(const std::string &listing) const {
    save(listing);
    return folder / "a.bas";
  }
  OpenedProgram open(const std::filesystem::path &file) {
    const auto program = listing::read_program("a.bas", storage::read_file(file), machine_, testing::decode_utf8);
    if (!program.start) return {{}, {}, {"refused"}};
    return {[this, start = program.start](bool) { return start({.disk = disk_, .seed = {}}); }, {}};
  }
  SessionOptions settings(InputScript script) {
    SessionOptions options;
    options.script = std::move(script);
    options.open = [this](const std::filesystem::path &file) { return open(file); };
    options.debugger = &debugger_;
    return options;
  }

  std::string_view machine_;
  testing::MemoryDisk disk_;
  WallTime now_;
  Watch watch_;
  Debugger debugger_;
  DebugPanel panel_{debugger_};

public:
  Session session;
  Player player;
};

constexpr auto loop =
    "10 LET A=0\n20 FOR I=1 TO 3\n30 GOSUB 70\n40 NEXT I\n50 PRINT A\n60 STOP\n70 LET A=A+I\n80 RETURN\n";

class OnEachMachine : public ::testing::TestWithParam<const char *> {};

TEST_P(OnEachMachine, ABreakpointHaltsAndTheKeysStep) {
  Desk desk(GetParam(), loop, {{30}});
  const MachineTime halted_at = desk.session.machine().now();
  EXPECT_EQ(desk.after(U""), "Stopped before 30");
  EXPECT_EQ(desk.session.machine().now(), halted_at);
  EXPECT_EQ(desk.after(U"s"), "Stopped before 70");
  EXPECT_EQ(desk.after(U"nn"), "Stopped before 40");
  EXPECT_EQ(desk.after(U"c"), "Stopped before 30");
  EXPECT_EQ(desk.after(U"bn"), "Stopped before 40");
  EXPECT_NE(lower_case(desk.panel()).find("\na = 3!\ni = 2\n"), std::string::npos) << desk.panel();
  EXPECT_EQ(desk.after(U"c"), "Not running");
  EXPECT_NE(desk.top_row().find('6'), std::string::npos);
}

TEST_P(OnEachMachine, SteppingChangesNeitherTheResultNorItsTime) {
  const InputScript keys{{30ms, key_for(U'7'), KeyState::Down},
                         {130ms, key_for(U'7'), KeyState::Up},
                         {300ms, Key::Return, KeyState::Down},
                         {400ms, Key::Return, KeyState::Up}};
  const std::string listing = "10 FOR I=1 TO 9\n20 LET A=SQR(I)\n30 NEXT I\n40 PRINT A\n";
  Desk plain(GetParam(), listing, {}, keys);
  Desk stepped(GetParam(), listing, {{10}}, keys);
  plain.wait(5s);
  stepped.after(std::u32string(40, U's'));
  stepped.wait(5s);
  EXPECT_EQ(stepped.session.machine().outcome().status, plain.session.machine().outcome().status);
  EXPECT_EQ(stepped.session.elapsed(), plain.session.elapsed());
  EXPECT_EQ(text_rows(stepped.session.machine().text()), text_rows(plain.session.machine().text()));
}

INSTANTIATE_TEST_SUITE_P(Debugger, OnEachMachine, ::testing::Values("zx81", "spectrum", "c64", "atari", "turbo"));

TEST(DebugPanel, ShowsTheStatementsNearbyAndTheVariables) {
  Desk desk("c64", "10 DIM B(2):A$=\"X\"\n20 N=1:N=N+1:PRINT N\n30 END\n", {{20, 2}, {30}});
  desk.after(U"s");
  EXPECT_EQ(desk.panel(), "Stopped before 20:3!\n"
                          "     10 DIM B(2)\n"
                          "      : A$=\"X\"\n"
                          "     20 N=1\n"
                          "*     : N=N+1\n"
                          " >    : PRINT N!\n"
                          "*    30 END\n"
                          "N = 2!\n"
                          "A$ = \"X\"\n"
                          "B(2) = 0, 0, 0\n"
                          "S step, N next line, C continue, B\n"
                          "breakpoint, Up and Down scroll\n");
}

TEST(DebugPanel, ScrollsTheVariablesAndFitsAnyRoom) {
  Desk desk("c64", "10 A=1:B=2:C=3:D=4:E=5:F=6\n20 END\n", {{20}});
  EXPECT_NE(desk.panel(11).find("C = 3!\n(3 more rows)"), std::string::npos) << desk.panel(11);
  desk.press(Key::Down);
  desk.wait(1s);
  EXPECT_NE(desk.panel(11).find("F = 6"), std::string::npos) << desk.panel(11);
  EXPECT_TRUE(desk.panel(0).starts_with("Stopped before 20"));
}

TEST(DebugPanel, LeavesTheKeysToAStatementThatWaitsForThem) {
  Desk desk("c64", "10 INPUT A$\n20 END\n", {{10}});
  EXPECT_EQ(desk.after(U"s"), "Running 10");
  desk.player.handle({KeyAction::Repeat, 1, {key_for(U's')}});
  EXPECT_EQ(desk.after(U"sc\n"), "Stopped before 20");
  EXPECT_EQ(desk.top_row(), "? SC");
}

TEST(DebugPanel, ThePauseKeyStopsAtTheNextStatementAndGoesOn) {
  Desk desk("atari", "10 GOTO 10\n", {});
  desk.player.obey(Command::Pause);
  EXPECT_EQ(desk.after(U""), "Stopped before 10");
  desk.player.obey(Command::Pause);
  EXPECT_EQ(desk.after(U""), "Running 10");
}

TEST(Watch, RestartsWhenTheFileIsWrittenOrReplaced) {
  Desk desk("spectrum", "10 PRINT 1\n", {});
  desk.save("10 PRINT 22\n");
  desk.wait(1s);
  EXPECT_EQ(desk.top_row(), "22");

  std::filesystem::rename(desk.folder / "a.bas", desk.folder / "a.bas~");
  desk.wait(1s);
  EXPECT_TRUE(desk.player.overlay(40, 20).empty());
  desk.folder.write("new", "10 PRINT 33\n");
  std::filesystem::rename(desk.folder / "new", desk.folder / "a.bas");
  desk.wait(3s);
  EXPECT_EQ(desk.top_row(), "33");
  EXPECT_GT(desk.session.machine().now(), 2s); // It started only once.
}

TEST(Watch, WaitsForAnEditorToFinishWriting) {
  Desk desk("spectrum", "10 PRINT 1\n", {});
  for (std::string text; text.size() < 5; text += ' ') {
    desk.save(text + "10 PRINT (");
    desk.wait(Watch::interval);
    EXPECT_TRUE(desk.player.overlay(40, 20).empty());
  }
}

TEST(Watch, ShowsAFaultUntilItIsMendedAndKeepsTheScriptAndBreakpoints) {
  const InputScript keys{{100ms, key_for(U'q'), KeyState::Down}};
  Desk desk("spectrum", "10 PRINT 1\n", {{30}}, keys);
  desk.save("10 PRINT (\n");
  desk.wait(1s);
  EXPECT_EQ(text_of(desk.player.overlay(40, 20)), "refused!\n");
  EXPECT_FALSE(desk.player.is_done());

  desk.save("10 PAUSE 20\n20 PRINT INKEY$\n30 STOP\n");
  EXPECT_EQ(desk.after(U""), "Stopped before 30");
  EXPECT_TRUE(desk.player.overlay(40, 20).empty());
  EXPECT_EQ(desk.top_row(), "q");
}

TEST(FaultPage, KeepsTheCaretInViewAndUnderItsPlace) {
  const std::vector<std::string> fault{"a.bas: wrong here", "  10 LET total=1+*2: STOP", "                 ^"};
  EXPECT_EQ(text_of(fault_page(fault, 12)), "a.bas: wrong!\nhere!\nal=1+*2: STOP\n     ^\n");
}

TEST(Profile, KeepsItsFiguresThroughAnEditButNotForAnotherProgram) {
  const auto program = [](std::initializer_list<std::pair<int, const char *>> lines) {
    ProgramText text;
    for (const auto &[number, whole] : lines) text[number].whole = whole;
    return text;
  };
  Profile profile;
  profile.follow(program({{10, "A"}}));
  profile.add({10}, 1s);
  profile.follow(program({{10, "B"}}));
  profile.follow(program({{10, "B"}, {20, "C"}}));
  profile.add({10, 2}, 2s);
  profile.follow(program({{10, "D"}}));
  profile.add({10}, 4s);
  ASSERT_EQ(profile.programs().size(), 2);
  EXPECT_EQ(profile.programs()[0].at(10).count, 1);
  EXPECT_EQ(profile.programs()[0].at(10).time, 3s);
  EXPECT_EQ(profile.programs()[1].at(10).time, 4s);
  EXPECT_EQ(profile.total(), 7s);
}

} // namespace
} // namespace typein::hosts
