#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace typein::listing {

// What the doctor needs to know of a BASIC besides its syntax, which it leaves to the machine's own editor.
struct Language {
  enum class Family { Sinclair, Commodore, Atari };

  Family family = Family::Sinclair;
  std::vector<std::u32string> keywords{}; // Those that are words, in capitals.

  // Takes any spelling from the table of tokens, and keeps the word in it.
  void add_keyword(std::string_view spelling);

  // Reading a variable that has no value stops the program, where others give 0.
  [[nodiscard]] bool needs_values() const { return family == Family::Sinclair; }
  // A jump to a missing line goes on at the next, where others stop.
  [[nodiscard]] bool forgives_jumps() const { return family == Family::Sinclair; }
  // A keyword is one key, and LIST sets it off with spaces.
  [[nodiscard]] bool spaces_keywords() const { return family == Family::Sinclair; }
  // The items of DATA are text, not expressions.
  [[nodiscard]] bool has_plain_data() const { return family != Family::Sinclair; }
  // Only two letters of a name count, a keyword is found inside one, and arrays of numbers or strings need no DIM.
  [[nodiscard]] bool is_commodore() const { return family == Family::Commodore; }
  // Strings need DIM, and a full stop cuts a keyword short.
  [[nodiscard]] bool is_atari() const { return family == Family::Atari; }
};

} // namespace typein::listing
