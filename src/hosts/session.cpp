#include "hosts/session.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include "core/tones.hpp"
#include "hosts/authoring/debugger.hpp"

namespace typein::hosts {
namespace {

// Well inside the second for which a machine remembers its sound.
constexpr std::int64_t max_pending_samples = sample_rate / 2;
// A machine keeps every notice until it is asked, so it is never left alone for longer.
constexpr std::chrono::minutes longest_stretch{1};

// A script that uses the joystick has it from the start, unless it first touches it later with an `up`, which is how
// a record says that it was plugged in just then.
bool starts_with_joystick(const InputScript &script) {
  for (const auto &[time, key, state] : script)
    if (key >= Key::JoyUp && key <= Key::JoyFire) return state == KeyState::Down || time == MachineTime{};
  return false;
}

} // namespace

std::uint64_t timer_seed_for(std::uint64_t seed) { return std::mt19937_64(seed)(); }

Session::Session(MachineFactory start, SessionOptions options)
    : start_(std::move(start)), options_(std::move(options)) {
  options_.joystick = options_.joystick || starts_with_joystick(options_.script);
  switch_on();
}

void Session::advance_to(MachineTime deadline) {
  while (reached_ < deadline && !time_is_up() && !is_halted()) advance_until_stop(deadline);
}

void Session::advance_until_stop(MachineTime deadline) {
  deadline = std::min(deadline, options_.time_limit.value_or(max_machine_time));
  const bool wants_frames = options_.capture && (options_.capture->wants_frames() || options_.capture->wants_sound());
  while (reached_ < deadline) {
    play_due_keys();
    MachineTime next = std::min(deadline, wants_frames ? next_frame_ : reached_ + longest_stretch);
    if (next_event_ < options_.script.size()) next = std::min(next, options_.script[next_event_].time);

    const bool was_running = machine_->outcome().status == Status::Running;
    machine_->run_until(next);
    // A halt may be past `next`, but what is due then must wait until the machine would have let it in.
    if (is_halted()) {
      reached_ = std::min(next - MachineTime{1}, machine_->now());
      return;
    }
    reached_ = std::min(next, machine_->now());
    add_notices(machine_->take_notices());
    if (wants_frames && reached_ == next_frame_) capture_frame();
    if (machine_->outcome().status == Status::Running) continue;
    if (options_.debugger) options_.debugger->end_run(elapsed());
    if (was_running) return;
  }
}

bool Session::time_is_up() const { return reached_ >= options_.time_limit.value_or(max_machine_time); }

bool Session::is_halted() const { return options_.debugger != nullptr && options_.debugger->is_halted(); }

MachineTime Session::elapsed() const {
  const Outcome &outcome = machine_->outcome();
  return outcome.status == Status::Running ? reached_ : outcome.time;
}

void Session::press(Key key, KeyState state) {
  if (options_.capture) options_.capture->add_key({machine_->now(), key, state});
  machine_->set_key(key, state);
}

void Session::restart() {
  close();
  switch_on();
}

void Session::plug_in_joystick() {
  if (!std::exchange(options_.joystick, true)) press(Key::JoyFire, KeyState::Up);
}

bool Session::open(const std::filesystem::path &file) {
  OpenedProgram program = options_.open ? options_.open(file) : OpenedProgram{{}, {"A file cannot be opened here"}};
  add_notices(std::move(program.messages));
  if (!program.start) return false;
  options_.script.clear();
  restart_with(std::move(program.start));
  return true;
}

std::vector<std::string> Session::reload(const std::filesystem::path &file) {
  OpenedProgram program = options_.open(file);
  if (!program.start) return std::move(program.fault);
  add_notices(std::move(program.messages));
  restart_with(std::move(program.start));
  return {};
}

std::vector<std::string> Session::take_notices() {
  add_notices(machine_->take_notices());
  if (options_.debugger) add_notices(options_.debugger->take_notices());
  return std::exchange(notices_, {});
}

std::vector<std::int16_t> Session::take_sound() {
  gather_sound();
  return std::exchange(sound_, {});
}

void Session::finish() {
  if (!options_.capture) return;
  if (options_.capture->wants_sound()) gather_sound();
  add_notices(options_.capture->finish(machine_->picture(), reached_ + Capture::frame_time != next_frame_));
}

void Session::close() {
  if (options_.debugger) options_.debugger->end_run(elapsed());
  machine_->close();
  add_notices(machine_->take_notices());
}

void Session::restart_with(MachineFactory start) {
  // The old factory lives on here until the last of its machines has gone.
  std::swap(start_, start);
  restart();
}

void Session::switch_on() {
  machine_ = start_(options_.joystick);
  if (options_.debugger) options_.debugger->attach(*machine_);
  reached_ = {};
  next_frame_ = Capture::frame_time;
  next_event_ = 0;
  next_sample_ = 0;
  if (!options_.capture) return;
  options_.capture->forget_keys();
  // A program can tell that a joystick is plugged in, so the record must plug it in even if it is never touched.
  if (options_.joystick) options_.capture->add_key({MachineTime{}, Key::JoyFire, KeyState::Up});
}

void Session::play_due_keys() {
  const InputScript &script = options_.script;
  for (; next_event_ < script.size() && script[next_event_].time <= reached_; ++next_event_)
    press(script[next_event_].key, script[next_event_].state);
}

void Session::capture_frame() {
  next_frame_ += Capture::frame_time;
  if (options_.capture->wants_frames()) options_.capture->add_frame(machine_->picture());
  if (options_.capture->wants_sound()) gather_sound();
}

void Session::add_notices(std::vector<std::string> notices) {
  for (std::string &notice : notices) {
    if (std::find(notices_.begin(), notices_.end(), notice) != notices_.end()) continue;
    // The last may say where the user's work was saved, so it is the one before that gives way.
    if (notices_.size() == max_notices) notices_.pop_back();
    notices_.push_back(std::move(notice));
  }
}

// Each sample is rendered once, for the capture and the host alike.
void Session::gather_sound() {
  const std::int64_t end = samples_before(reached_);
  const std::int64_t first = std::max(next_sample_, end - max_pending_samples);
  if (first >= end) return;
  const auto count = static_cast<std::size_t>(end - first);
  sound_.resize(sound_.size() + count);
  const auto fresh = std::span(sound_).last(count);
  machine_->render_sound(first, fresh);
  next_sample_ = end;
  if (options_.capture && options_.capture->wants_sound()) options_.capture->add_sound(fresh);
  if (std::ssize(sound_) > max_pending_samples) sound_.erase(sound_.begin(), sound_.end() - max_pending_samples);
}

} // namespace typein::hosts
