#include "listing/atari/saved.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "basic/dialects/atari/start.hpp"

namespace typein::listing::xl {
namespace {

namespace statement = atari::statement;
namespace token = atari::token;

constexpr std::size_t header_size = 14;
constexpr int buffer_size = 256; // It lies before the names, and is not saved.
constexpr int value_size = 8;
constexpr std::size_t constant_size = 6;
constexpr std::size_t line_header_size = 3;

// Two more pointers are left out, as programs spoil them on purpose so as not to be listed.
struct Header {
  explicit Header(ByteView file)
      : names(word_at(file, 2)), values(word_at(file, 6)), lines(word_at(file, 8)), end(word_at(file, 12)) {}

  [[nodiscard]] std::size_t offset_of(int pointer) const { return header_size + std::size_t(pointer - names); }

  int names;
  int values;
  int lines;
  int end;
};

bool is_turbo_statement(ByteView bytes) {
  const Byte keyword = bytes.front();
  if (keyword >= statement::DPoke) return keyword < statement::Count;
  if (keyword == statement::Rem || keyword == statement::Data || keyword == statement::SyntaxError) return false;
  std::size_t operands = 0;
  bool has_then = false;
  bool has_channel = false;
  for (std::size_t at = 1; at < bytes.size(); ++at, ++operands) {
    const Byte found = bytes[at];
    if (found == token::Hex || (found >= token::DPeek && found < token::Count)) return true;
    if (found == token::Constant) at += constant_size;
    if (found == token::Text && at + 1 < bytes.size()) at += 1U + bytes[at + 1];
    has_then |= found == token::Then;
    has_channel |= found == token::Hash;
  }
  // Some of its forms are made of Atari BASIC's tokens.
  switch (keyword) {
  case statement::If: return !has_then;
  case statement::Get:
  case statement::Put:
  case statement::Close: return !has_channel;
  case statement::Trap:
  case statement::Restore: return has_channel;
  case statement::Sound: return operands == 1;
  case statement::Input: return bytes.size() > 1 && bytes[1] == token::Text;
  default: return false;
  }
}

bool is_turbo_line(ByteView line) {
  for (std::size_t start = line_header_size; start < line.size(); start = line[start]) {
    if (line[start] <= start + 1 || line[start] > line.size()) return false;
    if (is_turbo_statement(line.subspan(start + 1, line[start] - start - 1))) return true;
  }
  return false;
}

} // namespace

bool begins_like_program(ByteView file) {
  if (file.size() < header_size || word_at(file, 0) != 0) return false;
  const Header header(file);
  return header.names >= buffer_size && header.names < header.values && header.values <= header.lines &&
         header.lines < header.end && (header.lines - header.values) % value_size == 0;
}

std::optional<std::string> fault_of(ByteView file, atari::Dialect dialect) {
  const Header header(file);
  if (file.size() < header.offset_of(header.end))
    return fmt::format("is cut short: it has {} bytes of {}", file.size(), header.offset_of(header.end));
  if (dialect == atari::Dialect::Atari && has_turbo_tokens(file))
    return "needs Turbo-BASIC XL, which is --machine turbo";
  if (header.end - buffer_size > atari::program_capacity(dialect))
    return fmt::format("is too big: there is room for {} bytes", atari::program_capacity(dialect));
  return std::nullopt;
}

bool has_turbo_tokens(ByteView file) {
  const Header header(file);
  if ((header.lines - header.values) / value_size > token::Variable) return true;
  ByteView lines = file.first(std::min(header.offset_of(header.end), file.size()));
  lines = lines.subspan(std::min(header.offset_of(header.lines), lines.size()));
  while (lines.size() > line_header_size && word_at(lines, 0) < atari::direct_line) {
    const std::size_t length = lines[2];
    if (length <= line_header_size || length > lines.size()) break;
    if (is_turbo_line(lines.first(length))) return true;
    lines = lines.subspan(length);
  }
  return false;
}

} // namespace typein::listing::xl
