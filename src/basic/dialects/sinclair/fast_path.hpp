#pragma once

#include "basic/dialects/sinclair/basic.hpp"

namespace typein::sinclair {

// Sinclair BASIC's part of the VM's own instructions. All of it is inline, and charges the VM's counter.
class FastPath : public Calculator {
public:
  using Number = sinclair::Number;

  FastPath(Basic &basic, Cycles &work)
      : Calculator(basic.costs.arithmetic, basic.dialect.is_spectrum(), work), basic_(basic) {}

  void begin_statement() { basic_.areas.clear_work_space(); }

  [[nodiscard]] static Number narrow(Number number) { return number; }

  // An array is its name, its length, the number of dimensions, their sizes, and the elements.
  [[nodiscard]] int index(int array, int dimension, int so_far, Number subscript) const {
    const int count = basic_.variables.find(array) + Variables::header_size;
    const int position = word_of(*this, subscript);
    const int size = basic_.memory.word(count + 1 + 2 * dimension);
    if (dimension >= basic_.memory[count] || position < 1 || position > size) stop(Report::SubscriptWrong);
    return static_cast<std::uint16_t>(std::int64_t{so_far} * size + position - 1);
  }
  // Counted from VARS, since a ZX81's display file can grow during INPUT.
  [[nodiscard]] int element(int array, int dimension, int so_far, Number subscript) const {
    const int position = index(array, dimension, so_far, subscript);
    const Variable &variable = basic_.variables[array];
    if (dimension + 1 != basic_.memory[basic_.variables.address_of(array) + Variables::header_size])
      stop(Report::SubscriptWrong);
    charge(variable.search_cost);
    return variable.offset + Variables::header_size + 1 + 2 * (dimension + 1) + position * Number::size;
  }
  [[nodiscard]] Number load(int element) const {
    return unpack(basic_.memory.record<Number::size>(basic_.areas.variables() + element));
  }
  void store(int element, Number value) const {
    basic_.memory.set_record(basic_.areas.variables() + element, value.pack());
  }

  [[nodiscard]] Place line(Number number) const { return line_from(*this, number); }

  void push_return(Place place) const {
    Areas &areas = basic_.areas;
    areas.require_room(has_small_integers() ? 18 : 4);
    areas.move_stack(-basic_.dialect.return_size);
    basic_.memory.set_word(areas.stack(), line_of(place));
    if (basic_.dialect.is_spectrum()) basic_.memory.set(areas.stack() + 2, statement_of(place));
  }
  [[nodiscard]] Place pop_return() const {
    Areas &areas = basic_.areas;
    const int line = basic_.memory.word(areas.stack());
    if (high_byte(line) == Areas::stack_end_mark) stop(Report::ReturnWithoutGosub);
    const int statement = basic_.dialect.is_spectrum() ? basic_.memory[areas.stack() + 2] : 0;
    areas.move_stack(basic_.dialect.return_size);
    return numbered(line, statement);
  }

  // NEXT. True if the loop goes round again.
  [[nodiscard]] bool step(basic::Value *slots, basic::Slot variable) const {
    basic::Value *const counter = slots + variable;
    if (counter[loop::start] == loop::none) stop(Report::NextWithoutFor);
    const auto increment = basic::from_value<Number>(counter[loop::step]);
    const Number value = add(basic::from_value<Number>(*counter), increment);
    *counter = basic::to_value(value);
    return within_limit(*this, value, basic::from_value<Number>(counter[loop::limit]), increment);
  }
  [[nodiscard]] Place loop_start(const basic::Value *slots, basic::Slot variable) const {
    charge(basic_.costs.loop_again);
    return basic::from_value<Place>(slots[variable + loop::start]);
  }

private:
  Basic &basic_;
};

} // namespace typein::sinclair
