#include "hardware/spectrum/tape.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <string_view>

#include <fmt/core.h>

#include "core/contains.hpp"
#include "core/diagnostic.hpp"

namespace typein::spectrum {
namespace {

constexpr std::size_t header_size = 17;
constexpr std::size_t max_blocks = 10'000; // Their leaders alone would play for over five hours.
constexpr std::string_view tzx_signature = "ZXTape!\x1A";
constexpr std::size_t tzx_preamble_size = tzx_signature.size() + 2; // The version follows the signature.

// Every block is some fixed fields, then a little-endian count, then that many items.
struct Layout {
  std::size_t fields = 0;
  std::size_t count_size = 0;
  std::size_t item_size = 1;
  bool recording = false; // Whether the items are bytes that the ROM would load.
};

constexpr Layout tap_layout{.count_size = 2, .recording = true};

// From revision 1.20 of the TZX format.
constexpr Layout tzx_layout(Byte id) {
  switch (id) {
  case 0x10: return {.fields = 2, .count_size = 2, .recording = true};  // Standard speed data
  case 0x11: return {.fields = 15, .count_size = 3, .recording = true}; // Turbo speed data
  case 0x12: return {.fields = 4};                                      // Pure tone
  case 0x13: return {.count_size = 1, .item_size = 2};                  // Pulse sequence
  case 0x14: return {.fields = 7, .count_size = 3, .recording = true};  // Pure data
  case 0x15: return {.fields = 5, .count_size = 3};                     // Direct recording
  case 0x20:                                                            // Pause
  case 0x23:                                                            // Jump
  case 0x24: return {.fields = 2};                                      // Loop start
  case 0x21:                                                            // Group start
  case 0x30: return {.count_size = 1};                                  // Text description
  case 0x22:                                                            // Group end
  case 0x25:                                                            // Loop end
  case 0x27: return {};                                                 // Return from sequence
  case 0x26: return {.count_size = 2, .item_size = 2};                  // Call sequence
  case 0x28:                                                            // Select block
  case 0x32: return {.count_size = 2};                                  // Archive info
  case 0x31: return {.fields = 1, .count_size = 1};                     // Message
  case 0x33: return {.count_size = 1, .item_size = 3};                  // Hardware type
  case 0x34: return {.fields = 8};                                      // Emulation info
  case 0x35: return {.fields = 16, .count_size = 4};                    // Custom info
  case 0x40: return {.fields = 1, .count_size = 3};                     // Snapshot
  case 0x5A: return {.fields = tzx_preamble_size - 1};                  // The preamble of a second file, glued on
  default: return {.count_size = 4}; // The format's rule for all other blocks, and for any that it may gain.
  }
}

// Takes bytes off the front of what is left of a file.
ByteView take(ByteView &rest, std::size_t count) {
  if (count > rest.size())
    throw BadFile(
        fmt::format("the tape is cut short: its last block needs {} bytes where {} are left", count, rest.size()));
  const ByteView taken = rest.first(count);
  rest = rest.subspan(count);
  return taken;
}

ByteView take_items(ByteView &rest, const Layout &layout) {
  const ByteView count_bytes = take(rest, layout.fields + layout.count_size).last(layout.count_size);
  const std::size_t count = std::accumulate(count_bytes.rbegin(), count_bytes.rend(), std::size_t{0},
                                            [](std::size_t high, Byte low) { return high << 8U | low; });
  return take(rest, count * layout.item_size);
}

// Disk systems and file transfers round a file up with these bytes.
std::size_t padding_size(ByteView file) {
  constexpr std::array<Byte, 5> fillers{0x00, 0x0A, 0x0D, 0x1A, 0xFF};
  const auto last_content =
      std::find_if(file.rbegin(), file.rend(), [&](Byte byte) { return !contains(fillers, byte); });
  return static_cast<std::size_t>(last_content - file.rbegin());
}

Byte parity(ByteView bytes) { return std::accumulate(bytes.begin(), bytes.end(), Byte{0}, std::bit_xor<>{}); }

TapeBlock block_from(ByteView recording) {
  if (recording.size() == 1) return {recording.front(), {}, false};
  return {recording.front(), {recording.begin() + 1, recording.end() - 1}, parity(recording) == 0};
}

bool is_tzx(ByteView file) {
  return file.size() >= tzx_signature.size() && std::ranges::equal(file.first(tzx_signature.size()), tzx_signature);
}

} // namespace

std::optional<TapeHeader> header_in(const TapeBlock &block) {
  const Bytes &content = block.content;
  if (block.flag != TapeBlock::header_flag || content.size() != header_size ||
      content[0] > static_cast<Byte>(TapeHeader::Type::Code))
    return std::nullopt;
  const ByteView name = ByteView(content).subspan(1, TapeHeader::name_length);
  return TapeHeader{static_cast<TapeHeader::Type>(content[0]),
                    {name.begin(), name.end()},
                    word_at(content, 11),
                    word_at(content, 13),
                    word_at(content, 15)};
}

TapeBlock block_for(const TapeHeader &header) {
  Bytes content(1 + TapeHeader::name_length, ' ');
  content[0] = static_cast<Byte>(header.type);
  std::copy_n(header.name.begin(), std::min(header.name.size(), TapeHeader::name_length), content.begin() + 1);
  for (const int word : {header.length, header.first, header.second}) append_word(content, word);
  return {TapeBlock::header_flag, std::move(content)};
}

bool begins_like_tape(ByteView file) {
  constexpr std::array<Byte, 3> tap_header_start{header_size + 2, 0, TapeBlock::header_flag};
  return is_tzx(file) || (file.size() > header_size && std::ranges::equal(file.first(3), tap_header_start));
}

Tape read_tape(ByteView file) {
  const bool tzx = is_tzx(file);
  const std::size_t padding = padding_size(file);
  ByteView rest = file;
  if (tzx) take(rest, tzx_preamble_size);
  Tape tape;
  while (rest.size() > padding) {
    const Layout layout = tzx ? tzx_layout(take(rest, 1).front()) : tap_layout;
    const ByteView items = take_items(rest, layout);
    if (layout.recording && !items.empty()) tape.push_back(block_from(items));
    if (tape.size() > max_blocks)
      throw BadFile(fmt::format("the tape has more blocks than the limit of {}", max_blocks));
  }
  return tape;
}

Bytes write_tap(const Tape &tape) {
  Bytes file;
  for (const TapeBlock &block : tape) {
    append_word(file, block.content.size() + 2);
    file.push_back(block.flag);
    append(file, block.content);
    file.push_back(low_byte(block.flag ^ parity(block.content) ^ (block.intact ? 0 : 1)));
  }
  return file;
}

} // namespace typein::spectrum
