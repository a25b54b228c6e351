#pragma once

#include "basic/engine/engine.hpp"
#include "basic/engine/operations.hpp"

namespace typein::basic {

// What each instruction does. A dialect's FastPath supplies the arithmetic, arrays and loops, all inline and charging
// their cost to the meter that they are given. Nothing else sees a Vm, so its members stay in registers.
template <class FastPath, class Dialect> class Vm {
public:
  using Exit = Engine::Exit;

  [[gnu::flatten, gnu::noinline]] static Exit run(Dialect &dialect);

  Vm(const Vm &) = delete;
  Vm &operator=(const Vm &) = delete;

private:
  using Number = typename FastPath::Number;

  explicit Vm(Dialect &dialect) : dialect_(dialect) {}
  // Only an error leaves with anything unsaved. Catching it here would mean throwing it again, which is slow.
  [[gnu::always_inline]] ~Vm() {
    if (at_) save(0);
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

  template <class Operation>
  [[gnu::noinline, gnu::flatten]] static Cycles measure(Dialect &dialect, Instruction &instruction,
                                                        const Value *slots) {
    const Cycles change = instruction.sample.take([&] {
      Cycles cycles = 0;
      static_cast<void>(Operation{}(FastPath{dialect, cycles}, Operands<Number>{instruction, slots}));
      return cycles;
    });
    instruction.cost += change;
    return change;
  }
  // Working out what an operation costs takes longer than doing it, so that is done only for samples.
  template <class Operation> [[nodiscard, gnu::flatten]] auto sampled(Operation operation) {
    if (at_->sample.is_due()) [[unlikely]]
      work_ += measure<Operation>(dialect_, *at_, slots_);
    return operation(FastPath{dialect_, {}}, Operands<Number>{*at_, slots_});
  }

  template <class T = Number> [[nodiscard]] T left() const { return from_value<T>(slots_[at_->left]); }
  template <class T = Number> [[nodiscard]] T right() const { return from_value<T>(slots_[at_->right]); }
  void yield(auto value) {
    slots_[at_->result] = to_value(value);
    ++at_;
  }
  void calculate(auto operation) {
    const Number value = sampled(operation);
    yield(at_->variant != 0 ? FastPath::narrow(value) : value);
  }

  [[nodiscard]] const Function &function() const {
    return engine().bytecode.functions[static_cast<std::size_t>(at_->operand)];
  }
  void apply() {
    engine().timeline.work() = work_;
    yield(function().apply(engine(), left<Value>(), right<Value>()));
    work_ = engine().timeline.work();
  }
  // Unusual arguments have unusual costs, so only those that the shortcut takes are sampled.
  void take_shortcut() {
    const Value answer = function().shortcut(left<Value>(), right<Value>());
    if (answer == Value{}) return apply();
    CostSample &sample = at_->sample;
    if (sample.is_due()) [[unlikely]] {
      sample.take([this, before = work_] {
        apply();
        return work_ - before;
      });
      return;
    }
    work_ += sample.cycles();
    yield(answer);
  }

  // Arrays.

  // Hands the position back, so that the caller need keep nothing across the call.
  [[gnu::noinline]] static unsigned find_axis(Dialect &dialect, Instruction &instruction, unsigned position) {
    auto [count, stride, start, cost] =
        FastPath::axis_of(dialect, static_cast<int>(instruction.operand), instruction.dimension);
    if (instruction.op != Op::Index) start += FastPath::origin(dialect);
    instruction.axis = {static_cast<std::uint16_t>(count), static_cast<std::uint16_t>(stride),
                        static_cast<std::uint16_t>(start)};
    instruction.extra_cost = cost;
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
    unsigned position = sampled(operation::position);
    if (position >= at_->axis.count) [[unlikely]]
      position = find_axis(dialect_, *at_, position);
    work_ += at_->extra_cost;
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
    if (condition) {
      ++at_;
      return;
    }
    work_ += at_->extra_cost;
    at_ = target();
  }
  template <Relation relation> void go_on_if() { go_on_if(sampled(operation::Holds<relation>{})); }
  [[nodiscard]] bool arrive(Instruction *next) {
    if (work_ < limit_) [[likely]] {
      at_ = next;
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
    const Step step = sampled(operation::step);
    slots_[step.counter] = step.value;
    if (step.goes_on) [[likely]]
      return jump(step.start);
    FastPath::end_loop(dialect_);
    ++at_;
    return false;
  }
  void link() {
    const Cycles cost = at_->cost;
    save(0);
    engine().link(engine().current_);
    restore();
    work_ -= cost; // It runs again as a Jump.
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
    work_ -= at_->cost;
    save(0);
    return true;
  }
  // True if it has blocked.
  [[nodiscard]] bool call() {
    if (at_->variant != 0) FastPath::begin_statement(dialect_);
    const Call &call = engine().bytecode.calls[static_cast<std::size_t>(at_->operand)];
    const Slot result = at_->result;
    save(1);
    call.service(engine(), call, result);
    if (engine().blocker_) return true;
    forget_axes();
    restore();
    return false;
  }
  void leave() {
    const auto value = left<Value>();
    save(0);
    engine().leave(value);
    restore();
  }
  [[nodiscard]] bool observe() {
    save(1);
    if (engine().observer_halts()) return true;
    restore();
    return false;
  }

  Dialect &dialect_;
  Cycles work_ = 0;
  Cycles limit_ = 0; // The work at which to stop between statements.
  Instruction *at_ = nullptr;
  Value *slots_ = nullptr;
};

} // namespace typein::basic
