#pragma once

#include "basic/engine/vm.hpp"

namespace typein::basic {

// With labels as values each instruction has a jump of its own to the next, which is shorter and better predicted.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"
template <class FastPath, class Dialect> Engine::Exit Vm<FastPath, Dialect>::run(Dialect &dialect) {
  // In the order of Op.
  static const std::array<void *, op_count> labels{
      &&nothing,     &&move,    &&add,      &&subtract,         &&multiply,     &&divide,       &&floor,
      &&narrow,      &&compare, &&apply,    &&shortcut,         &&index,        &&fetch,        &&put,
      &&store,       &&if_less, &&if_equal, &&if_less_or_equal, &&if_greater,   &&if_not_equal, &&if_greater_or_equal,
      &&if_not_zero, &&link,    &&jump,     &&jump_to_line,     &&jump_to,      &&push_return,  &&pop_return,
      &&next,        &&call,    &&leave,    &&observe,          &&end_statement};
  Vm vm(dialect);
  vm.forget_axes();
  vm.restore();
  for (;;) {
    vm.work_ += vm.at_->cost;
    goto *labels[static_cast<std::size_t>(vm.at_->op)];
  nothing:
    ++vm.at_;
    continue;
  move:
    vm.yield(vm.template left<Value>());
    continue;
  add:
    vm.calculate(operation::sum);
    continue;
  subtract:
    vm.calculate(operation::difference);
    continue;
  multiply:
    vm.calculate(operation::product);
    continue;
  divide:
    vm.calculate(operation::quotient);
    continue;
  floor:
    vm.yield(vm.sampled(operation::floor));
    continue;
  narrow:
    vm.yield(FastPath::narrow(vm.left()));
    continue;
  compare:
    vm.yield(vm.sampled(operation::truth));
    continue;
  apply:
    vm.apply();
    continue;
  shortcut:
    vm.take_shortcut();
    continue;
  index:
    vm.yield(static_cast<std::uint16_t>(vm.indexed()));
    continue;
  fetch:
    vm.yield(FastPath::load(dialect, vm.indexed()));
    continue;
  put:
    vm.store(vm.indexed(), vm.at_->result);
    continue;
  store:
    vm.store(FastPath::origin(dialect) + vm.template left<int>(), vm.at_->right);
    continue;
  if_less:
    vm.template go_on_if<Relation::Less>();
    continue;
  if_equal:
    vm.template go_on_if<Relation::Equal>();
    continue;
  if_less_or_equal:
    vm.template go_on_if<Relation::LessOrEqual>();
    continue;
  if_greater:
    vm.template go_on_if<Relation::Greater>();
    continue;
  if_not_equal:
    vm.template go_on_if<Relation::NotEqual>();
    continue;
  if_greater_or_equal:
    vm.template go_on_if<Relation::GreaterOrEqual>();
    continue;
  if_not_zero:
    vm.go_on_if(!vm.left().is_zero());
    continue;
  link:
    vm.link();
    continue;
  jump:
    if (vm.arrive(vm.target())) return Exit::BetweenStatements;
    continue;
  jump_to_line:
    if (vm.jump(vm.sampled(operation::line))) return Exit::BetweenStatements;
    continue;
  jump_to:
    if (vm.jump(vm.template left<Place>())) return Exit::BetweenStatements;
    continue;
  push_return:
    vm.push_return();
    continue;
  pop_return:
    if (vm.jump(FastPath::pop_return(dialect))) return Exit::BetweenStatements;
    continue;
  next:
    if (vm.next()) return Exit::BetweenStatements;
    continue;
  call:
    if (vm.is_due()) return Exit::Deadline;
    if (vm.call()) return Exit::Blocked;
    continue;
  leave:
    vm.leave();
    continue;
  observe:
    if (vm.observe()) return Exit::Halted;
    continue;
  end_statement:
    if (vm.arrive(vm.at_ + 1)) return Exit::BetweenStatements;
  }
}
#pragma GCC diagnostic pop

} // namespace typein::basic
