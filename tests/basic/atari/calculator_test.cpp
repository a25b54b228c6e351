#include <deque>
#include <random>

#include <gtest/gtest.h>

#include "basic/number/atari/functions.hpp"
#include "basic/number/atari/text.hpp"

namespace typein::atari {
namespace {

using Packed = Number::Packed;
using Answer = std::optional<Packed>; // None stands for an error.

// The OS's arithmetic a digit at a time, with no thought for speed.
namespace plain {

using Digits = std::deque<int>; // The most significant first.

int exponent(const Packed &x) { return x[0] & 0x7F; }

Digits digits_of(const Packed &x, std::size_t width) {
  Digits digits(width - 10, 0);
  for (const Byte pair : std::span{x}.subspan(1)) digits.insert(digits.end(), {pair >> 4, pair & 15});
  return digits;
}

void accumulate(Digits &sum, const Digits &term, int sign) {
  int carry = 0;
  for (std::size_t i = sum.size(); i-- > 0;) {
    const int digit = sum[i] + sign * term[i] + carry + 10;
    sum[i] = digit % 10;
    carry = digit / 10 - 1;
  }
}

void shift_left(Digits &digits) {
  digits.pop_front();
  digits.push_back(0);
}

Answer normalised(int head, Digits digits) {
  if (head == 0 || digits == Digits(digits.size(), 0)) return Packed{};
  for (; digits[0] + digits[1] == 0; --head) {
    shift_left(digits);
    shift_left(digits);
  }
  Packed x{low_byte(head)};
  for (std::size_t i = 1; i < x.size(); ++i) x[i] = low_byte(digits[2 * i - 2] * 16 + digits[2 * i - 1]);
  if (exponent(x) >= 64 + 49) return std::nullopt;
  return exponent(x) < 64 - 49 ? Packed{} : x;
}

Answer add(Packed a, Packed b) {
  if (exponent(a) < exponent(b)) std::swap(a, b);
  Digits sum = digits_of(a, 12);
  Digits term = digits_of(b, 12);
  term.insert(term.begin(), 2 * static_cast<std::size_t>(exponent(a) - exponent(b)), 0);
  term.resize(12);
  const bool differ = (a[0] ^ b[0]) >= 0x80;
  const bool turns = differ && sum < term;
  if (turns) std::swap(sum, term);
  accumulate(sum, term, differ ? -1 : 1);
  return normalised((a[0] ^ (turns ? 0x80 : 0)) + 1, sum);
}

Answer signed_result(const Packed &a, const Packed &b, int power, const Digits &digits) {
  if (power < 0 || power > 0x7F) return std::nullopt;
  return normalised(((a[0] ^ b[0]) & 0x80) + power, digits);
}

Answer multiply(Packed a, Packed b) {
  if (a[0] == 0 || b[0] == 0) return Packed{};
  const Digits term = digits_of(b, 20);
  Digits product(20, 0);
  for (int digit : digits_of(a, 10))
    for (shift_left(product); digit > 0; --digit) accumulate(product, term, 1);
  return signed_result(a, b, exponent(a) + exponent(b) - 63, product);
}

Answer divide(Packed a, Packed b) {
  if (b[0] == 0) return std::nullopt;
  if (a[0] == 0) return Packed{};
  Digits rest = digits_of(a, 12);
  Digits divisor = digits_of(b, 12);
  shift_left(divisor);
  Digits quotient(12, 0);
  for (int &digit : quotient) {
    for (; rest >= divisor; ++digit) accumulate(rest, divisor, -1);
    shift_left(rest);
  }
  return signed_result(a, b, exponent(a) - exponent(b) + 64, quotient);
}

} // namespace plain

// Evenly spread digits would almost never carry, cancel, divide exactly or reach the ends of the range.
class Operands {
public:
  Packed next() {
    if (between(0, 40) == 0) return {};
    Packed x{low_byte(one_of({between(15, 112), between(62, 66), 64, between(15, 16), 112}) + 128 * between(0, 1))};
    const auto length = static_cast<std::size_t>(between(1, 5));
    for (std::size_t i = 1; i <= length; ++i) {
      const int pair = std::max(one_of({between(0, 99), between(0, 99), 0, 50, 99}), i == 1 ? 1 : 0);
      x[i] = low_byte(pair / 10 * 16 + pair % 10);
    }
    return x;
  }
  int between(int least, int most) {
    return least + static_cast<int>(random_() % static_cast<unsigned>(most - least + 1));
  }

private:
  int one_of(std::array<int, 5> choices) { return choices.at(random_() % choices.size()); }

  std::mt19937 random_{1979};
};

class AtariNumbers : public ::testing::Test {
protected:
  void expect_agreement(Number (Calculator::*operation)(Number, Number) const, Answer (*definition)(Packed, Packed)) {
    int errors = 0;
    for (int count = 0; count < 20'000; ++count) {
      const Packed a = operands.next();
      const Packed b = operands.next();
      Answer answer;
      try {
        answer = (os.*operation)(Number::unpack(a), Number::unpack(b)).pack();
      } catch (const basic::ArithmeticFault &) {
        ++errors;
      }
      ASSERT_EQ(answer, definition(a, b)) << std::hex << Number::unpack(a).hex() << " and " << Number::unpack(b).hex();
    }
    EXPECT_GT(errors, 20);
  }

  [[nodiscard]] std::optional<Parsed> read(std::string_view text) const {
    return read_number(os, Bytes(text.begin(), text.end()));
  }
  [[nodiscard]] Number n(std::string_view text) const { return read(text).value_or(Parsed{}).value; }
  [[nodiscard]] int length_read(std::string_view text) const { return read(text).value_or(Parsed{}).length; }
  [[nodiscard]] std::string text(Number number) const { return text_of(os, number); }

