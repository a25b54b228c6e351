#include "hardware/c64/dos/names.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/core.h>

#include "core/characters.hpp"
#include "core/unicode.hpp"

namespace typein::c64::dos {
namespace {

constexpr std::array types{FileType::Program, FileType::Sequential, FileType::User, FileType::Relative};

constexpr bool is_also_ascii(int code) { return code >= ' ' && code <= '_'; }

std::string extension_for(FileType type) { return '.' + lower_case(std::string(name_of(type))); }

// Takes one character, or one escape, off the front of a name in small letters.
Byte take_code(std::string_view &text) {
  constexpr std::size_t escape_size = 4;
  Byte code = 0;
  if (text.size() >= escape_size && text[0] == '{' && text[3] == '}' &&
      std::from_chars(&text[1], &text[3], code, 16).ptr == &text[3] && !is_also_ascii(code)) {
    text.remove_prefix(escape_size);
    return code;
  }
  code = static_cast<Byte>(text.front());
  text.remove_prefix(1);
  code = low_byte(capital_of(code));
  return is_also_ascii(code) ? code : '?';
}

} // namespace

std::string_view name_of(FileType type) {
  constexpr std::array<std::string_view, types.size()> names{"PRG", "SEQ", "USR", "REL"};
  return names.at(static_cast<std::size_t>(type));
}

std::optional<FileType> type_with_initial(Byte initial) {
  if (initial == 'L') return FileType::Relative;
  for (const FileType type : types)
    if (static_cast<Byte>(name_of(type).front()) == initial) return type;
  return std::nullopt;
}

std::string spelled(ByteView name) {
  std::string text;
  for (const Byte code : name)
    text += is_also_ascii(code) ? std::string(1, static_cast<char>(code)) : fmt::format("{{{:02x}}}", code);
  return lower_case(text);
}

std::string file_name_for(ByteView name, FileType type) { return spelled(name) + extension_for(type); }

std::optional<TypedName> name_of_file(const std::string &file) {
  const std::string small = lower_case(file);
  for (const FileType type : types) {
    if (!small.ends_with(extension_for(type))) continue;
    TypedName found{{}, type};
    for (auto stem = std::string_view(small).substr(0, small.rfind('.')); !stem.empty();)
      found.name.push_back(take_code(stem));
    return found;
  }
  return std::nullopt;
}

bool has_wildcard(ByteView pattern) {
  return std::ranges::any_of(pattern, [](Byte code) { return code == '*' || code == '?'; });
}

bool matches(ByteView pattern, ByteView name) {
  const auto [in_pattern, in_name] = std::ranges::mismatch(
      pattern, name, [](Byte wanted, Byte found) { return wanted != '*' && (wanted == found || wanted == '?'); });
  return in_pattern == pattern.end() ? in_name == name.end() : *in_pattern == '*';
}

} // namespace typein::c64::dos
