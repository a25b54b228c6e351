#include "basic/number/atari/text.hpp"

namespace typein::atari {
namespace {

class Reader {
public:
  explicit Reader(ByteView text) : text_(text) {}

  [[nodiscard]] int position() const { return static_cast<int>(at_); }
  [[nodiscard]] bool at_digit() const { return next() >= '0' && next() <= '9'; }
  int take_digit() { return text_[at_++] - '0'; }
  bool take(char wanted) {
    if (next() != wanted) return false;
    ++at_;
    return true;
  }
  // Takes either sign.
  bool take_minus() { return !take('+') && take('-'); }

private:
  [[nodiscard]] int next() const { return at_ < text_.size() ? text_[at_] : 0; }

  ByteView text_;
  std::size_t at_ = 0;
};

struct Digits {
  std::uint64_t value = 0;
  int count = 0;
  int dropped = 0; // Before the point.
  int decimals = 0;
};

Digits read_digits(Reader &reader) {
  Digits digits;
  for (bool after_point = false;;) {
    if (!after_point && reader.take('.')) after_point = true;
    if (!reader.at_digit()) return digits;
    const auto digit = static_cast<std::uint64_t>(reader.take_digit());
    ++digits.count;
    if (digits.value < Number::least_digits) {
      digits.value = digits.value * 10 + digit;
      if (after_point) ++digits.decimals;
    } else if (!after_point) {
      ++digits.dropped;
    }
  }
}

std::optional<int> read_exponent(Reader &reader) {
  if (!reader.take('E')) return std::nullopt;
  const bool negative = reader.take_minus();
  if (!reader.at_digit()) return std::nullopt;
  int exponent = reader.take_digit();
  if (reader.at_digit()) exponent = exponent * 10 + reader.take_digit();
  return negative ? -exponent : exponent;
}

// All ten digits with a point after so many pairs, less the zeros and the point at the end.
std::string with_point(Number number, int whole_pairs) {
  std::string text = std::to_string(Number::digits_limit + number.digits()).substr(1);
  text.insert(2 * static_cast<std::size_t>(whole_pairs), 1, '.');
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string plain(Number number) {
  const std::string text = with_point(number, number.exponent() - Number::bias + 1);
  if (text.starts_with('.')) return '0' + text;
  return text.substr(text.starts_with('0') ? 1 : 0);
}

// The tens of the exponent are not checked, so a negative zero is -0E-<8.
std::string scientific(Number number) {
  std::string text = with_point(number, 1);
  int exponent = 2 * (number.exponent() - Number::bias);
  if (number.has_ten_digits()) {
    std::erase(text, '.');
    text.insert(1, 1, '.');
    ++exponent;
  } else {
    text.erase(0, 1);
  }
  const auto character = [](int digit) { return static_cast<char>('0' + digit); };
  return text + (exponent < 0 ? "E-" : "E+") + character(std::abs(exponent) / 10) + character(std::abs(exponent) % 10);
}

} // namespace

std::optional<Parsed> read_number(const Calculator &c, ByteView text) {
  Reader reader{text};
  while (reader.take(' ')) {
  }
  const bool negative = reader.take_minus();
  const Digits digits = read_digits(reader);
  if (digits.count == 0) return std::nullopt;
  c.charge(c.costs().number_in + c.costs().digit_in * digits.count);

  int length = reader.position();
  int power = digits.dropped;
  if (const std::optional<int> exponent = read_exponent(reader)) {
    power += *exponent;
    if (power != 0) length = reader.position();
  }
  // Past this the original's byte wraps round, and it gives nonsense. Both ends are well out of range.
  constexpr int farthest = 118;
  power = std::clamp(power - digits.decimals, -farthest, farthest);
  try {
    const int head = Number::bias + Number::pairs - 1 + (power >> 1);
    return Parsed{c.normalised(head, digits.value * (power % 2 != 0 ? 10 : 1)).with_sign(negative), length};
  } catch (const basic::ArithmeticFault &) {
    return std::nullopt;
  }
}

std::string text_of(const Calculator &c, Number number) {
  if (number.is_zero()) return "0";
  c.charge(c.costs().number_out);
  const bool is_plain = number.exponent() >= Number::bias - 1 && number.exponent() < Number::bias + Number::pairs;
  return (number.is_negative() ? "-" : "") + (is_plain ? plain(number) : scientific(number));
}

std::string printed(const Calculator &c, Number number) {
  return text_of(c, !c.is_turbo() && number.has_ten_digits() ? number.without_last_digit() : number);
}

} // namespace typein::atari
