#pragma once

#include <functional>
#include <limits>
#include <optional>

#include "basic/engine/task.hpp"
#include "hardware/clock.hpp"

namespace typein::basic {

// Runs a machine's main task against the host's deadlines. A task that is paused for a deadline cannot tell, and
// one that waits is woken only by its time or by a key, so where the deadlines fall never changes the run.
//
// An alarm interrupts the main task with a second one. A BASIC statement cannot stop half way, so it may run past the
// alarm: the clock then goes back to serve the alarm on time, and the statement's remaining time passes afterwards.
class Timeline {
public:
  static constexpr Cycles forever = std::numeric_limits<Cycles>::max();

  struct [[nodiscard]] Wait {
    bool over;
    [[nodiscard]] bool await_ready() const { return over; }
    void await_suspend(std::coroutine_handle<> /*task*/) const {}
    void await_resume() const {}
  };
  struct [[nodiscard]] LongWait : Wait {
    Timeline &timeline;
    void await_resume() const { timeline.check_handler(); }
  };

  explicit Timeline(Cycles per_second) : clock_(per_second) {}

  // For the host's side.
  void run(const Task &main, Cycles deadline);
  void key_changed() { sleep_.end_if_restless(); }
  [[nodiscard]] bool awaits_key() const { return sleep_.wakes_on_key && now() < sleep_.until; }

  // For tasks. Lets the host in if its deadline has passed.
  Wait pace() const { return {clock_.work < work_limit_}; }
  LongWait sleep_until(Cycles moment) { return wait(moment, false); }
  // An alarm ends this wait too, since its handler may have done what a key would.
  LongWait key_or_time(Cycles moment = forever) { return wait(moment, true); }
  // Makes run() return before its deadline.
  Wait hand_back() {
    deadline_ = 0;
    return {false};
  }
  // The same at a point where a task would not have noticed a deadline. The next run() goes on to one where it does.
  Wait halt() {
    is_halted_ = true;
    return hand_back();
  }

  // Lets time pass without giving the host a turn.
  void skip_to(Cycles moment) {
    clock_.idle_until(moment);
    update_limit();
  }
  void set_stretch(Cycles stretch);
  // Starts `on_alarm` once, at this moment or when the last such task has ended.
  void set_alarm(Cycles moment);
  [[nodiscard]] bool has_alarm() const { return alarm_ != forever; }
  std::function<Task()> on_alarm;
  // Throws in the main task what a handler has thrown. The end of a long wait does so too.
  void check_handler() {
    if (failure_) std::rethrow_exception(std::exchange(failure_, {}));
  }

  [[nodiscard]] const Clock &clock() const { return clock_; }
  [[nodiscard]] Cycles now() const { return clock_.now(); }
  [[nodiscard]] Cycles &work() { return clock_.work; }
  // The work at which the deadline or the alarm is reached.
  [[nodiscard]] Cycles work_limit() const { return work_limit_; }

private:
  struct Sleep {
    void end_if_restless() { until = wakes_on_key ? 0 : until; }

    Cycles until = 0;
    bool wakes_on_key = false;
  };

  LongWait wait(Cycles moment, bool wakes_on_key) {
    sleep_ = {moment, wakes_on_key};
    return {{false}, *this};
  }
  [[nodiscard]] Cycles next_stop() const { return std::min(deadline_, clock_.horizon); }
  void update_limit() { work_limit_ = clock_.work_at(next_stop()); }
  void resume_main(const Task &main);
  void resume_handler();

  Clock clock_;
  Cycles deadline_ = 0;
  Cycles work_limit_ = 0;
  Sleep sleep_;
  bool is_halted_ = false;
  Cycles alarm_ = forever;
  Cycles owed_ = 0;                  // The time by which the main task has run ahead.
  std::optional<Sleep> interrupted_; // The main task's, while the handler runs.
  Task handler_;
  std::exception_ptr failure_;
};

} // namespace typein::basic
