// The numeric functions.

#include "basic/number/microsoft/functions.hpp"

#include "basic/dialects/commodore/grammar.hpp"
#include "basic/number/microsoft/shortcuts.hpp"

namespace typein::commodore {
namespace {

template <Number (*function)(const Calculator &, Number)> Number calculated(const C64 &c64, Number x) {
  return function(c64.calculator, x);
}

Number sign(const C64 &c64, Number x) { return c64.calculator.whole(x.sign(), 8); }

Number from_timers(C64 &c64) {
  constexpr int timer = 56'324;
  constexpr int time_of_day = 56'328;
  std::uint32_t bytes = 0;
  for (const int address : {timer, time_of_day, timer + 1, time_of_day + 1})
    bytes = bytes << 8U | c64.board.read(address);
  return microsoft::random_from_bytes(bytes, 0);
}

void discard(C64 &c64, Descriptor string) { c64.strings.take(string); }
Number free_bytes(C64 &c64) { return c64.calculator.whole(static_cast<std::int16_t>(c64.strings.collect_garbage())); }
Number cursor_column(C64 &c64) { return c64.calculator.whole(c64.ram[at::column]); }

// These take an argument of either type, and ignore it.
template <auto service> void ignoring_argument(Compiler &c) {
  in_brackets(c) == Type::String ? c.emit.call<discard>() : c.emit.drop();
  c.emit.call<service>();
}

template <Op op> void instruction(Compiler &c) {
  const Compiler::Holding holding{c, 3};
  if (in_brackets(c) != Type::Number) c.mismatch(Type::Number);
  c.emit.unary(op);
}

} // namespace

Number random_number(C64 &c64, Number x) {
  Number seed = Number::unpack(c64.ram.record<Number::size>(at::seed));
  if (x.is_zero())
    seed = from_timers(c64);
  else
    seed = x.is_negative() ? microsoft::random_from(x) : next_random(c64.calculator, seed);
  c64.ram.set_record(at::seed, seed.pack());
  return seed;
}

void add_functions(Grammar &grammar) {
  using namespace microsoft;
  grammar[token::Int].operand = instruction<Op::Floor>;
  grammar[token::Abs].operand = instruction<Op::Abs>;
  grammar[token::Sgn].operand = function_of<sign>;
  grammar[token::Sqr].operand = basic::with_shortcut<function_of<calculated<square_root>>, shortcut::square_root>;
  grammar[token::Exp].operand = basic::with_shortcut<function_of<calculated<exponential>>, shortcut::exponential>;
  grammar[token::Log].operand = basic::with_shortcut<function_of<calculated<logarithm>>, shortcut::logarithm>;
  grammar[token::Sin].operand = basic::with_shortcut<function_of<calculated<sine>>, shortcut::sine>;
  grammar[token::Cos].operand = basic::with_shortcut<function_of<calculated<cosine>>, shortcut::cosine>;
  grammar[token::Tan].operand = function_of<calculated<tangent>>;
  grammar[token::Atn].operand = basic::with_shortcut<function_of<calculated<arctangent>>, shortcut::arctangent>;
  grammar[token::Rnd].operand = function_of<random_number>;
  grammar[token::Fre].operand = ignoring_argument<free_bytes>;
  grammar[token::Pos].operand = ignoring_argument<cursor_column>;
}

} // namespace typein::commodore
