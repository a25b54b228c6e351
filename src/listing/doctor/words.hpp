#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <vector>

#include "listing/entry.hpp"
#include "listing/language.hpp"

namespace typein::listing::doctor {

// A stretch of a line's text.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::size_t size() const { return end - begin; }
  [[nodiscard]] bool touches(Span other) const { return begin <= other.end && other.begin <= end; }
  [[nodiscard]] std::u32string_view of(std::u32string_view text) const { return text.substr(begin, size()); }
};

struct Word {
  enum class Kind { Keyword, Name, Number, String, Sign, Datum };

  Kind kind = Kind::Sign;
  Span span;
  // In capitals and without spaces, and for a keyword the same on every machine. Of a string, only how it is closed.
  std::string text;
  int depth = 0; // How many brackets are open around it.

  [[nodiscard]] bool is(std::string_view keyword_or_sign) const {
    return (kind == Kind::Keyword || kind == Kind::Sign) && text == keyword_or_sign;
  }
  [[nodiscard]] bool is_any(std::initializer_list<std::string_view> choices) const;
  [[nodiscard]] bool is_comparison() const { return kind == Kind::Sign && text.find_first_of("<=>") == 0; }
  [[nodiscard]] bool is_hex() const { return kind == Kind::Number && text.starts_with('$'); }
  [[nodiscard]] bool is_open_string() const { return kind == Kind::String && text.empty(); }
  // If it is written with digits alone.
  [[nodiscard]] std::optional<int> whole_number() const;
};

using Words = std::span<const Word>;

// Groups the symbols of a sound line. What follows REM is left out.
[[nodiscard]] std::vector<Word> words_of(std::span<const Symbol> symbols, std::u32string_view text,
                                         const Language &language);

struct Statement {
  std::string_view verb; // LET where that is left out, and GOTO for a number after THEN.
  Words operands;
  bool is_conditional = false; // An IF comes before it on its line.

  [[nodiscard]] bool is_any(std::initializer_list<std::string_view> verbs) const;
};

[[nodiscard]] std::vector<Statement> statements_of(Words line);

// What lies between the commas that are not inside further brackets.
[[nodiscard]] std::vector<Words> items_of(Words list);

} // namespace typein::listing::doctor
