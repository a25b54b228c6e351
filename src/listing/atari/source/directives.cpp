#include "listing/atari/source/directives.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/contains.hpp"
#include "core/diagnostic.hpp"
#include "core/unicode.hpp"
#include "listing/atari/encoding.hpp"

namespace typein::listing::xl {
namespace {

// "NAME", and then perhaps an offset and a length.
Bytes take_included(Scanner &scanner, const Disk &disk, int line) {
  constexpr std::size_t longest = 250; // No line of a program holds more.
  const auto name = scanner.take(U"\"") ? scanner.rest().substr(0, scanner.rest().find(U'"')) : std::u32string_view();
  if (name.empty() || !scanner.take(name) || !scanner.take(U"\"")) refuse(line, "expected a file's name in quotes");
  const auto content = disk.read(to_utf8(name));
  if (!content) refuse(line, "there is no file " + disk.path_of(to_utf8(name)));
  const auto take_number = [&](std::size_t usual) {
    scanner.skip_spaces();
    if (!scanner.take(U",")) return usual;
    scanner.skip_spaces();
    const auto number = scanner.take_number(scanner.take(U"$") ? 16 : 10);
    if (!number) refuse(line, "expected a number after the comma");
    return static_cast<std::size_t>(*number);
  };
  const std::size_t offset = take_number(0);
  const std::size_t length = take_number(content->size() - std::min(offset, content->size()));
  if (offset + length > content->size()) refuse(line, fmt::format("the file has only {} bytes", content->size()));
  if (length > longest) refuse(line, fmt::format("this includes {} bytes, and a line can hold {}", length, longest));
  const ByteView wanted = ByteView(*content).subspan(offset, length);
  return {wanted.begin(), wanted.end()};
}

std::u32string with_file_included(std::u32string_view text, const Disk &disk, int line) {
  Scanner scanner(text);
  if (take_directive(scanner, U"incdata")) {
    std::u32string data = U"DATA ";
    for (const Byte code : take_included(scanner, disk, line)) data.push_back(private_block + code);
    return data;
  }
  if (!take_directive(scanner, U"incbin")) return std::u32string(text);
  const auto name = scanner.rest().substr(0, scanner.rest().find(U','));
  scanner.take(name);
  scanner.take(U",");
  scanner.skip_spaces();
  std::string string;
  for (const Byte code : take_included(scanner, disk, line)) string += fmt::format("\\{:02X}", code);
  return U"$define " + std::u32string(name) + U"=[\"" + from_utf8(string) + U"\"]";
}

} // namespace

bool is_directive(std::u32string_view line) {
  return std::ranges::any_of(std::array{U"options", U"define", U"incbin", U"incdata"},
                             [line](std::u32string_view word) {
                               Scanner scanner(line);
                               return take_directive(scanner, word);
                             });
}

bool take_directive(Scanner &scanner, std::u32string_view word) {
  Scanner ahead = scanner;
  ahead.skip_spaces();
  if (!ahead.take(U"$")) return false;
  ahead.skip_spaces();
  if (!ahead.take(word)) return false;
  ahead.skip_spaces();
  scanner = ahead;
  return true;
}

void refuse(int line, std::string_view reason) { throw BadFile(fmt::format("line {}: {}", line, reason)); }

Bytes with_files_included(Bytes content, const Disk &disk) {
  const std::string whole(content.begin(), content.end());
  if (!contains(whole, "incbin") && !contains(whole, "incdata")) return content;
  content.clear();
  int number = 1;
  for (std::string_view rest = whole; !rest.empty(); ++number) {
    std::string line(rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1));
    rest.remove_prefix(line.size());
    std::u32string text = from_utf8(line);
    std::ranges::replace(text, U'\t', U' ');
    if (is_directive(text)) {
      text.erase(text.find_last_not_of(U"\r\n") + 1);
      line = to_utf8(with_file_included(text, disk, number)) + '\n';
    }
    content.insert(content.end(), line.begin(), line.end());
    if (content.size() > max_file_size)
      refuse(number, "the included files make the listing far too big for the machine");
  }
  return content;
}

} // namespace typein::listing::xl
