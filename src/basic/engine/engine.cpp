#include "basic/engine/engine.hpp"

namespace typein::basic {

Task Engine::execute(Place start) {
  flush();
  return carry_on(start);
}

Task Engine::carry_on(Place start) {
  go_to(start);
  attend();
  for (;;) {
    const Exit exit = run_code();
    if (exit == Exit::Blocked) {
      const Task blocker = std::move(*blocker_);
      blocker_.reset();
      co_await blocker;
    }
    // GCC 12 would evaluate both sides of this inside the co_await.
    const Timeline::Wait wait = exit == Exit::Halted ? timeline.halt() : timeline.pace();
    co_await wait;
    if (exit == Exit::BetweenStatements && attention_) attend();
  }
}

std::optional<Origin> Engine::origin() const {
  const int instruction = frames_.empty() ? current_ : frames_.front().call;
  if (instruction == none) return std::nullopt;
  return bytecode.origins[static_cast<std::size_t>(instruction)];
}

void Engine::go_to(Place place) {
  redirect_ = place;
  attention_ = true;
}

void Engine::invalidate() { stale_ = attention_ = true; }

void Engine::count_waste(int instructions) {
  waste_ += instructions;
  if (waste_ > waste_limit) request_attention();
}

void Engine::depend_on(int address, int length) {
  for (int offset = 0; offset < length; ++offset) source_bytes_.set(static_cast<std::uint16_t>(address + offset));
}

void Engine::flush() {
  write_back();
  bytecode.clear();
  frames_.clear();
  with_axes_.clear();
  saved_.clear();
  targets_.clear();
  recent_.fill({});
  source_bytes_.reset();
  current_ = none;
  waste_ = 0;
  reload();
  stale_ = false;
}

void Engine::block_on(Task task) {
  if (task.done())
    task.check();
  else
    blocker_ = std::move(task);
}

void Engine::evaluate(int instruction) {
  frames_.push_back({current_, saved_.size()});
  saved_.insert(saved_.end(), bytecode.slots.begin(), bytecode.slots.begin() + call_at(current_).pending);
  next_ = instruction;
}

void Engine::leave(Value value) {
  const Frame frame = frames_.back();
  frames_.pop_back();
  std::ranges::copy(std::span{saved_}.subspan(frame.saved), bytecode.slots.begin());
  saved_.resize(frame.saved);
  bytecode.slots[bytecode.instructions[static_cast<std::size_t>(frame.call)].result] = value;
  next_ = frame.call + 1;
}

void Engine::leave_stray_operand(Value stray) {
  const auto shift = [&](const Call &call, std::span<Value> operands) {
    for (std::size_t index = std::min<std::size_t>(call.pending, call.stacked.size()); index-- > 0;)
      if (call.stacked[index]) std::swap(stray, operands[index]);
  };
  shift(call_at(current_), bytecode.slots);
  for (std::size_t depth = frames_.size(); depth-- > 0;)
    shift(call_at(frames_[depth].call), std::span{saved_}.subspan(frames_[depth].saved));
}

const Call &Engine::call_at(int instruction) const {
  return bytecode.calls[static_cast<std::size_t>(bytecode.instructions[static_cast<std::size_t>(instruction)].operand)];
}

Target Engine::target_of(Place place) {
  if (const auto known = targets_.find(place); known != targets_.end()) return known->second;
  const Target target = locate(place);
  targets_.emplace(place, target);
  return target;
}

void Engine::attend() {
  // Code that starts in the middle of a loop would need one more jump to close it, so wait a while for its top.
  stale_ |= waste_ > (next_ <= current_ ? waste_limit : 2 * waste_limit);
  attention_ = write_through_ || (waste_ > waste_limit && !stale_);
  const std::optional<Place> requested = std::exchange(redirect_, std::nullopt);
  if (current_ != none) between_statements(requested.value_or(resume_));
  if (stale_ || write_through_) flush();
  const std::optional<Place> jump = redirect_ ? std::exchange(redirect_, std::nullopt) : requested;
  const Target target = target_of(jump.value_or(resume_));
  if (jump) charge(target.cost);
  next_ = target.instruction;
  refunded_.reset();
}

void Engine::observe(std::function<bool(bool)> observer) {
  observer_ = std::move(observer);
  bytecode.is_observed = true;
}

bool Engine::observer_halts() {
  return observer_(std::exchange(bytecode.instructions[static_cast<std::size_t>(current_)].variant, 1) == 0);
}

void Engine::aim(int instruction, Place place) {
  if (recent_for(place).place != place) recent_for(place) = {place, target_of(place)};
  const Target target = recent_for(place).target;
  Instruction &jump = bytecode.instructions[static_cast<std::size_t>(instruction)];
  jump.place = place;
  jump.operand = leap(target.instruction - instruction);
  jump.extra_cost = target.cost;
}

void Engine::link(int instruction) {
  const auto index = static_cast<std::size_t>(instruction);
  const Target target = target_of(bytecode.instructions[index].place);
  Instruction &jump = bytecode.instructions[index]; // Only now, since finding the target may have compiled more.
  jump.op = Op::Jump;
  jump.operand = leap(target.instruction - instruction);
  jump.cost += target.cost;
}

} // namespace typein::basic
