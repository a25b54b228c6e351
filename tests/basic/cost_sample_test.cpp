#include <gtest/gtest.h>

#include "basic/engine/cost_sample.hpp"
#include "core/inspector.hpp"
#include "support/computer.hpp"

namespace typein::basic {
namespace {

constexpr std::array machines{"zx81", "spectrum", "c64", "atari", "turbo"};

struct Tally {
  double charged = 0;
  double actual = 0;
  int samples = 0;
};

Tally tally(int runs, const auto &cost_of) {
  CostSample sample;
  Tally result;
  for (int run = 0; run < runs; ++run) {
    if (sample.is_due()) {
      sample.schedule_next();
      sample.cycles = cost_of(run);
      ++result.samples;
    }
    result.charged += static_cast<double>(sample.cycles);
    result.actual += cost_of(run);
  }
  return result;
}

TEST(CostSample, MeasuresEachOfTheFirstRuns) {
  const Tally first = tally(CostSample::exact_runs, [](int run) { return run * run; });
  EXPECT_EQ(first.charged, first.actual);
}

TEST(CostSample, SeesEveryCaseOfALoopInFewSamples) {
  for (const int period : {2, 3, 8, 10, 256, 1000}) {
    const Tally all = tally(500'000, [period](int run) { return run % period < period / 2 ? 100 : 300; });
    EXPECT_NEAR(all.charged / all.actual, 1, 0.1) << period; // To see only one case would be 50% out.
    EXPECT_LT(all.samples, 2000);
  }
}

// Code that is written through is compiled afresh each time, so that it takes no shortcut and measures every cost.
TEST(CostSample, LeavesALongRunItsAnswersAndItsPace) {
  const std::string listing = "10 LET S=0\n"
                              "20 FOR I=1 TO 700\n"
                              "30 LET S=S+SIN (I/7)*SQR (I)-COS (I)/EXP (I/300)\n"
                              "40 NEXT I\n"
                              "50 PRINT S,(S-INT (S*1000)/1000)*1000\n";
  for (const auto *name : machines) {
    testing::Computer sampled(name, listing);
    testing::Computer measured(name, listing, {.write_through = true});
    sampled.settle(std::chrono::hours{1});
    measured.settle(std::chrono::hours{1});
    ASSERT_EQ(sampled.machine().outcome().status, Status::Ended) << name;
    EXPECT_EQ(sampled.screen(), measured.screen()) << name;
    EXPECT_NEAR(std::chrono::duration<double>{sampled.machine().outcome().time} / measured.machine().outcome().time, 1,
                0.005)
        << name;
  }
}

double seconds_of(testing::Computer &computer) {
  computer.wait(std::chrono::hours{10});
  EXPECT_EQ(computer.machine().outcome().status, Status::Ended) << computer.report();
  return std::chrono::duration<double>{computer.machine().outcome().time}.count();
}

void expect_measured_pace(std::string_view machine, std::string_view listing) {
  testing::Computer sampled(machine, listing);
  testing::Computer measured(machine, listing, {.write_through = true});
  EXPECT_NEAR(seconds_of(sampled) / seconds_of(measured), 1, 0.01) << machine;
}

// Line 40 is cheap when reached from above, and dear when jumped to.
constexpr std::string_view two_entries = "10 FOR I=1 TO 400\n"
                                         "20 LET X=0\n"
                                         "30 LET K=0\n"
                                         "40 LET Y=X*X*X/7\n"
                                         "50 LET X=I/3\n"
                                         "60 LET K=K+1\n"
                                         "70 IF K<5 AND I>0 THEN GOTO 40\n"
                                         "80 NEXT I\n";

TEST(CostSample, KeepsApartTheWaysIntoAStretch) {
  for (const auto *machine : machines) expect_measured_pace(machine, two_entries);
}

TEST(CostSample, ChargesNothingForWhatAnErrorCutsOff) {
  for (const auto *machine : {"atari", "turbo"})
    expect_measured_pace(machine, "10 FOR I=1 TO 900:TRAP 30\n"
                                  "20 X=1/(I>800):Y=I/7*1.2345/3*I:Z=Y*Y*Y/I\n"
                                  "30 NEXT I\n");
}

TEST(CostSample, IsTheSameWhereverTheHostOrAnObserverStepsIn) {
  for (const auto *machine : machines) {
    testing::Computer plain(machine, two_entries);
    testing::Computer interrupted(machine, two_entries);
    int statements = 0;
    MachineTime latest{};
    dynamic_cast<Inspector &>(interrupted.machine()).observe([&](const Inspector::Beginning & /*beginning*/) {
      EXPECT_GE(interrupted.machine().now(), latest) << machine;
      latest = interrupted.machine().now();
      return ++statements % 7 == 0 ? Inspector::Verdict::Halt : Inspector::Verdict::GoOn;
    });
    interrupted.settle(std::chrono::hours{1});
    EXPECT_GT(statements, 8000) << machine;
    EXPECT_EQ(seconds_of(interrupted), seconds_of(plain)) << machine;
  }
}

} // namespace
} // namespace typein::basic
