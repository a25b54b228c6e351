#pragma once

#include <optional>
#include <string>
#include <vector>

#include "listing/doctor/words.hpp"

namespace typein::listing::doctor {

// One use of a name.
struct Mention {
  // A Parameter has a value only within its DEF.
  enum class Role { Read, Set, Loop, Next, Dimension, Parameter };

  std::string key; // The same for all that the machine takes for one variable. An array's ends in a bracket.
  Span span;
  Role role = Role::Read;
  int subscripts = 0;

  [[nodiscard]] bool is_array() const { return key.ends_with('('); }
  [[nodiscard]] bool is_string() const { return key.find('$') != std::string::npos; }
  [[nodiscard]] bool needs_dim(const Language &language) const {
    return is_array() ? !language.is_commodore() : is_string() && language.is_atari();
  }
  [[nodiscard]] bool needs_value() const { return role == Role::Read || role == Role::Next; }
};

struct Jump {
  int line = 0;
  Span span;
  Span ignored = {}; // What the C64 passes over after the number.
};

// All that the doctor sees in the text of one line.
struct Parse {
  std::u32string text;
  std::optional<int> number = {};
  std::optional<Fault> fault = {}; // If there is one, nothing more is known.
  bool is_stored = true;           // The machine takes it, even with a fault.
  std::vector<Word> words = {};
  std::vector<Mention> mentions = {};
  std::vector<Jump> jumps = {};
  Span unreached = {}; // The end of what comes after a jump, which the C64's editor has not looked at.

  // Authors leave remarks after the number of a jump, where the C64 does not look.
  [[nodiscard]] bool passes_over(std::size_t at) const;
};

[[nodiscard]] Parse parse_of(std::u32string text, const Entry &entry, const Language &language);

// For a name in capitals, with its `$` or `%`.
[[nodiscard]] std::string key_of(std::string name, const Language &language);

} // namespace typein::listing::doctor
