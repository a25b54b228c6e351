#include <gtest/gtest.h>

#include "core/diagnostic.hpp"
#include "hardware/spectrum/tape.hpp"

namespace typein::spectrum {
namespace {

Bytes joined(std::initializer_list<Bytes> parts) {
  Bytes whole;
  for (const Bytes &part : parts) append(whole, part);
  return whole;
}

Bytes zeros(std::size_t count) { return Bytes(count); }
Bytes tzx_start() { return {'Z', 'X', 'T', 'a', 'p', 'e', '!', 0x1A, 1, 20}; }
Bytes recording() { return {0xFF, 1, 2, 0xFC}; }
Bytes tap() { return joined({{4, 0}, recording()}); }
Bytes standard_block() { return joined({{0x10, 0xE8, 3}, tap()}); }

void expect_recordings(const Bytes &file, std::size_t count) {
  const Tape tape = read_tape(file);
  EXPECT_EQ(tape.size(), count);
  for (const TapeBlock &block : tape) EXPECT_EQ(write_tap({block}), tap());
}

TEST(Tape, AHeaderSurvivesAFile) {
  const Bytes file = write_tap({block_for({TapeHeader::Type::Code, {'h', 'i'}, 6912, 16384, 32768})});
  EXPECT_EQ(file,
            (Bytes{19, 0, 0, 3, 'h', 'i', ' ', ' ', ' ', ' ', ' ', ' ', ' ', ' ', 0, 0x1B, 0, 0x40, 0, 0x80, 0xD9}));
  EXPECT_TRUE(begins_like_tape(file));
  const TapeHeader header = header_in(read_tape(file).front()).value_or(TapeHeader{});
  EXPECT_EQ(write_tap({block_for(header)}), file);
}

TEST(Tape, OtherBlocksAreNotHeaders) {
  EXPECT_FALSE(header_in({TapeBlock::data_flag, zeros(17)}));
  EXPECT_FALSE(header_in({TapeBlock::header_flag, zeros(16)}));
  EXPECT_FALSE(header_in({TapeBlock::header_flag, Bytes(17, 4)}));
}

TEST(Tape, KeepsABadChecksumBad) {
  const Tape tape = read_tape(Bytes{4, 0, 0xFF, 1, 2, 7});
  EXPECT_EQ(tape.front().content, (Bytes{1, 2}));
  EXPECT_FALSE(tape.front().intact);
  EXPECT_FALSE(read_tape(write_tap(tape)).front().intact);
}

TEST(Tape, ReadsStandardTurboAndPureDataBlocks) {
  expect_recordings(joined({tzx_start(),
                            standard_block(),
                            {0x11},
                            zeros(15),
                            {4, 0, 0},
                            recording(),
                            {0x14},
                            zeros(7),
                            {4, 0, 0},
                            recording()}),
                    3);
}

TEST(Tape, PassesOverEveryOtherBlock) {
  const std::vector<Bytes> blocks{{0x12, 9, 9, 9, 9},
                                  {0x13, 2, 9, 9, 9, 9},
                                  {0x15, 9, 9, 9, 9, 9, 1, 0, 0, 9},
                                  {0x18, 1, 0, 0, 0, 9},
                                  {0x19, 1, 0, 0, 0, 9},
                                  {0x20, 9, 9},
                                  {0x21, 1, 9},
                                  {0x22},
                                  {0x23, 1, 0},
                                  {0x24, 2, 0},
                                  {0x25},
                                  {0x26, 1, 0, 9, 9},
                                  {0x27},
                                  {0x28, 1, 0, 9},
                                  {0x2A, 0, 0, 0, 0},
                                  {0x2B, 1, 0, 0, 0, 1},
                                  {0x30, 1, 9},
                                  {0x31, 9, 1, 9},
                                  {0x32, 1, 0, 9},
                                  {0x33, 1, 9, 9, 9},
                                  joined({{0x34}, Bytes(8, 9)}),
                                  joined({{0x35}, Bytes(16, 9), {1, 0, 0, 0, 9}}),
                                  {0x40, 9, 1, 0, 0, 9},
                                  tzx_start()};
  for (const Bytes &block : blocks) {
    SCOPED_TRACE(int{block.front()});
    expect_recordings(joined({tzx_start(), block, standard_block()}), 1);
  }
}

TEST(Tape, IgnoresPadding) {
  for (const Bytes &padding : {zeros(1), zeros(100), Bytes(7000, 0x1A), Bytes{'\r', '\n'}}) {
    expect_recordings(joined({tap(), padding}), 1);
    expect_recordings(joined({tzx_start(), standard_block(), padding}), 1);
  }
}

TEST(Tape, RefusesAFileThatIsCutShort) {
  for (const Bytes &file : {joined({tap(), {4, 0, 0xFF, 1}}), joined({tap(), {4}}), joined({tzx_start(), {0x10, 0}}),
                            joined({tzx_start(), {0x19, 0xFF, 0xFF, 0xFF, 0xFF}})})
    EXPECT_THROW((void)read_tape(file), BadFile);
}

} // namespace
} // namespace typein::spectrum
