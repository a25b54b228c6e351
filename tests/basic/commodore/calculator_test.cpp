#include <cmath>
#include <optional>

#include <gtest/gtest.h>

#include "basic/dialects/commodore/costs.hpp"
#include "basic/number/microsoft/series.hpp"
#include "support/float_operands.hpp"

namespace typein::microsoft {
namespace {

using testing::Hex;

// The ROM's arithmetic a bit at a time, with no thought for speed.
namespace plain {

constexpr Hex top = Hex{1} << 39;

struct Accumulator {
  int exponent = 0;
  bool negative = false;
  Hex mantissa = 0; // Four bytes and the rounding byte.

  bool operator==(const Accumulator &) const = default;
};
using Answer = std::optional<Accumulator>; // None stands for an error.

Accumulator load(Hex x, Byte rounding) {
  if (x == 0) return {};
  return {static_cast<int>(x >> 32), (x >> 31 & 1) != 0, (x << 8 & (top - 1)) | top | rounding};
}

Answer normalised(Accumulator x) {
  if (x.mantissa >= 2 * top) x = {x.exponent + 1, x.negative, x.mantissa / 2};
  if (x.mantissa < 256) return Accumulator{};
  for (; x.mantissa < top; x.mantissa *= 2) --x.exponent;
  if (x.exponent > 255) return std::nullopt;
  return x.exponent > 0 ? x : Accumulator{};
}

Answer add(Accumulator a, Accumulator b) {
  if (a.exponent == 0 || b.exponent == 0) return a.exponent == 0 ? b : a;
  if (a.exponent <= b.exponent) std::swap(a, b);
  const Hex carry = a.exponent == b.exponent ? 1 : 0;
  for (; b.exponent < a.exponent; ++b.exponent) b.mantissa /= 2;
  if (a.negative == b.negative) return normalised({a.exponent, a.negative, a.mantissa + b.mantissa + carry});
  if (a.mantissa < b.mantissa) std::swap(a, b);
  return normalised({a.exponent, a.negative, a.mantissa - b.mantissa});
}

Answer subtract(Accumulator a, Accumulator b) {
  return add(a, {b.exponent, b.exponent != 0 && !b.negative, b.mantissa});
}

Answer multiply(Accumulator a, Accumulator b) {
  if (a.exponent == 0 || b.exponent == 0) return Accumulator{};
  Accumulator product{a.exponent + b.exponent - 128, a.negative != b.negative};
  if (product.exponent > 255) return std::nullopt;
  for (int bit = 0; bit < 40; ++bit) {
    const bool starts_second_zero_byte = bit > 0 && bit % 8 == 0 && (b.mantissa >> (bit - 8) & 0xFFFF) == 0;
    if (starts_second_zero_byte) product.mantissa /= 2;
    product.mantissa = (product.mantissa + (b.mantissa >> bit & 1) * a.mantissa) / 2;
  }
  return normalised(product);
}

Answer divide(Accumulator a, Accumulator b) {
  const Answer divisor = normalised({b.exponent, b.negative, (b.mantissa + 128) / 256 * 256});
  if (b.exponent == 0 || !divisor) return std::nullopt;
  Accumulator quotient{a.exponent - divisor->exponent + 129, a.negative != b.negative};
  if (a.exponent == 0) return Accumulator{};
  if (quotient.exponent > 255) return std::nullopt;
  if (quotient.exponent == 1) quotient.negative = false;
  for (int bit = 39; bit >= 6; --bit, a.mantissa *= 2) {
    if (a.mantissa < divisor->mantissa) continue;
    a.mantissa -= divisor->mantissa;
    quotient.mantissa |= Hex{1} << bit;
  }
  return normalised(quotient);
}

} // namespace plain

using Operation = Number (Calculator::*)(Number, Number) const;

Number number(plain::Accumulator x) {
  if (x.exponent == 0) return {};
  return Number::from_parts(x.negative ? Number::sign_bit : 0, x.exponent, x.mantissa, Calculator::width);
}

std::optional<Number> calculate(Operation operation, Number a, Number b) {
  Cycles work = 0;
  try {
    return (Calculator{commodore::costs.arithmetic, work}.*operation)(a, b);
  } catch (const basic::ArithmeticFault &) {
    return std::nullopt;
  }
}

void expect_agreement(Operation operation, plain::Answer (*definition)(plain::Accumulator, plain::Accumulator)) {
  constexpr std::array<Byte, 7> rounding_bytes{0, 0, 0, 1, 127, 128, 255};
  testing::FloatOperands operands;
  int errors = 0;
  for (std::size_t count = 0; count < 200'000; ++count) {
    const auto [a, b] = operands.next();
    const plain::Accumulator left = plain::load(a, 0);
    const plain::Accumulator right = plain::load(b, rounding_bytes.at(count % rounding_bytes.size()));
    const plain::Answer expected = definition(left, right);
    ASSERT_EQ(calculate(operation, number(left), number(right)),
              expected ? std::optional{number(*expected)} : std::nullopt)
        << std::hex << a << " and " << b << ", whose mantissa is " << right.mantissa;
    errors += expected ? 0 : 1;
  }
  EXPECT_GT(errors, 100);
}

TEST(MicrosoftCalculator, AddsAsTheDefinitionDoes) { expect_agreement(&Calculator::add, plain::add); }
TEST(MicrosoftCalculator, SubtractsAsTheDefinitionDoes) { expect_agreement(&Calculator::subtract, plain::subtract); }
TEST(MicrosoftCalculator, MultipliesAsTheDefinitionDoes) { expect_agreement(&Calculator::multiply, plain::multiply); }
TEST(MicrosoftCalculator, DividesAsTheDefinitionDoes) { expect_agreement(&Calculator::divide, plain::divide); }

TEST(MicrosoftCalculator, RoundsDownAsTheHostDoes) {
  testing::FloatOperands operands;
  const Calculator calculator{commodore::costs.arithmetic, {}};
  for (int count = 0; count < 100'000; ++count) {
    const Number x = number(plain::load(operands.next().first, low_byte(count % 2 * count)));
    const bool is_left_alone = x.exponent() >= Number::bias + 32;
    ASSERT_EQ(calculator.floor(x), is_left_alone ? x : Number::exactly(std::floor(x.value()))) << x.value();
  }
}

template <const auto &terms> void expect_plain_polynomial(double most) {
  testing::FloatOperands operands;
  Cycles quick = 0;
  Cycles plain = 0;
  int answers = 0;
  for (int count = 0; count < 10'000; ++count) {
    const Number x = Number::exactly(operands.up_to(most));
    const auto answer = fixed_polynomial<terms>({commodore::costs.arithmetic, quick}, x);
    if (!answer) continue;
    ++answers;
    ASSERT_EQ(*answer, plain_polynomial({commodore::costs.arithmetic, plain}, x, terms)) << x.value();
    ASSERT_EQ(quick, plain) << x.value();
  }
  EXPECT_GT(answers, 5000);
}

TEST(MicrosoftCalculator, SumsAPolynomialInFixedPointAsItDoesStepByStep) {
  expect_plain_polynomial<exp_series>(1);
  expect_plain_polynomial<log_series>(0.03);
  expect_plain_polynomial<sin_series>(0.0625);
  expect_plain_polynomial<atn_series>(1);
}

} // namespace
} // namespace typein::microsoft
