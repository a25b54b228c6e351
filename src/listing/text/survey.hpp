#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "listing/text/rows.hpp"

namespace typein::listing {

// What can be seen in a listing without knowing its machine. All text is kept in capitals.
class Survey {
public:
  using Texts = std::initializer_list<std::string_view>;

  Survey(std::string_view file_name, std::span<const Row> rows);

  // Each of these gives the first of its choices that is found, or else nothing.
  // In a statement, and not as part of a longer word.
  [[nodiscard]] std::string word(Texts choices) const;
  // Inside a string.
  [[nodiscard]] std::string quoted(Texts choices) const;
  // In a string, a REM, the text around the listing or the file's name.
  [[nodiscard]] std::string mention(Texts choices) const;
  [[nodiscard]] std::string extension(Texts choices) const;
  // A whole number within the range, in a statement.
  [[nodiscard]] std::string number(int lowest, int highest) const;

  [[nodiscard]] bool has_small_letters() const { return small_in_statements_ || small_in_strings_; }
  [[nodiscard]] bool has_small_statements() const { return small_in_statements_; }
  // Small letters in a listing that is otherwise in capitals must be meant.
  [[nodiscard]] bool mixes_cases() const { return has_small_letters() && capital_keywords_; }

private:
  void add_line(std::u32string_view text);

  std::string extension_;
  std::string statements_;
  std::string strings_;
  std::string remarks_;
  std::vector<int> numbers_;
  bool small_in_statements_ = false;
  bool small_in_strings_ = false;
  bool capital_keywords_ = false;
};

} // namespace typein::listing
