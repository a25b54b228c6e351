#pragma once

#include <optional>
#include <string_view>

namespace typein::listing {

// A position in a text. Each take_ function moves past what it finds, and stays put if it finds nothing.
// To look further ahead than that, work on a copy.
class Scanner {
public:
  explicit Scanner(std::u32string_view text) : text_(text) {}

  [[nodiscard]] std::size_t position() const { return position_; }
  [[nodiscard]] std::u32string_view rest() const { return text_.substr(position_); }
  [[nodiscard]] bool at_end() const { return position_ == text_.size(); }

  // Past the end there are spaces: those that were trimmed off, which the last escape of a line may need.
  [[nodiscard]] char32_t peek() const { return at_end() ? U' ' : text_[position_]; }
  char32_t take() { return at_end() ? U' ' : text_[position_++]; }

  bool take(std::u32string_view exactly);
  bool take_in_any_case(std::u32string_view capitals);
  // The index of the next character among the choices.
  std::optional<int> take_one_of(std::u32string_view choices);
  // Finds nothing unless there are at least `fewest` digits, and takes no more than `most`.
  std::optional<int> take_number(int base = 10, int fewest = 1, int most = 7);
  void skip_spaces();

private:
  std::u32string_view text_;
  std::size_t position_ = 0;
};

} // namespace typein::listing
