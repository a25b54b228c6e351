// Each kind of work that listings do, on each machine, as a multiple of the real machine's pace.

#include <chrono>
#include <ctime>

#include <fmt/format.h>

#include "budget.hpp"
#include "support/computer.hpp"

namespace typein::benchmarks {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr int short_run = 300; // Times round the loop.
constexpr int long_run = 10 * short_run;
// Ten times the work should take no more than ten times as long; the rest is room for noise.
constexpr double growth_budget = 15;

constexpr std::array<std::string_view, 5> machines{"zx81", "spectrum", "c64", "atari", "turbo"};

// The body of a loop that counts in I. An empty one does not apply to the machine.
struct Workload {
  std::string_view name;
  std::string_view zx81;
  std::string_view spectrum;
  std::string_view c64;
  std::string_view atari; // In both dialects.

  [[nodiscard]] std::string_view body_for(std::size_t machine) const {
    return std::array{zx81, spectrum, c64, atari, atari}.at(machine);
  }
};

constexpr Workload everywhere(std::string_view name, std::string_view body) { return {name, body, body, body, body}; }

constexpr std::string_view sinclair_strings = "LET A$=A$(2 TO )+A$(1)\nIF A$<\"B\" THEN LET X=LEN A$";

constexpr std::array workloads{
    everywhere("arithmetic", "LET X=(X*3+I/7)/4\nLET A(5)=A(4)+X\nIF X<0 THEN STOP"),
    everywhere("series", "LET X=SIN (I)+EXP (COS (I))+SQR (I)+ATN (I)"),
    everywhere("numbers_as_text", "LET X=VAL (STR$ (I/7))"),
    everywhere("subroutines", "GOSUB 9000\nGOSUB 9000"),
    Workload{"chance", "LET X=INT (RND*6)", "LET X=INT (RND*6)", "X=INT(RND(1)*6)", "X=INT(RND(1)*6)"},
    Workload{"strings", sinclair_strings, sinclair_strings, "A$=MID$(A$,2)+LEFT$(A$,1)\nIF A$<\"B\" THEN X=LEN(A$)",
             "A$(17)=A$(1,1):A$=A$(2)\nIF A$<\"B\" THEN X=LEN(A$)"},
    Workload{"scrolling", "SCROLL\nPRINT A$;I", "POKE 23692,9\nPRINT A$;I", "PRINT A$;I", "PRINT A$;I"},
    Workload{"plotting", "PLOT RND*60,RND*40", "PLOT 0,0\nDRAW RND*250,RND*170\nCIRCLE 99,99,9", "",
             "IF I=1 THEN GRAPHICS 8:COLOR 1\nDRAWTO RND(0)*319,RND(0)*159"},
    Workload{"poking_the_screen", "PRINT AT 0,0;\"A\"\nPOKE PEEK 16396+256*PEEK 16397+1,38",
             "POKE 16384+I,255-PEEK (16384+I)", "POKE 1024+(I AND 511),255-PEEK(1024)\nPOKE 53280,I AND 15",
             "X=PEEK(88)+256*PEEK(89)\nPOKE X,255-PEEK(X):POKE 710,PEEK(X)"},
    Workload{"poking_variables", "LET X=PEEK 16400+256*PEEK 16401\nPOKE X+5,PEEK (X+5)",
             "LET X=PEEK 23627+256*PEEK 23628\nPOKE X+5,PEEK (X+5)", "X=PEEK(45)+256*PEEK(46)\nPOKE X+6,PEEK(X+6)",
             "X=PEEK(134)+256*PEEK(135)\nPOKE X+2,PEEK(X+2)"},
    Workload{"reading", "", "RESTORE\nREAD X,B$\nDATA 1.5,\"AB\"", "RESTORE\nREAD X,B$\nDATA 1.5,AB",
             "RESTORE\nREAD X,A$\nDATA 1.5,AB"},
    Workload{"trapping_errors", "", "", "", "TRAP 90:X=1/0"},
    Workload{"keys", "LET B$=INKEY$", "LET B$=INKEY$", "GET B$\nX=PEEK(197)+PEEK(56320)", "X=PEEK(764)+STICK(0)"},
    Workload{"sound", "", "BEEP .01,20", "POKE 54296,15\nPOKE 54273,I AND 63\nPOKE 54276,33", "SOUND 0,I,10,8"},
    Workload{"sprites", "", "", "POKE 53269,255\nPOKE 53248,I AND 255\nX=PEEK(53278)+PEEK(53279)",
             "POKE 53261,255:POKE 53248,50+I/20\nX=PEEK(53252):POKE 53278,0"},
};

std::string listing_for(std::string_view machine, std::string_view body, int rounds) {
  const bool sizes_strings = machine == "atari" || machine == "turbo";
  std::string text = fmt::format("1 LET X=1\n2 DIM A(9){}\n3 LET A$=\"ABCDEFGHIJKLMNOP\"\n4 FOR I=1 TO {}\n5 ",
                                 sizes_strings ? ",A$(20)" : "", rounds);
  int line = 5;
  for (const char character : body) text += character == '\n' ? fmt::format("\n{} ", ++line) : std::string{character};
  return text + "\n90 NEXT I\n99 STOP\n9000 RETURN\n";
}

struct Timing {
  Seconds host = Seconds::max();
  Seconds machine{};
};

Seconds processor_time() { return Seconds{static_cast<double>(std::clock()) / CLOCKS_PER_SEC}; }

// The best of a few, compiling included.
Timing timing_of(std::string_view machine, const std::string &listing) {
  Timing best;
  for (int attempt = 0; attempt < 5; ++attempt) {
    testing::Computer computer(machine, listing);
    const Seconds start = processor_time();
    computer.machine().run_until(std::chrono::hours{10});
    best = {std::min(best.host, processor_time() - start), computer.machine().outcome().time};
    if (computer.machine().outcome().status != Status::Ended) fail("a workload stopped with " + computer.report());
  }
  return best;
}

void measure(benchmark::State &state, std::string_view machine, std::string_view body) {
  while (state.KeepRunning()) {
    const Timing brief = timing_of(machine, listing_for(machine, body, short_run));
    const Timing longer = timing_of(machine, listing_for(machine, body, long_run));
    state.SetIterationTime(longer.host.count());
    state.counters["times_real_pace"] = longer.machine / longer.host;
    report(state, "growth", longer.host / brief.host, growth_budget);
  }
}

[[maybe_unused]] const bool registered = [] {
  for (const Workload &workload : workloads)
    for (std::size_t index = 0; const std::string_view machine : machines)
      if (const std::string_view body = workload.body_for(index++); !body.empty())
        benchmark::RegisterBenchmark(fmt::format("workload/{}/{}", workload.name, machine).c_str(), measure, machine,
                                     body)
            ->UseManualTime()
            ->Iterations(1);
  return true;
}();

} // namespace
} // namespace typein::benchmarks
