#pragma once

#include <string>
#include <string_view>
#include <vector>

// A source for tbxl-parser, cut up just far enough to rewrite what the machine's own editor would not take.
namespace typein::listing::xl {

// A name, with any @ before it and $ after it; a number; a string; a remark; a run of spaces; or any one other
// character. Together a line's words are its text.
using Word = std::u32string;
using Words = std::vector<Word>;

struct SourceLine {
  std::u32string number{};         // With the spaces around it.
  std::vector<Words> statements{}; // Each with the colon, or the THEN and spaces, that ends it.
  int line_ends = 1;               // More, if a string runs over several lines.
};

// Moves past the line and its end.
[[nodiscard]] SourceLine take_line(std::u32string_view &text);

[[nodiscard]] bool is_name(std::u32string_view word);
// What it adds to the depth of brackets.
[[nodiscard]] constexpr int nesting_of(std::u32string_view word) { return word == U"(" ? 1 : word == U")" ? -1 : 0; }
// Whether the statement sets a variable, even one whose name starts like a keyword.
[[nodiscard]] bool is_assignment(std::u32string_view statement);
[[nodiscard]] std::u32string joined(const Words &words);

} // namespace typein::listing::xl
