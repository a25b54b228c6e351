#pragma once

#include <array>

#include "basic/dialects/sinclair/dialect.hpp"
#include "basic/dialects/sinclair/line_entry.hpp"

namespace typein::sinclair {

// On these machines a keyword is one key, so `to` can be a variable. Spelled-out text has to be read each way.
struct Reading {
  bool any_case;
  bool whole_words;
};

// Likeliest first.
inline constexpr std::array<Reading, 4> readings{{{false, true}, {true, true}, {false, false}, {true, false}}};

struct Tokenised {
  Bytes text;
  std::vector<std::size_t> origins; // The typed character that each byte came from, and then the end.

  [[nodiscard]] std::size_t origin_of(int position) const {
    return origins[static_cast<std::size_t>(std::clamp(position, 0, size_of(text)))];
  }
};

// A run of letters and digits, in ASCII.
struct Word {
  std::string text;
  std::size_t next = 0; // Past it and any spaces.
};

[[nodiscard]] Word word_from(const Dialect &dialect, std::span<const Typed> typed, std::size_t start);

// Turns keywords into their codes, outside strings and remarks, and drops the spaces that LIST will supply.
[[nodiscard]] Tokenised tokenise(const Dialect &dialect, std::span<const Typed> typed, Reading reading,
                                 const KeywordNames &names = {});

} // namespace typein::sinclair
