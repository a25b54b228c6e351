#include <optional>

#include <gtest/gtest.h>

#include "basic/dialects/sinclair/costs.hpp"
#include "basic/number/sinclair/series.hpp"
#include "support/float_operands.hpp"

namespace typein::sinclair {
namespace {

using testing::Hex;
using Answer = std::optional<Hex>; // None stands for an overflow.

// The ROMs' arithmetic in plain integers, with no thought for speed.
namespace plain {

constexpr std::int64_t top = std::int64_t{1} << 31;

int exponent(Hex x) { return static_cast<int>(x >> 32); }
bool is_negative(Hex x) { return (x & top) != 0; }
Hex magnitude(Hex x) { return x == 0 ? 0 : (x & (top - 1)) | top; }
std::int64_t mantissa(Hex x) { return static_cast<std::int64_t>(magnitude(x)) * (is_negative(x) ? -1 : 1); }

// floor(x / 2^places + .5)
std::int64_t shifted(std::int64_t x, int places) {
  if (places > 32) return 0;
  return places == 0 ? x : ((x >> (places - 1)) + 1) >> 1;
}

Answer pack(bool negative, int power, Hex size) {
  if (size == 0) return 0;
  if (size == 2 * top) return pack(negative, power + 1, top);
  for (; size < top; size *= 2) --power;
  if (power > 255) return std::nullopt;
  if (power < 0) return 0;
  if (power == 0) return pack(negative, 1, top);
  return static_cast<Hex>(power) << 32 | (negative ? size : size - top);
}

// Rounds away the last of 33 bits. A number too small to keep is judged before that.
Answer round_and_pack(bool negative, int power, Hex size) {
  return power < 0 ? 0 : pack(negative, power, (size + 1) / 2);
}

Answer add(Hex a, Hex b) {
  int power = std::max(exponent(a), exponent(b));
  std::int64_t sum = shifted(mantissa(a), power - exponent(a)) + shifted(mantissa(b), power - exponent(b));
  if (std::abs(sum) >= 2 * top) {
    sum = shifted(sum, 1);
    ++power;
  }
  return pack(sum < 0, power, static_cast<Hex>(std::abs(sum)));
}

Answer subtract(Hex a, Hex b) { return add(a, b == 0 ? 0 : b ^ top); }

Answer multiply(Hex a, Hex b) {
  if (a == 0 || b == 0) return 0;
  Hex product = magnitude(a) * magnitude(b);
  int power = exponent(a) + exponent(b) - 128;
  for (; product >> 63 == 0; product *= 2) --power;
  return round_and_pack(is_negative(a) != is_negative(b), power, product >> 31);
}

Answer divide(Hex a, Hex b) {
  if (b == 0) return std::nullopt;
  if (a == 0) return 0;
  const bool negative = is_negative(a) != is_negative(b);
  const int power = exponent(a) - exponent(b) + 128;
  const Hex quotient = (magnitude(a) << 32) / magnitude(b);
  return magnitude(a) >= magnitude(b) ? round_and_pack(negative, power + 1, quotient) : pack(negative, power, quotient);
}

} // namespace plain

using Operation = Number (Calculator::*)(Number, Number) const;

Answer calculate(Operation operation, Number a, Number b, bool small_integers = false) {
  Cycles work = 0;
  try {
    Hex result = 0;
    for (const Byte byte : (Calculator{spectrum_costs.arithmetic, small_integers, work}.*operation)(a, b).pack())
      result = result << 8 | byte;
    return result;
  } catch (const basic::ArithmeticFault &) {
    return std::nullopt;
  }
}

Number number(Hex x) { return x == 0 ? Number{} : Float::from_hex(x); }

void expect_agreement(Operation operation, Answer (*definition)(Hex, Hex)) {
  testing::FloatOperands operands;
  int overflows = 0;
  int underflows = 0;
  for (int count = 0; count < 200'000; ++count) {
    const auto [a, b] = operands.next();
    const Answer expected = definition(a, b);
    ASSERT_EQ(calculate(operation, number(a), number(b)), expected) << std::hex << a << " and " << b;
    overflows += expected ? 0 : 1;
    underflows += expected == 0 && a != 0 && b != 0 && plain::magnitude(a) != plain::magnitude(b) ? 1 : 0;
  }
  EXPECT_GT(overflows, 100);
  EXPECT_GT(underflows, 100);
}

TEST(SinclairCalculator, AddsAsTheDefinitionDoes) { expect_agreement(&Calculator::add, plain::add); }
TEST(SinclairCalculator, SubtractsAsTheDefinitionDoes) { expect_agreement(&Calculator::subtract, plain::subtract); }
TEST(SinclairCalculator, MultipliesAsTheDefinitionDoes) { expect_agreement(&Calculator::multiply, plain::multiply); }
TEST(SinclairCalculator, DividesAsTheDefinitionDoes) { expect_agreement(&Calculator::divide, plain::divide); }

TEST(SinclairCalculator, ComparesByTheSignOfTheDifference) {
  testing::FloatOperands operands;
  Cycles work = 0;
  for (int count = 0; count < 200'000; ++count) {
    const Calculator calculator{zx81_costs.arithmetic, false, count % 2 == 0 ? basic::Meter{work} : basic::Meter{}};
    const auto [a, b] = operands.next();
    const Answer difference = plain::subtract(a, b);
    if (!difference) continue;
    ASSERT_EQ(calculator.holds(number(a), basic::Relation::Greater, number(b)), plain::mantissa(*difference) > 0);
    ASSERT_EQ(calculator.holds(number(a), basic::Relation::Equal, number(b)), *difference == 0);
  }
}

template <const auto &terms> void expect_plain_series(const Costs &costs, bool small_integers) {
  testing::FloatOperands operands;
  Cycles quick = 0;
  Cycles plain = 0;
  for (int count = 0; count < 4000; ++count) {
    const Float size = Float::exactly(operands.up_to(2.1));
    const Float z = count % 2 == 0 ? size : size.negated();
    ASSERT_EQ(series<terms>({costs.arithmetic, small_integers, quick}, z).bits(),
              plain_series({costs.arithmetic, small_integers, plain}, z, terms).bits())
        << z.value();
  }
  EXPECT_NEAR(static_cast<double>(quick) / static_cast<double>(plain), 1, 0.02);
}

TEST(SinclairCalculator, SumsASeriesInFixedPointAsItDoesStepByStep) {
  for (const Costs *costs : {&zx81_costs, &spectrum_costs}) {
    expect_plain_series<exp_series>(*costs, costs == &spectrum_costs);
    expect_plain_series<ln_series>(*costs, costs == &spectrum_costs);
    expect_plain_series<sin_series>(*costs, costs == &spectrum_costs);
    expect_plain_series<atn_series>(*costs, costs == &spectrum_costs);
  }
}

TEST(SinclairCalculator, RoundsATieInASumUpwardsWhateverItsSign) {
  EXPECT_EQ(calculate(&Calculator::add, number(0x81'0000'0000), number(0x61'0000'0000)), 0x81'0000'0001);
  EXPECT_EQ(calculate(&Calculator::add, number(0x81'8000'0000), number(0x61'8000'0000)), 0x81'8000'0000);
  EXPECT_EQ(calculate(&Calculator::add, number(0x81'0000'0001), number(0x81'0000'0000)), 0x82'0000'0001);
  EXPECT_EQ(calculate(&Calculator::add, number(0x81'8000'0001), number(0x81'8000'0000)), 0x82'8000'0000);
}

TEST(SinclairCalculator, KeepsSmallIntegersSmallUntilTheyDoNotFit) {
  const auto small = [](Operation operation, int a, int b) {
    return calculate(operation, Number::small(a), Number::small(b), true);
  };
  EXPECT_EQ(small(&Calculator::add, 65534, 1), 0x00'00FF'FF00);
  EXPECT_EQ(small(&Calculator::add, 65535, 1), 0x91'0000'0000);
  EXPECT_EQ(small(&Calculator::multiply, 255, -257), 0x00'FF01'0000);
  EXPECT_EQ(small(&Calculator::multiply, 256, -256), 0x91'8000'0000);
  EXPECT_EQ(small(&Calculator::divide, 4, 2), 0x82'0000'0000);
}

} // namespace
} // namespace typein::sinclair
