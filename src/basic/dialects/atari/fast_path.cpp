// The Atari's part of the VM's own instructions. All of it is inline, and charges the VM's counter.

#include "basic/dialects/atari/atari.hpp"
#include "basic/engine/vm.hpp"

namespace typein::atari {
namespace {

class FastPath : public Calculator {
public:
  using Number = atari::Number;

  FastPath(Atari &atari, Cycles &work) : Calculator(atari.costs.arithmetic, atari.is_turbo(), work), atari_(atari) {}

  static void begin_statement() {}

  // The first subscript gives the start of a row, even if there is no second. Before DIM there are no rows.
  [[nodiscard]] int index(int array, int dimension, int so_far, Number subscript) const {
    const int found = atari_.program.entry_of(array);
    const int position = to_word(subscript);
    const int columns = atari_.ram.word(found + entry::capacity);
    if (position >= (dimension == 0 ? atari_.ram.word(found + entry::length) : columns)) fail(Error::Dim);
    return static_cast<std::uint16_t>(dimension == 0 ? std::int64_t{position} * columns : so_far + position);
  }
  [[nodiscard]] int element(int array, int dimension, int so_far, Number subscript) const {
    return atari_.ram.word(workspace::arrays) + atari_.ram.word(atari_.program.entry_of(array) + entry::offset) +
           index(array, dimension, so_far, subscript) * Number::size;
  }
  [[nodiscard]] Number load(int address) const { return Number::unpack(atari_.ram.record<Number::size>(address)); }
  void store(int address, Number value) const { atari_.ram.set_record(address, value.pack()); }

  [[nodiscard]] Place line(Number number) const {
    const int line = to_word(number);
    if (line >= direct_line) fail(Error::LineNumber);
    return numbered(line);
  }

  void push_return(Place place) const { atari_.stack.push({.place = place}); }
  [[nodiscard]] Place pop_return() const { return atari_.stack.pop_call(statement::GoSub, Error::ReturnWithoutGosub); }

  // NEXT. True if the loop goes round again.
  [[nodiscard]] bool step(basic::Value *slots, basic::Slot counter) const {
    if (!atari_.stack.unwind_to_loop(counter)) fail(Error::NextWithoutFor);
    const Stack::Frame &loop = atari_.stack.top();
    const Number value = add(basic::from_value<Number>(slots[counter]), loop.step);
    slots[counter] = basic::to_value(value);
    const bool again = holds(value, loop.while_counter_is(), loop.limit);
    if (!again) atari_.stack.pop();
    return again;
  }
  [[nodiscard]] Place loop_start(const basic::Value * /*slots*/, basic::Slot /*counter*/) const {
    charge(atari_.costs.loop_again);
    return atari_.stack.top().place;
  }

private:
  Atari &atari_;
};

} // namespace

// Flattened, so that no call takes the address of the cycle counter and forces it out of its register.
[[gnu::flatten]] Atari::Exit Atari::run_code() { return run<FastPath>(*this); }

} // namespace typein::atari
