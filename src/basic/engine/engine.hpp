#pragma once

#include <functional>
#include <optional>
#include <unordered_map>

#include "basic/engine/code.hpp"
#include "basic/engine/timeline.hpp"
#include "hardware/memory.hpp"

namespace typein::basic {

// A place once found: its first instruction, and what the original spends looking for it.
struct Target {
  std::int32_t instruction = 0;
  std::int32_t cost = 0;
};

// A dialect's answer for one subscript of an array as it now lies. No position is in range of a wrong dimension.
struct FoundAxis {
  int count = 0;
  std::int64_t stride = 0;
  int start = 0;
  int cost = 0;
};

// Runs compiled code for any dialect, and keeps it true to machine memory.
//
// Code is compiled when first reached and assumes things about memory: the bytes it was compiled from, which
// variables exist and how long each takes to find. Whatever breaks an assumption calls invalidate(). At the end of
// the statement the dialect writes its slots back, all code is dropped, and the run carries on from its Place.
class Engine {
public:
  Engine(Cycles per_second, bool write_through) : timeline(per_second), write_through_(write_through) {}
  Engine(const Engine &) = delete;
  Engine &operator=(const Engine &) = delete;
  virtual ~Engine() = default;

  // Runs until the dialect throws, which is also how a program ends.
  Task execute(Place start);
  // The same after an error that the program traps, keeping the code that it has.
  Task carry_on(Place start);

  void charge(Cycles cycles) { timeline.work() += cycles; }
  // The statement now running. There is none just after a flush.
  [[nodiscard]] std::optional<Origin> origin() const;
  [[nodiscard]] bool write_through() const { return write_through_; }
  // Lines compiled together follow one another without a jump, but a POKE may make the work go to waste.
  [[nodiscard]] int lines_at_once() const { return write_through_ ? 1 : 32; }

  // These take effect at the end of the statement.
  void request_attention() { attention_ = true; }
  void go_to(Place place);
  void invalidate();
  // Counts work that fresh code would not need. Enough of it invalidates.
  void count_waste(int instructions);

  void depend_on(int address, int length);
  [[nodiscard]] bool depends_on(int address) const { return source_bytes_[static_cast<std::uint16_t>(address)]; }
  // Writes back and drops all code at once. Not for use in the middle of a statement.
  void flush();

  // For services: holds the statement up until the task is done.
  void block_on(Task task);
  // For services: runs the expression at `instruction`, whose value becomes the service's result.
  void evaluate(int instruction);
  [[nodiscard]] int evaluation_depth() const { return size_of(frames_); }
  // For services: the original has left an extra value on its stack, under the result. Every operator still to
  // come then takes the operand above the one it should.
  void leave_stray_operand(Value stray);

  // Calls the observer as each statement compiled from now on begins, and tells it whether that code has yet to run
  // once. If it returns true, the host gets its turn first.
  void observe(std::function<bool(bool is_new)> observer);

  Timeline timeline;
  Code bytecode;

protected:
  enum class Exit { Deadline, Blocked, BetweenStatements, Halted };

  // Runs a Vm with the dialect's FastPath.
  virtual Exit run_code() = 0;
  // Finds a place, compiling it if need be.
  [[nodiscard]] virtual Target locate(Place place) = 0;
  // Called when attention was requested, before going on to `next`.
  virtual void between_statements(Place next) = 0;
  virtual void write_back() = 0;
  // The code is gone: drop what referred to it, and fill the slots from memory.
  virtual void reload() = 0;

private:
  template <class FastPath, class Dialect> friend class Vm;

  static constexpr int none = -1;
  static constexpr int waste_limit = 4096; // About what recompiling a program's busy part costs.

  struct Frame {
    int call;          // The instruction that asked for the expression.
    std::size_t saved; // Where its temporaries start in saved_.
  };
  struct RecentTarget {
    Place place = no_place;
    Target target;
  };

  // A small table in front of targets_, for a RETURN or a computed jump that keeps changing its place.
  [[nodiscard]] RecentTarget &recent_for(Place place) {
    return recent_[static_cast<std::uint32_t>(place) * 0x9E3779B1U >> 24U];
  }
  // Makes a jump that has no fixed place ready to go to this one.
  void aim(int instruction, Place place);
  [[nodiscard]] Target target_of(Place place);
  [[nodiscard]] const Call &call_at(int instruction) const;
  void attend();
  [[nodiscard]] bool observer_halts();
  void link(int instruction);
  void leave(Value value);

  bool write_through_;
  int current_ = none; // The instruction being run, or the last one.
  int next_ = 0;
  // What the rest of a stretch was charged, while the VM has stopped in the middle of it.
  std::optional<Cycles> refunded_;
  Place resume_{};
  std::optional<Place> redirect_;
  bool attention_ = false;
  bool stale_ = false;
  int waste_ = 0;
  std::optional<Task> blocker_;
  std::vector<int> with_axes_; // Instructions whose axes a service may put out of date.
  std::vector<Frame> frames_;
  std::vector<Value> saved_;
  std::array<RecentTarget, 256> recent_;
  std::unordered_map<Place, Target> targets_;
  std::bitset<Memory::address_space> source_bytes_;
  std::function<bool(bool)> observer_;
};

} // namespace typein::basic
