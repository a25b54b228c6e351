#include <cmath>
#include <numeric>

#include "bench.hpp"

namespace typein::c64 {
namespace {

using Samples = std::vector<std::int16_t>;

constexpr int sid = 54'272;
constexpr int voice_2 = sid + 7;
constexpr int voice_3 = sid + 14;
constexpr int a_440 = 7492;
constexpr int triangle = 16;
constexpr int sawtooth = 32;
constexpr int pulse = 64;
constexpr int noise = 128;

int upward_crossings(const Samples &samples) {
  return std::inner_product(samples.begin(), samples.end() - 1, samples.begin() + 1, 0, std::plus{},
                            [](int before, int after) { return before < 0 && after >= 0 ? 1 : 0; });
}

double loudness(const Samples &samples) {
  return std::sqrt(std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) / size_of(samples));
}

class C64Sid : public BoardTest {
protected:
  void play(int voice, int frequency, int control) {
    poke(voice + 5, {0, 240});
    poke(voice, {frequency, frequency >> 8, 0, 8, control | 1});
  }
  Samples next_second() {
    const std::int64_t first = clock.now() / cycles_per_second * sample_rate;
    wait(cycles_per_second);
    Samples samples(sample_rate);
    board.render_sound(0, first, samples);
    return samples;
  }
  void SetUp() override { poke(sid + 24, 15); }
};

TEST_F(C64Sid, PlaysAt440HzInEachWaveform) {
  for (const int waveform : {triangle, sawtooth, pulse}) {
    play(sid, a_440, waveform);
    EXPECT_NEAR(upward_crossings(next_second()), 440, 1) << waveform;
  }
}

TEST_F(C64Sid, SettingTheVolumeIsSilentButShakingItClicks) {
  EXPECT_EQ(loudness(next_second()), 0);
  poke(sid + 24, 0);
  wait(5000);
  poke(sid + 24, 15);
  EXPECT_GT(loudness(next_second()), 100);
}

TEST_F(C64Sid, LoudnessFollowsTheVolume) {
  play(sid, a_440, triangle);
  const double full = loudness(next_second());
  poke(sid + 24, 5);
  EXPECT_NEAR(loudness(next_second()) / full, 1 / 3.0, 0.01);
}

TEST_F(C64Sid, SyncTakesThePitchOfTheVoiceBefore) {
  poke(sid, {a_440, a_440 >> 8});
  play(voice_2, a_440 * 2 / 3, sawtooth | 2);
  EXPECT_NEAR(upward_crossings(next_second()), 440, 1);
}

TEST_F(C64Sid, RingModulationFlipsTheTriangle) {
  poke(voice_2 + 1, 128);
  poke(voice_3 + 4, triangle | 4);
  EXPECT_EQ(peek(sid + 27), 0);
  wait(256);
  EXPECT_EQ(peek(sid + 27), 255);
}

TEST_F(C64Sid, FiltersTheVoicesSentToIt) {
  play(sid, 8 * a_440, triangle);
  const double plain = loudness(next_second());
  poke(sid + 22, {8, 1, 16 + 15});
  EXPECT_LT(loudness(next_second()), plain / 20);
  poke(sid + 24, 64 + 15);
  EXPECT_NEAR(loudness(next_second()), plain, plain / 20);
}

TEST_F(C64Sid, Voice3CanBeSilencedAndStillRead) {
  poke(sid + 24, 128 + 15);
  play(voice_3, 1, sawtooth);
  EXPECT_EQ(loudness(next_second()), 0);
  EXPECT_EQ(peek(sid + 27), cycles_per_second >> 16);
  poke(voice_3 + 4, pulse | 8);
  EXPECT_EQ(peek(sid + 27), 255);
}

TEST_F(C64Sid, TheEnvelopeRisesHoldsAndFalls) {
  poke(voice_3 + 4, {1, 0x90, 0xA0});
  wait(Cycles{977} * 100);
  EXPECT_EQ(peek(sid + 28), 100);
  wait(cycles_per_second);
  EXPECT_EQ(peek(sid + 28), 170);
  poke(voice_3 + 4, 0);
  wait(Cycles{9} * (170 - 93 + 2 * 10));
  EXPECT_EQ(peek(sid + 28), 83);
}

TEST_F(C64Sid, NoiseIsTheSameHoweverItIsWatched) {
  Bench unheard;
  for (Bench *bench : {static_cast<Bench *>(this), &unheard}) bench->poke(voice_3, {255, 255, 0, 0, noise | 1});
  EXPECT_GT(loudness(next_second()), 0);
  int changes = 0;
  for (int look = 0; look < 1000; ++look) {
    const int before = peek(sid + 27);
    wait(100);
    changes += peek(sid + 27) != before ? 1 : 0;
  }
  EXPECT_GT(changes, 950);
  unheard.wait(clock.now());
  EXPECT_EQ(peek(sid + 27), unheard.peek(sid + 27));
}

TEST_F(C64Sid, ALateListenerHearsANoteFromBeforeTheLog) {
  play(sid, a_440, triangle);
  for (std::size_t count = 0; count <= Sound::max_waiting_writes; ++count) poke(voice_2, static_cast<int>(count));
  wait(1000 * cycles_per_second);
  EXPECT_NEAR(upward_crossings(next_second()), 440, 1);
}

} // namespace
} // namespace typein::c64
