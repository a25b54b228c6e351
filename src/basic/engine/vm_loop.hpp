#pragma once

#include "basic/engine/vm.hpp"

namespace typein::basic {

// With labels as values each instruction has a jump of its own to the next, which is shorter and better predicted.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"
template <class FastPath, class Dialect> Engine::Exit Vm<FastPath, Dialect>::run(Dialect &dialect) {
  // In the order of Op.
  static const std::array labels{&&nothing,
                                 &&move,
                                 &&add,
                                 &&subtract,
                                 &&multiply,
                                 &&divide,
                                 &&negate,
                                 &&abs,
                                 &&floor,
                                 &&narrow,
                                 &&less,
                                 &&equal,
                                 &&less_or_equal,
                                 &&greater,
                                 &&not_equal,
                                 &&greater_or_equal,
                                 &&apply,
                                 &&shortcut,
                                 &&both,
                                 &&either,
                                 &&index,
                                 &&fetch,
                                 &&put,
                                 &&store,
                                 &&push_return,
                                 &&observe,
                                 &&if_less,
                                 &&if_equal,
                                 &&if_less_or_equal,
                                 &&if_greater,
                                 &&if_not_equal,
                                 &&if_greater_or_equal,
                                 &&if_not_zero,
                                 &&link,
                                 &&jump,
                                 &&jump_to_line,
                                 &&jump_to,
                                 &&pop_return,
                                 &&next,
                                 &&call,
                                 &&leave,
                                 &&end_statement};
  static_assert(std::tuple_size_v<decltype(labels)> == static_cast<std::size_t>(Op::EndStatement) + 1);
  Vm vm(dialect, &&measure);
  vm.forget_axes();
  vm.resume();
  for (;;) {
    goto *vm.at_->label;
  measure:
    vm.at_->label = labels[static_cast<std::size_t>(vm.at_->op)];
    vm.work_ += measure<FastPath>(dialect, *vm.at_);
    continue;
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
  negate:
    vm.yield(vm.unmetered(operation::negative));
    continue;
  abs:
    vm.yield(vm.unmetered(operation::magnitude));
    continue;
  floor:
    vm.yield(vm.unmetered(operation::floor));
    continue;
  narrow:
    vm.yield(FastPath::narrow(vm.left()));
    continue;
  less:
    vm.template compare<Relation::Less>();
    continue;
  equal:
    vm.template compare<Relation::Equal>();
    continue;
  less_or_equal:
    vm.template compare<Relation::LessOrEqual>();
    continue;
  greater:
    vm.template compare<Relation::Greater>();
    continue;
  not_equal:
    vm.template compare<Relation::NotEqual>();
    continue;
  greater_or_equal:
    vm.template compare<Relation::GreaterOrEqual>();
    continue;
  apply:
    vm.apply();
    continue;
  shortcut:
    vm.take_shortcut();
    continue;
  both:
    vm.yield(vm.template left<std::uint64_t>() & vm.template right<std::uint64_t>());
    continue;
  either:
    vm.yield(vm.template left<std::uint64_t>() | vm.template right<std::uint64_t>());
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
  push_return:
    vm.push_return();
    continue;
  observe:
    if (vm.observe()) return Exit::Halted;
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
    goto measure;
  jump:
    if (vm.arrive(vm.target())) return Exit::BetweenStatements;
    continue;
  jump_to_line:
    if (vm.jump(vm.unmetered(operation::line))) return Exit::BetweenStatements;
    continue;
  jump_to:
    if (vm.jump(vm.template left<Place>())) return Exit::BetweenStatements;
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
  end_statement:
    if (vm.arrive(vm.at_ + 1)) return Exit::BetweenStatements;
  }
}
#pragma GCC diagnostic pop

} // namespace typein::basic
