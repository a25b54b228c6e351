#pragma once

#include "basic/engine/measuring.hpp"

namespace typein::basic {

// What each instruction does. A dialect's FastPath supplies the arithmetic, arrays and loops, all inline and charging
// their cost to the meter that they are given. Nothing else sees a Vm, so its members stay in registers.
//
// Working out what an operation costs takes longer than doing it. So a whole stretch of instructions is charged as it
// is entered, by its last sample. For a new sample, each of them is sent to be measured before it next runs.
template <class FastPath, class Dialect> class Vm {
public:
  using Exit = Engine::Exit;

  [[gnu::flatten, gnu::noinline]] static Exit run(Dialect &dialect);

  Vm(const Vm &) = delete;
  Vm &operator=(const Vm &) = delete;

private:
  using Number = typename FastPath::Number;

  Vm(Dialect &dialect, const void *measuring) : dialect_(dialect), measuring_(measuring) {}
  // Only an error leaves with anything unsaved. Catching it here would mean throwing it again, which is slow.
  [[gnu::always_inline]] ~Vm() {
    if (at_) stop_short(at_->ends_stretch() ? 0 : cost_of_rest(at_ + 1), 0);
  }

  [[nodiscard]] Engine &engine() const { return dialect_; }

  // Code outside this loop sees only what is saved, and may change anything that is restored.
  void save(int step) {
    engine().timeline.work() = work_;
    engine().current_ = static_cast<int>(at_ - engine().bytecode.instructions.data());
    engine().next_ = engine().current_ + step;
    at_ = nullptr;
  }
  void restore() {
    work_ = engine().timeline.work();
    limit_ = engine().attention_ ? 0 : engine().timeline.work_limit();
    slots_ = engine().bytecode.slots.data();
    at_ = engine().bytecode.instructions.data() + engine().next_;
  }
  // Saves in the middle of a stretch, less what it has been charged in advance.
  void stop_short(Cycles unspent, int step) {
    engine().refunded_ = unspent;
    work_ -= unspent;
    save(step);
  }
  void resume() {
    restore();
    if (!engine().refunded_) return enter(at_);
    work_ += *std::exchange(engine().refunded_, std::nullopt);
  }

  void enter(Instruction *first) {
    at_ = first;
    if (at_->stretch.is_due()) [[unlikely]]
      engine().bytecode.start_sample(at_, measuring_);
    work_ += at_->stretch.cycles;
  }

  // Values.

  template <class Operation> [[nodiscard, gnu::flatten]] auto unmetered(Operation operation) {
    return operation(FastPath{dialect_, {}}, Operands<Number>{*at_, slots_});
  }
  template <class T = Number> [[nodiscard]] T left() const { return from_value<T>(slots_[at_->left]); }
  template <class T = Number> [[nodiscard]] T right() const { return from_value<T>(slots_[at_->right]); }
  void yield(auto value) {
    slots_[at_->result] = to_value(value);
    ++at_;
  }
  void calculate(auto operation) {
    const Number value = unmetered(operation);
    yield(at_->variant != 0 ? FastPath::narrow(value) : value);
  }
  template <Relation relation> void compare() { yield(unmetered(operation::Truth<relation>{})); }

  [[nodiscard]] const Function &function() const {
    return engine().bytecode.functions[static_cast<std::size_t>(at_->operand)];
  }
  void apply() {
    const auto [value, cost] = applied(engine(), function(), left<Value>(), right<Value>());
    work_ += cost;
    yield(value);
  }
  void take_shortcut() {
    const Value answer = function().shortcut(left<Value>(), right<Value>());
    if (answer != Value{}) [[likely]]
      return yield(answer);
    work_ -= at_->operand_cost;
    apply();
  }

  // Arrays.

  // Hands the position back, so that the caller need keep nothing across the call.
  [[gnu::noinline]] static unsigned find_axis(Dialect &dialect, Instruction &instruction, unsigned position) {
    FoundAxis found = FastPath::axis_of(dialect, static_cast<int>(instruction.operand), instruction.dimension);
    if (instruction.op != Op::Index) found.start += FastPath::origin(dialect);
    instruction.axis = {static_cast<std::uint16_t>(found.count), static_cast<std::uint16_t>(found.stride),
                        static_cast<std::uint16_t>(found.start)};
    Engine &engine = dialect;
    engine.with_axes_.push_back(static_cast<int>(&instruction - engine.bytecode.instructions.data()));
    if (position >= instruction.axis.count) FastPath::refuse_subscript();
    return position;
  }
  void forget_axes() {
    for (std::vector<int> &known = engine().with_axes_; !known.empty(); known.pop_back())
      engine().bytecode.instructions[static_cast<std::size_t>(known.back())].axis.count = 0;
  }
  [[nodiscard]] int indexed() {
    unsigned position = unmetered(operation::position);
    if (position >= at_->axis.count) [[unlikely]]
      position = find_axis(dialect_, *at_, position);
    return static_cast<int>(left<unsigned>() + at_->axis.start + position * at_->axis.stride);
  }
  void store(int address, const Slot &value) {
    FastPath::store(dialect_, address, from_value<Number>(slots_[value]));
    ++at_;
  }

  // Jumps. Each is true if the engine wants to step in before the next statement.

  [[nodiscard]] Instruction *target() const {
    return reinterpret_cast<Instruction *>(reinterpret_cast<char *>(at_) + at_->operand);
  }
  void go_on_if(bool condition) {
    if (condition) return enter(at_ + 1);
    work_ += at_->extra_cost;
    enter(target());
  }
  template <Relation relation> void go_on_if() { go_on_if(unmetered(operation::Holds<relation>{})); }
  [[nodiscard]] bool arrive(Instruction *next) {
    if (work_ < limit_) [[likely]] {
      enter(next);
      return false;
    }
    engine().resume_ = at_->place;
    save(static_cast<int>(next - at_));
    return true;
  }
  [[nodiscard]] bool jump(Place place) {
    if (at_->place != place) [[unlikely]] {
      save(0);
      engine().aim(engine().current_, place);
      restore();
    }
    work_ += at_->extra_cost;
    return arrive(target());
  }
  [[nodiscard]] bool next() {
    const Step step = unmetered(operation::step);
    slots_[step.counter] = step.value;
    if (step.goes_on) [[likely]]
      return jump(step.start);
    FastPath::end_loop(dialect_);
    enter(at_ + 1);
    return false;
  }
  void link() {
    const Cycles before = at_->cost;
    save(0);
    engine().link(engine().current_);
    restore();
    work_ += at_->cost - before;
  }
  void push_return() {
    if (FastPath::push_return(dialect_, at_->place)) limit_ = 0; // A deep stack may call for other code.
    ++at_;
  }

  // Services.

  // A call may look at the keys, so the host must first have its turn.
  [[nodiscard]] bool is_due() {
    if (work_ - at_->cost < engine().timeline.work_limit()) [[likely]]
      return false;
    stop_short(at_->cost, 0);
    return true;
  }
  // True if it has blocked.
  [[nodiscard]] bool call() {
    if (at_->variant != 0) FastPath::begin_statement(dialect_);
    const Call &call = engine().bytecode.calls[static_cast<std::size_t>(at_->operand)];
    const bool may_move_arrays = call.may_move_arrays;
    const Slot result = at_->result;
    save(1);
    call.service(engine(), call, result);
    if (engine().blocker_) return true;
    if (may_move_arrays) forget_axes();
    restore();
    enter(at_);
    return false;
  }
  void leave() {
    const auto value = left<Value>();
    save(0);
    engine().leave(value);
    restore();
    enter(at_);
  }
  [[nodiscard]] bool observe() {
    // The rest may have been measured since, from another entry. The observer's clock must not go back.
    stop_short(std::min(cost_of_rest(at_), work_ - engine().timeline.work()), 1);
    if (engine().observer_halts()) return true;
    resume();
    return false;
  }

  Dialect &dialect_;
  const void *measuring_; // The label of an instruction that is to be measured.
  Cycles work_ = 0;
  Cycles limit_ = 0; // The work at which to stop between statements.
  Instruction *at_ = nullptr;
  Value *slots_ = nullptr;
};

} // namespace typein::basic
