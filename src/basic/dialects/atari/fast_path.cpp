// The Atari's part of the VM's own instructions. All of it is inline.

#include "basic/dialects/atari/atari.hpp"
#include "basic/engine/vm_loop.hpp"

namespace typein::atari {
namespace {

template <bool turbo> class FastPath : public Calculator {
public:
  using Number = atari::Number;

  FastPath(Atari &atari, Meter meter) : Calculator(costs.arithmetic, turbo, meter), atari_(atari) {}

  static void begin_statement(Atari & /*atari*/) {}

  // The first subscript gives the start of a row, even if there is no second. Before DIM there are no rows.
  [[nodiscard]] static basic::FoundAxis axis_of(const Atari &atari, int array, basic::Dimension dimension) {
    const int found = atari.program.entry_of(array);
    const int columns = atari.ram.word(found + entry::capacity);
    const int start = dimension.is_last ? atari.ram.word(workspace::arrays) + atari.ram.word(found + entry::offset) : 0;
    if (dimension.number != 0) return {columns, Number::size, start};
    return {atari.ram.word(found + entry::length), std::int64_t{columns} * Number::size, start};
  }
  [[nodiscard]] static int origin(const Atari & /*atari*/) { return 0; }
  [[nodiscard]] unsigned position(Number subscript) const { return static_cast<unsigned>(to_word(subscript)); }
  [[noreturn]] static void refuse_subscript() { fail(Error::Dim); }
  [[nodiscard]] static Number load(const Atari &atari, int address) {
    return Number::unpack(atari.ram.record<Number::size>(address));
  }
  static void store(Atari &atari, int address, Number value) {
    basic::set_big_endian<Number::size>(atari.ram, address, value.hex());
  }

  [[nodiscard]] Place line(Number number) const {
    const int line = to_word(number);
    if (line >= direct_line) fail(Error::LineNumber);
    return numbered(line);
  }

  [[nodiscard]] static bool push_return(Atari &atari, Place place) {
    atari.stack.push({.place = place});
    return false;
  }
  [[nodiscard]] static Place pop_return(Atari &atari) {
    return atari.stack.pop_call(statement::GoSub, Error::ReturnWithoutGosub);
  }

  [[nodiscard]] basic::Step step(const basic::Value *slots, basic::Slot counter) const {
    if (!atari_.stack.unwind_to_loop(counter)) fail(Error::NextWithoutFor);
    const Stack::Frame &loop = atari_.stack.top();
    const Number value = add(basic::from_value<Number>(slots[counter]), loop.step);
    const bool goes_on = loop.step.is_negative() ? holds(value, basic::Relation::GreaterOrEqual, loop.limit)
                                                 : holds(value, basic::Relation::LessOrEqual, loop.limit);
    if (goes_on) charge(costs.loop_again);
    return {counter, basic::to_value(value), goes_on, loop.place};
  }
  static void end_loop(Atari &atari) { atari.stack.pop(); }

private:
  static constexpr const Costs &costs = turbo ? turbo_costs : atari_costs;

  Atari &atari_;
};

} // namespace

Atari::Exit Atari::run_vm() {
  return is_turbo() ? basic::Vm<FastPath<true>, Atari>::run(*this) : basic::Vm<FastPath<false>, Atari>::run(*this);
}

} // namespace typein::atari
