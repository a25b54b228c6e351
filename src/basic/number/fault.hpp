#pragma once

namespace typein::basic {

// Thrown by arithmetic. Each dialect has its own words for it.
struct ArithmeticFault {
  enum class Cause { Overflow, DivisionByZero, InvalidArgument };
  Cause cause;
};

[[noreturn]] inline void overflow() { throw ArithmeticFault{ArithmeticFault::Cause::Overflow}; }
[[noreturn]] inline void division_by_zero() { throw ArithmeticFault{ArithmeticFault::Cause::DivisionByZero}; }
[[noreturn]] inline void invalid_argument() { throw ArithmeticFault{ArithmeticFault::Cause::InvalidArgument}; }

} // namespace typein::basic
