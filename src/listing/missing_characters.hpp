#pragma once

#include "listing/entry.hpp"

namespace typein::listing {

// Decides about the characters of one line that a machine lacks. In a REM they do no harm and a question mark is
// stored for each; anywhere else the line is refused.
class MissingCharacters {
public:
  static constexpr char32_t stand_in = U'?';

  explicit MissingCharacters(std::u32string_view line) : line_(line) {}

  // Nothing if the stand-in will do.
  [[nodiscard]] std::optional<Fault> refusal_at(std::size_t position);
  // About the first that was stood in for.
  [[nodiscard]] const std::optional<Fault> &caveat() const { return caveat_; }

private:
  std::u32string_view line_;
  std::optional<Fault> caveat_;
};

} // namespace typein::listing
