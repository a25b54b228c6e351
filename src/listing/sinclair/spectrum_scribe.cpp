#include <algorithm>
#include <array>

#include "basic/dialects/sinclair/spectrum/tape_deck.hpp"
#include "basic/dialects/sinclair/start.hpp"
#include "core/contains.hpp"
#include "listing/sinclair/scribes.hpp"
#include "listing/sinclair/syntax.hpp"

namespace typein::listing::zx {
namespace {

using conversion::Document;
using conversion::variables_part;
using spectrum::Tape;
using spectrum::TapeHeader;

constexpr std::string_view name_part = "name";
constexpr std::string_view header_part = "header"; // Its last two words, if they are not as SAVE writes them.
constexpr std::string_view before_part = "tape-before";
constexpr std::string_view after_part = "tape-after";

constexpr int no_start = 0x8000;

Bytes words(int first, int second) {
  Bytes bytes;
  for (const int word : {first, second}) append_word(bytes, word);
  return bytes;
}

// Blocks of standard speed, each with a second's pause.
Bytes as_tzx(const Tape &tape) {
  Bytes file{'Z', 'X', 'T', 'a', 'p', 'e', '!', 0x1A, 1, 20};
  for (const spectrum::TapeBlock &block : tape) {
    file.push_back(0x10);
    append_word(file, 1000);
    append(file, write_tap(Tape{block}));
  }
  return file;
}

// As zmakebas stores a listing. A program that looks at its own bytes is left as it is.
Document without_spaces(Document document, int size) {
  const conversion::Syntax &syntax = syntax_of(sinclair::Model::Spectrum);
  const auto facts = syntax.facts();
  const auto is_own = [&facts, size, start = facts.address.value_or(0)](int number) {
    return (number >= start && number < start + size) || contains(facts.line_pointers, number);
  };
  for (const conversion::Line &line : document.lines)
    for (const conversion::Statement &statement : syntax.split(line.tokens))
      if (std::ranges::any_of(statement.numbers, is_own)) return document;
  for (conversion::Line &line : document.lines) line.tokens = syntax.spaced(line.tokens);
  return document;
}

class SpectrumScribe final : public SinclairScribe {
public:
  SpectrumScribe() : SinclairScribe(sinclair::Model::Spectrum) {}

  [[nodiscard]] std::span<const std::string_view> formats() const override {
    static constexpr std::array<std::string_view, 2> names{"tap", "tzx"};
    return names;
  }

  void open(Document &document, ByteView file) const override {
    const Tape tape = spectrum::read_tape(file);
    const auto first = tape.begin() + static_cast<std::ptrdiff_t>(sinclair::first_program(
                                          tape, sinclair::program_capacity(sinclair::Model::Spectrum)));
    TapeHeader header = header_in(*first).value_or(TapeHeader{});
    const ByteView content = first[1].content;
    const int length = std::min(header.second, header.length);
    read_lines(document, content.first(static_cast<std::size_t>(length)));
    if (sinclair::starts_itself(header)) document.start = header.first;

    while (header.name.size() > 1 && header.name.back() == ' ') header.name.pop_back();
    document.keep(name_part, header.name);
    document.keep(header_part, words(document.start ? no_start : header.first, header.second - length),
                  words(no_start, 0));
    document.keep(variables_part, content.subspan(static_cast<std::size_t>(length)));
    document.keep(before_part, write_tap(Tape(tape.begin(), first)));
    document.keep(after_part, write_tap(Tape(first + 2, tape.end())));
  }

  [[nodiscard]] Bytes save(const Document &document, std::string_view format, std::string_view name) const override {
    Bytes content = program_of(document);
    const bool is_from_tape = document.parts.contains(name_part);
    if (!is_from_tape) content = program_of(without_spaces(document, size_of(content)));
    TapeHeader header{.name = dialect().encode(name), .first = no_start, .second = size_of(content)};
    if (const ByteView own = document.part(name_part); !own.empty()) header.name.assign(own.begin(), own.end());
    if (const ByteView odd = document.part(header_part); odd.size() == words(0, 0).size()) {
      header.first = word_at(odd, 0);
      header.second += word_at(odd, 2);
    }
    header.first = document.start.value_or(header.first);
    append(content, document.part(variables_part));
    header.length = size_of(content);

    Bytes file;
    const Bytes program = write_tap(Tape{block_for(header), {.content = std::move(content)}});
    for (const ByteView blocks : {document.part(before_part), ByteView(program), document.part(after_part)})
      append(file, blocks);
    return format == "tzx" ? as_tzx(spectrum::read_tape(file)) : file;
  }
};

} // namespace

const conversion::Scribe &spectrum_scribe() {
  static const SpectrumScribe scribe;
  return scribe;
}

} // namespace typein::listing::zx
