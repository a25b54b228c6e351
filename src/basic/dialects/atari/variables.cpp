#include "basic/dialects/atari/variables.hpp"

#include <utility>

#include "basic/number/atari/calculator.hpp"

namespace typein::atari {

void Variables::write_back() {
  for (int variable = 0; basic::Value & stored : in_memory_) {
    const basic::Value value = code_.slots[slot_of(variable)];
    if (std::exchange(stored, value) != value)
      ram_.set_record(program_.entry_of(variable) + entry::value, basic::from_value<Number>(value).pack());
    ++variable;
  }
}

void Variables::read_memory() {
  for (int variable = 0; basic::Value & stored : in_memory_) {
    stored = basic::to_value(Number::unpack(ram_.record<Number::size>(program_.entry_of(variable) + entry::value)));
    code_.slots[slot_of(variable++)] = stored;
  }
}

void Variables::reload() {
  in_memory_.resize(static_cast<std::size_t>(program_.variable_count()));
  code_.slots.resize(slot_of(size_of(in_memory_)));
  read_memory();
}

} // namespace typein::atari
