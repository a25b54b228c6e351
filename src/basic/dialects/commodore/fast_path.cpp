// BASIC V2's part of the VM's own instructions. All of it is inline.

#include "basic/dialects/commodore/c64.hpp"
#include "basic/engine/vm_loop.hpp"

namespace typein::commodore {
namespace {

class FastPath : public Calculator {
public:
  using Number = microsoft::Number;

  FastPath(C64 &c64, Meter meter) : Calculator(commodore::costs.arithmetic, meter), c64_(c64) {}

  static void begin_statement(C64 & /*c64*/) {}

  // Subscripts come last first, as their sizes do in memory.
  [[nodiscard]] static basic::FoundAxis axis_of(const C64 &c64, int array, basic::Dimension dimension) {
    const int address = c64.variables.array_address(array);
    const int dimensions = c64.ram[address + Variables::dimension_count];
    const auto size = [&](int number) -> int {
      return static_cast<std::uint16_t>(integer_at(c64.ram, address + Variables::dimension_count + 1 + 2 * number));
    };
    if (dimension.is_last ? dimension.number + 1 != dimensions : dimension.number >= dimensions) return {};
    const Array &found = c64.variables.array(array);
    std::int64_t stride = found.name.value_size();
    for (int later = dimension.number + 1; later < dimensions; ++later)
      stride = stride * size(later) % Memory::address_space;
    if (!dimension.is_last) return {size(dimension.number), stride};
    return {size(dimension.number), stride, Variables::first_element(c64.ram, address), found.search_cost};
  }
  [[nodiscard]] static int origin(const C64 & /*c64*/) { return 0; }
  [[nodiscard]] unsigned position(Number subscript) const { return static_cast<unsigned>(to_subscript(subscript)); }
  [[noreturn]] static void refuse_subscript() { fail(Error::BadSubscript); }
  [[nodiscard]] static Number load(const C64 &c64, int address) {
    return Number::unpack(c64.ram.record<Number::size>(address));
  }
  static void store(C64 &c64, int address, Number value) {
    basic::set_big_endian<Number::size>(c64.ram, address, narrow(value).hex());
  }

  // There are no computed jumps.
  [[noreturn]] static Place line(Number /*number*/) { fail(Error::Syntax); }

  [[nodiscard]] static bool push_return(C64 &c64, Place place) {
    c64.stack.push({.place = place});
    return c64.watch_stack();
  }
  [[nodiscard]] static Place pop_return(C64 &c64) { return c64.stack.pop_return(); }

  // The slot is 0 if NEXT names no variable.
  [[nodiscard]] basic::Step step(const basic::Value *slots, basic::Slot variable) const {
    const Stack::Frame *const loop = c64_.stack.unwind_to_loop(variable);
    if (loop == nullptr) fail(Error::NextWithoutFor);
    const Number value = narrow(add(basic::from_value<Number>(slots[loop->counter]), loop->step));
    const bool again = goes_on(value.value(), *loop);
    if (again) charge(commodore::costs.loop_again);
    return {loop->counter, basic::to_value(value), again, loop->place};
  }
  static void end_loop(C64 &c64) { c64.stack.pop(); }

private:
  // The loop ends once the counter is on the step's side of the limit.
  static bool goes_on(double counter, const Stack::Frame &loop) {
    if (static_cast<std::int64_t>(loop.step.bits()) > 0) return counter <= loop.limit.value();
    return loop.step.is_zero() ? counter != loop.limit.value() : counter >= loop.limit.value();
  }

  C64 &c64_;
};

} // namespace

C64::Exit C64::run_code() { return basic::Vm<FastPath, C64>::run(*this); }

} // namespace typein::commodore
