#include "listing/text/scanner.hpp"

#include "listing/text/matching.hpp"

namespace typein::listing {

bool Scanner::take(std::u32string_view exactly) {
  if (!rest().starts_with(exactly)) return false;
  position_ += exactly.size();
  return true;
}

bool Scanner::take_in_any_case(std::u32string_view capitals) {
  if (!starts_with_word(rest(), capitals)) return false;
  position_ += capitals.size();
  return true;
}

std::optional<int> Scanner::take_one_of(std::u32string_view choices) {
  const auto index = choices.find(peek());
  if (index == std::u32string_view::npos) return std::nullopt;
  take();
  return static_cast<int>(index);
}

std::optional<int> Scanner::take_number(int base, int fewest, int most) {
  Scanner ahead = *this;
  int value = 0;
  int count = 0;
  for (; count < most; ++count) {
    const char32_t next = capital_of(ahead.peek());
    const auto digit = static_cast<int>(is_digit(next) ? next - U'0' : next - U'A' + 10);
    if (!is_alphanumeric(next) || digit >= base) break;
    value = value * base + digit;
    ahead.take();
  }
  if (count < fewest) return std::nullopt;
  *this = ahead;
  return value;
}

void Scanner::skip_spaces() {
  while (!at_end() && peek() == U' ') ++position_;
}

} // namespace typein::listing
