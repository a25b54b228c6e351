#include "basic/dialects/sinclair/spectrum/tape_deck.hpp"

#include <bit>

#include "core/diagnostic.hpp"

namespace typein::sinclair {

using spectrum::TapeBlock;
using spectrum::TapeHeader;

void TapeDeck::insert(spectrum::Tape tape, std::size_t position, bool instant) {
  tape_ = std::move(tape);
  position_ = position;
  instant_ = instant;
}

// A leading tone, and then two pulses a bit, twice as long for a 1.
Cycles playing_time(const TapeBlock &block) {
  constexpr Cycles tone_pulse = 2168;
  constexpr Cycles zero_bit = 1710;
  Cycles bits = 8 * (size_of(block.content) + 2) + std::popcount(block.flag);
  for (const Byte byte : block.content) bits += std::popcount(byte);
  return (block.flag == TapeBlock::header_flag ? 8063 : 3223) * tone_pulse + bits * zero_bit;
}

bool starts_itself(const TapeHeader &program) { return program.first < 0x4000; }

bool is_data_for(const TapeHeader &header, const TapeBlock &block) {
  return block.intact && block.flag == TapeBlock::data_flag && size_of(block.content) == header.length;
}

std::size_t first_program(const spectrum::Tape &tape, int capacity) {
  for (std::size_t index = 0; index < tape.size(); ++index) {
    const auto header = header_in(tape[index]);
    if (!header || header->type != TapeHeader::Type::Program) continue;
    if (index + 1 == tape.size() || !is_data_for(*header, tape[index + 1]))
      throw BadFile("the program on this tape is damaged or cut short");
    if (header->length > capacity) throw BadFile("the program on this tape is too big for a 48K Spectrum");
    return index;
  }
  throw BadFile("there is no BASIC program on this tape");
}

} // namespace typein::sinclair
