#include "basic/dialects/atari/os/file_name.hpp"

#include <algorithm>

#include "core/unicode.hpp"

namespace typein::atari {
namespace {

// DOS has only capitals and digits, but files in a folder are often named with the others.
bool belongs_in_name(int character) {
  return (character >= 'A' && character <= 'Z') || (character >= '0' && character <= '9') ||
         std::string_view{"-_?*"}.find(static_cast<char>(character)) != std::string_view::npos;
}

std::string take_part(ByteView &text, std::size_t size) {
  std::string part;
  for (; !text.empty(); text = text.subspan(1)) {
    const int character = text.front() >= 'a' && text.front() <= 'z' ? text.front() - 'a' + 'A' : text.front();
    if (!belongs_in_name(character)) break;
    if (character == '*') part.resize(size, '?');
    part += static_cast<char>(character);
  }
  part.resize(size, ' ');
  return part;
}

std::string trimmed(const std::string &part) { return part.substr(0, part.find_last_not_of(' ') + 1); }

} // namespace

FileName FileName::take_from(ByteView &text) {
  FileName name;
  name.letters_ = take_part(text, stem_size);
  if (!text.empty() && text.front() == '.') text = text.subspan(1);
  name.letters_ += take_part(text, extension_size);
  return name;
}

std::optional<FileName> FileName::of_file(const std::string &file) {
  const Bytes bytes(file.begin(), file.end());
  ByteView text = bytes;
  const FileName name = take_from(text);
  if (name.is_empty() || name.has_wildcard() || name.file() != lower_case(file)) return std::nullopt;
  return name;
}

bool FileName::matches(const FileName &name) const { return applied_to(name) == name; }

FileName FileName::applied_to(const FileName &name) const {
  FileName result = *this;
  std::ranges::transform(letters_, name.letters_, result.letters_.begin(),
                         [](char wanted, char found) { return wanted == '?' ? found : wanted; });
  return result;
}

std::string FileName::file() const {
  const std::string extension = trimmed(letters_.substr(stem_size));
  return lower_case(trimmed(letters_.substr(0, stem_size)) + (extension.empty() ? "" : "." + extension));
}

} // namespace typein::atari
