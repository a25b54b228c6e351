// The numeric functions, and those that look into the machine.

#include "basic/number/atari/functions.hpp"

#include "basic/dialects/atari/grammar.hpp"

namespace typein::atari {
namespace {

template <auto function> Number of_angle(const Atari &atari, Number x) {
  return function(atari.calculator, x, atari.ram[workspace::degrees] != 0);
}
template <int setting> void set_angles(Atari &atari) { atari.ram.set(workspace::degrees, setting); }

Number sign(const Atari & /*atari*/, Number x) { return Number::whole(x.sign()); }

Number random(Atari &atari) {
  return random_number(atari.calculator, [&] { return atari.os.board.read_random(); });
}

Number free_bytes(Atari &atari) { return atari.calculator.whole(atari.program.free_bytes() & 0xFFFF); }
Number peek(Atari &atari, Number address) { return atari.calculator.whole(atari.peek(atari.word_from(address))); }

template <int first> Number controller(Atari &atari, Number index) {
  return atari.calculator.whole(atari.peek(first + atari.below(atari.is_turbo() ? 8 : 256, index)));
}

template <Op op> void instruction(Compiler &c) {
  argument(c, Type::Number);
  c.emit.unary(op);
}

template <auto service> void ignoring_argument(Compiler &c) {
  argument(c, Type::Number);
  c.emit.drop();
  c.emit.call<service>();
}

} // namespace

void add_functions(Grammar &grammar) {
  grammar[token::Int].operand = instruction<Op::Floor>;
  grammar[token::Abs].operand = instruction<Op::Abs>;
  grammar[token::Sgn].operand = function_of<sign>;
  grammar[token::Sqr].operand = function_of<calculated<square_root, Number>>;
  grammar[token::Exp].operand = function_of<calculated<exponential, Number>>;
  grammar[token::Log].operand = function_of<calculated<logarithm, Number>>;
  grammar[token::CLog].operand = function_of<calculated<common_logarithm, Number>>;
  grammar[token::Sin].operand = function_of<of_angle<sine>>;
  grammar[token::Cos].operand = function_of<of_angle<cosine>>;
  grammar[token::Atn].operand = function_of<of_angle<arctangent>>;
  grammar[statement::Deg].statement = without_operands<set_angles<6>>;
  grammar[statement::Rad].statement = without_operands<set_angles<0>>;
  grammar[token::Rnd].operand = ignoring_argument<random>;
  grammar[token::BareRnd].operand = without_operands<random>;
  grammar[token::Fre].operand = ignoring_argument<free_bytes>;
  grammar[token::Peek].operand = function_of<peek>;
  grammar[token::Paddle].operand = function_of<controller<at::paddles>>;
  grammar[token::Stick].operand = function_of<controller<at::sticks>>;
  grammar[token::PTrig].operand = function_of<controller<at::paddle_triggers>>;
  grammar[token::STrig].operand = function_of<controller<at::triggers>>;
}

} // namespace typein::atari
