// Sinclair BASIC's part of the VM's own instructions. All of it is inline.

#include "basic/dialects/sinclair/basic.hpp"
#include "basic/engine/vm_loop.hpp"

namespace typein::sinclair {
namespace {

template <bool is_spectrum> class FastPath : public Calculator {
public:
  using Number = sinclair::Number;

  FastPath(Basic & /*basic*/, Meter meter) : Calculator(costs.arithmetic, is_spectrum, meter) {}

  static void begin_statement(Basic &basic) { basic.areas.clear_work_space(); }

  [[nodiscard]] static Number narrow(Number number) { return number; }

  // An array is its name, its length, the number of dimensions, their sizes, and the elements. Addresses are counted
  // from VARS, since a ZX81's display file can grow during INPUT.
  [[nodiscard]] static basic::FoundAxis axis_of(const Basic &basic, int array, basic::Dimension dimension) {
    const int header = basic.variables.find(array) + Variables::header_size;
    const int dimensions = basic.memory[header];
    const auto size = [&](int number) { return basic.memory.word(header + 1 + 2 * number); };
    if (dimension.is_last ? dimension.number + 1 != dimensions : dimension.number >= dimensions) return {};
    std::int64_t stride = Number::size;
    for (int later = dimension.number + 1; later < dimensions; ++later)
      stride = stride * size(later) % Memory::address_space;
    if (!dimension.is_last) return {size(dimension.number), stride};
    const Variable &variable = basic.variables[array];
    return {size(dimension.number), stride, variable.offset + Variables::header_size + 1 + 2 * dimensions,
            variable.search_cost};
  }
  [[nodiscard]] static int origin(const Basic &basic) {
    return basic.memory.word(is_spectrum ? spectrum_vars : zx81_vars);
  }
  [[nodiscard]] unsigned position(Number subscript) const {
    return static_cast<unsigned>(word_of(*this, subscript) - 1);
  }
  [[noreturn]] static void refuse_subscript() { stop(Report::SubscriptWrong); }
  [[nodiscard]] static Number load(const Basic &basic, int address) {
    return Number::unpack(basic.memory.record<Number::size>(address), is_spectrum);
  }
  static void store(Basic &basic, int address, Number value) {
    basic::set_big_endian<Number::size>(basic.memory, address, is_spectrum ? value.hex() : value.real().hex());
  }

  [[nodiscard]] Place line(Number number) const { return line_from(*this, number); }

  [[nodiscard]] static bool push_return(Basic &basic, Place place) {
    Areas &areas = basic.areas;
    areas.require_room(is_spectrum ? 18 : 4);
    areas.move_stack(-basic.dialect.return_size);
    basic.memory.set_word(areas.stack(), line_of(place));
    if (is_spectrum) basic.memory.set(areas.stack() + 2, statement_of(place));
    return false;
  }
  [[nodiscard]] static Place pop_return(Basic &basic) {
    Areas &areas = basic.areas;
    const int line = basic.memory.word(areas.stack());
    if (high_byte(line) == Areas::stack_end_mark) stop(Report::ReturnWithoutGosub);
    const int statement = is_spectrum ? basic.memory[areas.stack() + 2] : 0;
    areas.move_stack(basic.dialect.return_size);
    return numbered(line, statement);
  }

  [[nodiscard]] basic::Step step(const basic::Value *slots, basic::Slot variable) const {
    const basic::Value *const counter = slots + variable;
    if (counter[loop::start] == loop::none) stop(Report::NextWithoutFor);
    const auto increment = basic::from_value<Number>(counter[loop::step]);
    const Number value = add(basic::from_value<Number>(*counter), increment);
    const bool goes_on = within_limit(*this, value, basic::from_value<Number>(counter[loop::limit]), increment);
    if (goes_on) charge(costs.loop_again);
    return {variable, basic::to_value(value), goes_on, basic::from_value<Place>(counter[loop::start])};
  }
  static void end_loop(Basic & /*basic*/) {}

private:
  static constexpr const Costs &costs = is_spectrum ? spectrum_costs : zx81_costs;
};

} // namespace

Basic::Exit Basic::run_code() {
  return dialect.is_spectrum() ? basic::Vm<FastPath<true>, Basic>::run(*this)
                               : basic::Vm<FastPath<false>, Basic>::run(*this);
}

} // namespace typein::sinclair
