#pragma once

#include <set>

#include "hosts/session.hpp"
#include "support/fake_machine.hpp"

namespace typein::testing {

// A program that looks at the keyboard at set moments in each pass of a loop, and notes what it sees.
class PollingMachine : public FakeMachine {
public:
  MachineTime loop_time = std::chrono::milliseconds{20};
  std::vector<MachineTime> looks_at{MachineTime{1}};
  std::vector<std::u32string> seen{1}; // For each look in the loop, the lone keys found by it.
  std::set<Key> held;

  void run_until(MachineTime deadline) override {
    seen.resize(looks_at.size());
    for (MachineTime pass = now() - now() % loop_time; pass <= deadline; pass += loop_time)
      for (std::size_t index = 0; index < looks_at.size(); ++index) {
        const MachineTime moment = pass + looks_at[index];
        if (moment <= now() || moment > deadline) continue;
        last_look_ = moment;
        if (held.size() == 1) seen[index] += static_cast<char32_t>(*held.begin());
      }
    FakeMachine::run_until(deadline);
  }

  void set_key(Key key, KeyState state) override {
    FakeMachine::set_key(key, state);
    held.erase(key);
    if (state == KeyState::Down) held.insert(key);
  }

  [[nodiscard]] MachineTime keys_last_read() const override { return last_look_; }

  [[nodiscard]] std::u32string presses() const {
    std::u32string text;
    for (const hosts::KeyEvent &event : keys)
      if (event.state == KeyState::Down) text += event.key == Key::Shift ? U'^' : static_cast<char32_t>(event.key);
    return text;
  }

private:
  MachineTime last_look_ = -std::chrono::hours{1};
};

struct PollingSession : hosts::Session {
  explicit PollingSession(hosts::SessionOptions options = {})
      : Session([](bool) { return std::make_unique<PollingMachine>(); }, std::move(options)) {}
  [[nodiscard]] PollingMachine &fake() { return static_cast<PollingMachine &>(machine()); }
};

} // namespace typein::testing
