// BASIC V2's part of the VM's own instructions. All of it is inline, and charges the VM's counter.

#include "basic/dialects/commodore/c64.hpp"
#include "basic/engine/vm.hpp"

namespace typein::commodore {
namespace {

class FastPath : public Calculator {
public:
  using Number = microsoft::Number;

  FastPath(C64 &c64, Cycles &work) : Calculator(commodore::costs.arithmetic, work), c64_(c64) {}

  static void begin_statement() {}

  // Subscripts come last first, as their sizes do in memory.
  [[nodiscard]] int index(int array, int dimension, int so_far, Number subscript) const {
    const int count = c64_.variables.array_address(array) + Variables::dimension_count;
    const int position = to_subscript(subscript);
    const int size = static_cast<std::uint16_t>(integer_at(c64_.ram, count + 1 + 2 * dimension));
    if (dimension >= c64_.ram[count] || position >= size) fail(Error::BadSubscript);
    return static_cast<std::uint16_t>(std::int64_t{so_far} * size + position);
  }
  [[nodiscard]] int element(int array, int dimension, int so_far, Number subscript) const {
    const int position = index(array, dimension, so_far, subscript);
    const int address = c64_.variables.array_address(array);
    if (dimension + 1 != c64_.ram[address + Variables::dimension_count]) fail(Error::BadSubscript);
    const Array &found = c64_.variables.array(array);
    charge(found.search_cost);
    return Variables::first_element(c64_.ram, address) + position * found.name.value_size();
  }
  [[nodiscard]] Number load(int address) const { return Number::unpack(c64_.ram.record<Number::size>(address)); }
  void store(int address, Number value) const { c64_.ram.set_record(address, narrow(value).pack()); }

  // There are no computed jumps.
  [[noreturn]] static Place line(Number /*number*/) { fail(Error::Syntax); }

  void push_return(Place place) const {
    c64_.stack.push({.place = place});
    c64_.watch_stack();
  }
  [[nodiscard]] Place pop_return() const { return c64_.stack.pop_return(); }

  // NEXT, with slot 0 if it names no variable. The loop ends once the counter is on the step's side of the limit.
  [[nodiscard]] bool step(basic::Value *slots, basic::Slot variable) const {
    if (!c64_.stack.unwind_to_loop(variable)) fail(Error::NextWithoutFor);
    const Stack::Frame &loop = c64_.stack.top();
    const Number value = narrow(add(basic::from_value<Number>(slots[loop.counter]), loop.step));
    slots[loop.counter] = basic::to_value(value);
    const bool again = compare(value, loop.limit) != loop.step.sign();
    if (!again) c64_.stack.pop();
    return again;
  }
  [[nodiscard]] Place loop_start(const basic::Value * /*slots*/, basic::Slot /*variable*/) const {
    charge(commodore::costs.loop_again);
    return c64_.stack.top().place;
  }

private:
  C64 &c64_;
};

} // namespace

// Flattened, so that no call takes the address of the cycle counter and forces it out of its register.
[[gnu::flatten]] C64::Exit C64::run_code() { return run<FastPath>(*this); }

} // namespace typein::commodore
