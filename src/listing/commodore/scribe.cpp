#include "listing/commodore/scribe.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/characters.hpp"
#include "core/unicode.hpp"
#include "listing/commodore/files.hpp"
#include "listing/commodore/images.hpp"
#include "listing/commodore/key_names.hpp"
#include "listing/commodore/lister.hpp"
#include "listing/commodore/syntax.hpp"

namespace typein::listing::cbm {
namespace {

using conversion::Document;
using conversion::Line;

constexpr std::string_view address_part = "address";
constexpr std::string_view links_part = "links"; // Those that LOAD must put right, and then the program's size.
constexpr std::string_view tail_part = "tail";   // From the link that ends the program.
constexpr std::string_view tail_address_part = "tail-address";

constexpr std::size_t word_size = 2;
constexpr std::size_t header_size = 4;
constexpr std::array<Byte, 2> usual_address{low_byte(start_of_basic), high_byte(start_of_basic)};
constexpr std::array<Byte, 2> end_mark{0, 0};

// The links that LOAD would give the lines.
Bytes links_of(const Document &document, int address) {
  Bytes links;
  const int start = address;
  for (const Line &line : document.lines) append_word(links, address += int{header_size} + size_of(line.tokens) + 1);
  append_word(links, address - start);
  return links;
}

// What follows a program is often just left over. It is more if the program could call it or read it.
bool is_used(const Document &document, int start, int end) {
  if (end - start <= int{word_size}) return false;
  const auto is_inside = [=](int number) { return number >= start && number < end; };
  return std::ranges::any_of(document.lines, [&](const Line &line) {
    return std::ranges::any_of(syntax().split(line.tokens), [&](const conversion::Statement &each) {
      return (each.calls_machine_code && each.addresses.empty()) || std::ranges::any_of(each.addresses, is_inside) ||
             std::ranges::any_of(each.numbers, is_inside);
    });
  });
}

Bytes program_of(const Document &document) {
  const ByteView own_address = document.part(address_part);
  const int address = word_at(own_address.size() == word_size ? own_address : usual_address, 0);
  const Bytes right = links_of(document, address);
  const ByteView own = document.part(links_part);
  const bool still_fit =
      own.size() == right.size() && std::ranges::equal(own.last(word_size), ByteView(right).last(word_size));
  ByteView links = still_fit ? own : right;

  Bytes file;
  append_word(file, address);
  for (const Line &line : document.lines) {
    append(file, links.first(word_size));
    links = links.subspan(word_size);
    append_word(file, line.number);
    append(file, line.tokens);
    file.push_back(0);
  }
  if (const ByteView fixed = document.part(tail_address_part); fixed.size() == word_size) {
    const int room = word_at(fixed, 0) - start_of_basic + int{word_size} - size_of(file);
    if (room < 0)
      throw conversion::Refused(fmt::format("the program has grown by {} bytes more than there is room for before the "
                                            "machine code or data that its file has at {}",
                                            -room, word_at(fixed, 0) + int{word_size}));
    file.resize(file.size() + static_cast<std::size_t>(room));
  }
  append(file, document.parts.contains(tail_part) ? document.part(tail_part) : end_mark);
  return file;
}

Bytes petscii_name(std::string_view name) {
  Bytes codes;
  for (const char32_t character : from_utf8(name)) {
    const bool means_more_to_drive = is_one_of(character, U"\"$*,:=?@#");
    codes.push_back(means_more_to_drive || character == U'_' ? '-' : code_of(character, Capitals::Plain).value_or('-'));
  }
  return codes.empty() ? petscii_name("PROGRAM") : codes;
}

class C64Scribe final : public conversion::Scribe {
public:
  [[nodiscard]] std::span<const std::string_view> formats() const override {
    static constexpr std::array<std::string_view, 2> names{"prg", "d64"};
    return names;
  }

  void open(Document &document, ByteView file) const override {
    const Medium medium = read_medium(file);
    document.is_partial = medium.files.size() > 1;
    if (document.is_partial)
      document.say(Severity::Warning,
                   fmt::format("only {} is converted, the first BASIC program of the image's {} files", medium.name,
                               medium.files.size()));
    ByteView rest = ByteView(medium.program).subspan(word_size);
    Bytes links;
    // As the ROM relinks a program: it ends at a link with no high byte, and a line's first byte is not looked at.
    while (rest.size() > header_size + 1 && rest[1] != 0) {
      const auto end = std::find(rest.begin() + header_size + 1, rest.end(), 0);
      if (end == rest.end()) break;
      document.lines.push_back({word_at(rest, word_size), {rest.begin() + header_size, end}});
      append(links, rest.first(word_size));
      rest = {end + 1, rest.end()};
    }
    const int size = size_of(medium.program) - int{word_size} - size_of(rest);
    append_word(links, size);
    document.keep(address_part, ByteView(medium.program).first(word_size), usual_address);
    document.keep(links_part, links, links_of(document, word_at(medium.program, 0)));
    document.keep(tail_part, rest, end_mark);
    if (const int start = start_of_basic + size; is_used(document, start, start + size_of(rest)))
      append_word(document.parts[std::string(tail_address_part)], start);
  }

  [[nodiscard]] Bytes save(const Document &document, std::string_view format, std::string_view name) const override {
    const Bytes program = program_of(document);
    static_cast<void>(read_medium(program)); // What a C64 has room for also fits a disk.
    return format == "d64" ? disk_image_with(petscii_name(name), program) : program;
  }

  [[nodiscard]] std::vector<conversion::ListedLine> list(const Document &document) const override {
    return list_lines(document);
  }
};

} // namespace

const conversion::Scribe &scribe() {
  static const C64Scribe c64;
  return c64;
}

} // namespace typein::listing::cbm
