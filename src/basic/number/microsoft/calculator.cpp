// The cases that the inline arithmetic leaves.

#include "basic/number/microsoft/calculator.hpp"

namespace typein::microsoft {
namespace {

constexpr Number too_large = Number::exactly(0x1p127);

// A product or a quotient, whose first bit may be 0.
Number normalised(Number left, Number right, int exponent, std::uint64_t mantissa) {
  const int shift = mantissa >> (Calculator::width - 1) != 0 ? 0 : 1;
  const std::uint64_t sign = (left.bits() ^ right.bits()) & Number::sign_bit;
  return exponent - shift < 1 ? Number{}
                              : Number::from_parts(sign, exponent - shift, mantissa << shift, Calculator::width);
}

} // namespace

// With equal exponents a stray carry adds one to the fifth byte.
constinit const std::array<Calculator::Alignment, basic::Gap::count> Calculator::alignments = [] {
  std::array<Alignment, basic::Gap::count> table{};
  for (std::size_t index = 0; index < table.size(); ++index) {
    const basic::Gap gap(index);
    const auto dropped = [&gap](int shift) {
      if (gap.distance() > 255 || shift <= 0) return low_byte(unused_bits);
      return low_byte(shift >= width ? 63 : unused_bits + shift);
    };
    table[index] = {dropped(-gap.shift()), dropped(gap.shift()),
                    index == 0 ? std::uint16_t{1U << unused_bits} : std::uint16_t{0}};
  }
  return table;
}();

// The multiplier is taken a byte at a time from its low end, and a zero byte after a zero byte shifts what has been
// summed one bit too far. So with A=16777217, A*1 is right and 1*A is 16777216.5.
Number Calculator::any_product(Number left, Number right) noexcept {
  const int exponent = left.exponent() + right.exponent() - Number::bias;
  if (exponent > 255) return too_large;
  std::uint64_t sum = 0;
  bool after_zero = false;
  for (std::uint64_t multiplier = long_mantissa(right); multiplier != 0; multiplier >>= 8U) {
    const std::uint64_t digit = multiplier & 0xFFU;
    sum = (sum >> (digit == 0 && after_zero ? 9U : 8U)) + left.mantissa() * digit;
    after_zero = digit == 0;
  }
  return normalised(left, right, exponent, sum);
}

std::uint64_t Calculator::mantissa_quotient(Number left, Number right) {
  const std::uint64_t dividend = std::uint64_t{left.mantissa()} << 32U;
  return dividend / right.mantissa() * 2 + (dividend % right.mantissa() * 2 >= right.mantissa() ? 1 : 0);
}

Number Calculator::any_quotient(Number left, Number right) noexcept {
  const int exponent = left.exponent() - right.exponent() + Number::bias + 1;
  if (left.is_zero() || exponent < 1) return {};
  if (exponent > 255) return too_large;
  const Number result = normalised(left, right, exponent, mantissa_quotient(left, right) << 6U);
  return exponent == 1 ? result.abs() : result; // At the very bottom of the range the sign is lost.
}

} // namespace typein::microsoft
