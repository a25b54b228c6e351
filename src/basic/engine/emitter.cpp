#include "basic/engine/emitter.hpp"

namespace typein::basic {

void Emitter::begin_statement(Origin origin) {
  origin_ = origin;
  statement_start_ = here();
  has_call_ = false;
}

void Emitter::mark_statement() {
  if (!code_.is_observed) return;
  const Cycles pending = std::exchange(cost_, 0);
  plain(Op::Observe);
  cost_ = pending;
  statement_start_ = here();
}

void Emitter::end_statement(Place next, bool always) {
  if (has_call_ || always) with_place(Op::EndStatement, next);
  if (cost_ == 0) return;
  // Jumps land on the next statement, so it cannot be left to carry this one's cost.
  if (here() == statement_start_) return plain(Op::Nothing);
  code_.instructions.back().cost += std::exchange(cost_, 0);
}

void Emitter::push(Slot slot, Type type) {
  if (operands_.size() == Code::temporaries) throw OutOfSlots{};
  operands_.push_back({slot, type});
}

void Emitter::push_constant(Value value, Type type) {
  push(code_.add_slot(value), type);
  operands_.back().is_constant = true;
}

std::optional<Value> Emitter::constant() const {
  if (!operands_.back().is_constant) return std::nullopt;
  return code_.slots[operands_.back().slot];
}

void Emitter::unary(Op op) {
  const Slot operand = pop();
  add({.op = op, .result = push_result(Type::Number), .left = operand});
}

void Emitter::binary(Op op) {
  const Slot right = pop();
  const Slot left = pop();
  add({.op = op, .result = push_result(Type::Number), .left = left, .right = right});
}

void Emitter::compare(Relation relation) {
  binary(static_cast<Op>(static_cast<int>(Op::Less) + static_cast<int>(relation) - static_cast<int>(Relation::Less)));
  operands_.back().is_truth = true;
}

void Emitter::index(int array, int dimension, bool last) {
  binary(Op::Index);
  set_type(Type::Internal);
  code_.instructions.back().dimension = {low_byte(std::min(dimension, 0xFF)), last};
  code_.instructions.back().operand = array;
}

void Emitter::load() {
  extend(code_.instructions.back(), Op::Fetch);
  set_type(Type::Number);
}

void Emitter::store() {
  const Slot value = pop();
  if (Instruction *const index = producer(); index && index->op == Op::Index) {
    extend(*index, Op::Put);
    index->result = value;
    last_result_ = -1;
    return drop();
  }
  add({.op = Op::Store, .left = pop(), .right = value});
}

void Emitter::narrow() {
  Instruction *const last = producer();
  if (last && last->op >= Op::Add && last->op <= Op::Divide)
    last->variant = 1;
  else if (!last || last->op != Op::Fetch)
    unary(Op::Narrow);
}

void Emitter::extend(Instruction &last, Op op) {
  last.op = op;
  last.cost += std::exchange(cost_, 0);
}

void Emitter::assign(Slot variable) {
  Instruction *const instruction = producer();
  const Slot value = pop();
  if (instruction)
    instruction->result = variable;
  else
    add({.op = Op::Move, .result = variable, .left = value});
}

void Emitter::spill() {
  Slot temporary = 0;
  for (Operand &operand : operands_) {
    if (operand.slot != temporary) add({.op = Op::Move, .result = temporary, .left = operand.slot});
    operand = {temporary++, operand.type};
  }
}

int Emitter::skip_if_false(int cost) {
  if (Instruction *const last = producer(); last && last->op >= Op::Less && last->op <= Op::GreaterOrEqual) {
    last->op = static_cast<Op>(static_cast<int>(last->op) - static_cast<int>(Op::Less) + static_cast<int>(Op::IfLess));
    drop();
  } else {
    consume(Op::IfNotZero);
  }
  code_.instructions.back().extra_cost = cost;
  code_.instructions.back().operand = leap(1); // If a syntax error comes before it is landed, it leads on to that.
  last_result_ = -1;
  return here() - 1;
}

void Emitter::land(int skip) { code_.instructions[static_cast<std::size_t>(skip)].operand = leap(here() - skip); }

// Each way out gets a jump of its own, since a program's last report may name the statement that it left by.
void Emitter::leave_for(Place next, std::span<const int> skips) {
  with_place(Op::Link, next);
  for (const int skip : skips) leave_from(skip, next);
}

void Emitter::leave_from(int skip, Place next) {
  land(skip);
  begin_statement(code_.origins[static_cast<std::size_t>(skip)]);
  with_place(Op::Link, next);
}

void Emitter::with_place(Op op, Place place) { add({.op = op, .place = place}); }

void Emitter::consume(Op op) { add({.op = op, .left = pop()}); }

Slot Emitter::pop() {
  const Slot slot = operands_.back().slot;
  drop();
  return slot;
}

Slot Emitter::push_result(Type type) {
  push(static_cast<Slot>(operands_.size()), type);
  last_result_ = here();
  return operands_.back().slot;
}

void Emitter::add(Instruction instruction) {
  instruction.cost = std::exchange(cost_, 0);
  code_.instructions.push_back(instruction);
  code_.origins.push_back(origin_);
}

void Emitter::apply(Function function, std::size_t arity, Type result) {
  arity == 1 ? unary(Op::Apply) : binary(Op::Apply);
  set_type(result);
  code_.instructions.back().operand = size_of(code_.functions);
  code_.functions.push_back(function);
}

void Emitter::call(Call::Service service, std::size_t arity, std::optional<Type> result) {
  Call call;
  call.service = service;
  while (arity-- > 0) call.arguments[arity] = pop();
  call.pending = static_cast<Slot>(operands_.size());
  for (std::size_t index = 0; index < std::min(operands_.size(), call.stacked.size()); ++index)
    call.stacked[index] = operands_[index].type != Type::Internal;
  code_.calls.push_back(call);
  add({.op = Op::Call,
       .variant = low_byte(std::exchange(has_call_, true) ? 0 : 1),
       .result = result ? push_result(*result) : Slot{0},
       .operand = size_of(code_.calls) - 1});
}

Instruction *Emitter::producer() {
  const bool fresh = last_result_ == here() - 1 && here() > statement_start_;
  return fresh && code_.instructions.back().result == operands_.back().slot ? &code_.instructions.back() : nullptr;
}

} // namespace typein::basic
