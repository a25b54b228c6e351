#pragma once

#include <coroutine>
#include <exception>
#include <utility>

namespace typein::basic {

// Work that takes machine time or waits for a key, written as a coroutine so that it reads from top to bottom
// while the host still owns the loop. A task starts at once and runs until it, or one that it awaits, must wait.
class [[nodiscard]] Task {
public:
  class Promise {
  public:
    Task get_return_object() { return Task{Handle::from_promise(*this)}; }
    // NOLINTBEGIN(readability-convert-member-functions-to-static): the language calls these on an instance.
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    // NOLINTEND(readability-convert-member-functions-to-static)
    void return_void() {}
    void unhandled_exception() { failure_ = std::current_exception(); }

  private:
    friend Task;
    const Task *awaited_ = nullptr;
    std::exception_ptr failure_;
  };
  using promise_type = Promise;
  using Handle = std::coroutine_handle<Promise>;

  Task() = default;
  Task(Task &&other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Task &operator=(Task other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Task() {
    if (handle_) handle_.destroy();
  }

  [[nodiscard]] bool done() const { return !handle_ || handle_.done(); }
  // Carries on from the innermost wait.
  void resume() const {
    if (const Task *&awaited = handle_.promise().awaited_) {
      awaited->resume();
      if (!awaited->done()) return;
      awaited = nullptr;
    }
    handle_.resume();
  }
  // Throws what the task threw, if anything.
  void check() const {
    if (handle_ && handle_.promise().failure_) std::rethrow_exception(handle_.promise().failure_);
  }

  [[nodiscard]] bool await_ready() const { return done(); }
  void await_suspend(Handle parent) const { parent.promise().awaited_ = this; }
  void await_resume() const { check(); }

private:
  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};

} // namespace typein::basic
