#include <gtest/gtest.h>

#include "basic/engine/cost_sample.hpp"
#include "support/computer.hpp"

namespace typein::basic {
namespace {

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
  for (const std::string_view name : {"zx81", "spectrum", "c64", "atari", "turbo"}) {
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

} // namespace
} // namespace typein::basic