  ArithmeticCosts costs;
  Cycles work = 0;
  Calculator os{costs, false, work};
  Calculator turbo{costs, true, work};
  Operands operands;
};

TEST_F(AtariNumbers, AddAsTheDefinitionDoes) { expect_agreement(&Calculator::add, plain::add); }
TEST_F(AtariNumbers, MultiplyAsTheDefinitionDoes) { expect_agreement(&Calculator::multiply, plain::multiply); }
TEST_F(AtariNumbers, DivideAsTheDefinitionDoes) { expect_agreement(&Calculator::divide, plain::divide); }

TEST_F(AtariNumbers, AnySixBytesUnpackToANumberThatPacksFaithfully) {
  for (int count = 0; count < 20'000; ++count) {
    Packed bytes{};
    for (Byte &byte : bytes) byte = low_byte(std::max(operands.between(-128, 255), 0));
    const Number number = Number::unpack(bytes);
    ASSERT_LT(number.digits(), Number::digits_limit);
    ASSERT_TRUE(number.digits() >= Number::least_digits || number.abs().is_zero());
    ASSERT_EQ(Number::unpack(number.pack()), number);
  }
}

TEST_F(AtariNumbers, EveryWordComesBackFromItsNumber) {
  for (int word = 0; word <= 0xFFFF; ++word) ASSERT_EQ(os.to_word(os.whole(word)), word);
}

TEST_F(AtariNumbers, EachDialectRoundsToAWordInItsOwnWay) {
  EXPECT_EQ(os.to_word(n("2.5")), 3);
  EXPECT_EQ(os.to_word(n(".005")), 1);
  EXPECT_EQ(turbo.to_word(n(".005")), 0);
  EXPECT_EQ(os.to_word(n("65535.5")), 0);
  EXPECT_THROW((void)turbo.to_word(n("65535.5")), basic::ArithmeticFault);
  EXPECT_THROW((void)os.to_word(n("65536")), basic::ArithmeticFault);
  EXPECT_THROW((void)os.to_word(n("-.1")), basic::ArithmeticFault);
}

TEST_F(AtariNumbers, OnlyAtariBasicComparesBySubtracting) {
  EXPECT_TRUE(os.holds(n("1.1E-98"), basic::Relation::Equal, n("1E-98")));
  EXPECT_TRUE(turbo.holds(n("1.1E-98"), basic::Relation::Greater, n("1E-98")));
  EXPECT_THROW((void)os.holds(n("-9E97"), basic::Relation::Less, n("9E97")), basic::ArithmeticFault);
  EXPECT_TRUE(turbo.holds(n("-9E97"), basic::Relation::Less, n("-1")));
}

TEST_F(AtariNumbers, AreReadAndWritten) {
  for (const auto &[typed, shown] : {std::pair{" +12.50", "12.5"},
                                     {"-.01", "-0.01"},
                                     {"1234567891", "1234567890"},
                                     {"1E10", "1E+10"},
                                     {"1E11", "1.0E+11"},
                                     {".001", "1.0E-03"},
                                     {"-1.25E-4", "-1.25E-04"},
                                     {"1E-99", "0"},
                                     {"-0", "-0E-<8"}})
    EXPECT_EQ(text(n(typed)), shown);
  for (const char *refused : {"", ".", "-", "E5", "1E98"}) EXPECT_FALSE(read(refused)) << refused;
  EXPECT_EQ(length_read(" 1.5.2"), 4);
  EXPECT_EQ(length_read("1E123"), 4);
  EXPECT_EQ(length_read("1E0"), 1);
  EXPECT_EQ(printed(os, os.divide(n("2"), n("3"))), "0.666666666");
  EXPECT_EQ(printed(turbo, turbo.divide(n("2"), n("3"))), "0.6666666666");
}

// Recorded from the originals.
TEST_F(AtariNumbers, FunctionsAreWrongInTheSameDigits) {
  const auto answers = [this](const Calculator &c) {
    std::string all;
    for (const Number x :
         {power(c, n("1.5"), n("2")), power(c, n("10"), n("9")), power(c, n("-2"), n("3")), square_root(c, n("2")),
          exponential(c, n("-200")), logarithm(c, one), common_logarithm(c, n("2")), sine(c, n("1000"), false),
          cosine(c, one, false), arctangent(c, n("-5"), false), sine(c, n("30"), true), arctangent(c, one, true)})
      all += text(x) + ' ';
    return all;
  };
  EXPECT_EQ(answers(os), "2.24999997 999999999 -8 1.41421356 1.383896528E-87 0 0.3010299958 0.8268156072 "
                         "0.5403023094 -1.37340076 0.4999999999 45.00000033 ");
  EXPECT_EQ(answers(turbo), "2.25 1000000000 -8 1.41421356 1.383896549E-87 4.60517018E-10 0.3010299958 0.8268818649 "
                            "0.5403023094 -1.37340076 0.4999999999 45.00000033 ");
}

TEST_F(AtariNumbers, RandomNumbersAreMadeFromPokeysBytes) {
  EXPECT_EQ(text(random_number(os, [] { return Byte{0x80}; })), "0.501953125");
  EXPECT_EQ(text(random_number(turbo, [] { return Byte{0x12}; })), "0.1212121212");
  EXPECT_EQ(text(random_number(turbo, [] { return Byte{0xFF}; })), "0.9999999999") << "POKEY has been stopped";
}

} // namespace
} // namespace typein::atari
