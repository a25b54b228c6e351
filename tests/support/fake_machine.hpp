#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "core/machine.hpp"
#include "hosts/input_script.hpp"

namespace typein::testing {

// A machine whose screen and manners a test sets, and which notes what is done to it.
class FakeMachine : public Machine {
public:
  static constexpr std::array<Rgb, 3> palette{{{0, 0, 0}, {255, 255, 255}, {215, 0, 0}}};
  static constexpr std::array<KeyHelp, 1> key_help{{{"Escape", "BREAK"}}};

  MachineTime operation{1}; // Time passes in steps of this size.
  MachineTime stops_at = MachineTime::max();
  Activity doing = Activity::Busy;
  Picture frame{320, 240, Bytes(std::size_t{320} * 240, 1), palette};
  TextGrid grid{32, 24, 32, 24, true, std::vector<Cell>(std::size_t{32} * 24, Cell{U' ', 0, 1, false})};
  std::vector<std::string> notices;

  hosts::InputScript keys;
  int runs = 0;
  bool is_closed = false;

  [[nodiscard]] const MachineInfo &info() const override { return about; }

  void run_until(MachineTime deadline) override {
    ++runs;
    const bool is_running = outcome_.status == Status::Running;
    const MachineTime end = is_running ? std::min(deadline, stops_at) : deadline;
    if (end > now_) now_ += (end - now_ + operation - MachineTime{1}) / operation * operation;
    if (is_running && now_ >= stops_at) outcome_ = {Status::Ended, "0/10", now_};
  }

  [[nodiscard]] MachineTime now() const override { return now_; }
  [[nodiscard]] const Outcome &outcome() const override { return outcome_; }
  [[nodiscard]] Activity activity() const override { return doing; }
  void set_key(Key key, KeyState state) override { keys.push_back({now_, key, state}); }
  [[nodiscard]] const Picture &picture() override { return frame; }
  [[nodiscard]] const TextGrid &text() override { return grid; }

  // Each sample is its own number, so that a gap or a repeat shows.
  void render_sound(std::int64_t first, std::span<std::int16_t> samples) override {
    for (auto &sample : samples) sample = static_cast<std::int16_t>(first++);
  }

  [[nodiscard]] Byte peek(std::uint16_t address) override { return low_byte(address); }
  [[nodiscard]] std::vector<std::string> take_notices() override { return std::exchange(notices, {}); }
  void close() override { is_closed = true; }

  MachineInfo about{"fake", "Fake machine", key_help};

private:
  MachineTime now_{};
  Outcome outcome_;
};

} // namespace typein::testing
