#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "listing/text/passage.hpp"

namespace typein::listing {

// Far more than any machine's editor holds.
inline constexpr std::size_t max_line_length = std::size_t{64} << 10U;
// No machine has more than 65,536 line numbers; the rest is room for an article around the listing.
inline constexpr std::size_t max_rows = 100'000;

// A line of the file that has something on it, together with any that a final backslash joins to it. Which rows
// make up a line of BASIC depends on the machine.
struct Row {
  Passage passage; // In plain typewriter characters, and trimmed. Never empty.
  std::size_t indent = 0;
  std::size_t trailing_spaces = 0;
  bool after_gap = false; // A blank line, a comment or a fence comes before it.
  bool aside = false;     // Outside the fences of a Markdown file that has its listing inside them.

  [[nodiscard]] std::u32string_view text() const { return passage.text(); }
  [[nodiscard]] std::optional<int> number() const;
  // Whether this starts with a higher number, and then a letter.
  [[nodiscard]] bool could_follow(const Row &line) const;
};

// Leaves out # comments and Markdown fences. Throws BadFile past a limit.
[[nodiscard]] std::vector<Row> split_into_rows(std::u32string_view file);

} // namespace typein::listing
