#pragma once

#include <algorithm>
#include <stdexcept>

#include "core/unicode.hpp"
#include "listing/program.hpp"
#include "support/memory_disk.hpp"
#include "support/text.hpp"

namespace typein::testing {

// Any machine on a disk of its own, with someone at the keyboard. Nothing here may wait for ever.
class Computer {
public:
  static constexpr MachineTime patience = std::chrono::seconds{60};

  struct Settings {
    bool joystick = false;
    bool write_through = false;
  };

  // At its prompt.
  explicit Computer(std::string_view machine) : name_(machine) { switch_on(); }
  // About to run a listing.
  Computer(std::string_view machine, std::string_view listing, Settings settings = {false, false})
      : name_(machine), settings_(settings) {
    start_file(Bytes(listing.begin(), listing.end()));
  }

  // These drop the machine without closing it, as a crash would, and keep the disk.
  void switch_on() {
    start(listing::empty_program(name_));
    settle();
  }
  void start_file(ByteView content) { start(listing::read_program("test", content, name_, decode_utf8)); }

  [[nodiscard]] Machine &machine() { return *machine_; }
  [[nodiscard]] std::string report() const { return machine_->outcome().message; }

  void wait(MachineTime time) {
    const MachineTime end = machine_->now() + time;
    while (machine_->now() < end) machine_->run_until(end);
  }
  // Until the machine has dealt with its keys and wants more text.
  void settle(MachineTime limit = patience) {
    const MachineTime end = machine_->now() + limit;
    do wait(std::chrono::milliseconds{10});
    while (machine_->activity() != Activity::Editing && machine_->now() < end);
  }

  // Types at once, as a paste does, and settles after each line. A capital is typed with Shift.
  void type(std::string_view text, MachineTime limit = patience) {
    for (const char32_t character : from_utf8(text)) {
      if (is_capital(character)) machine_->set_key(Key::Shift, KeyState::Down);
      tap(key_for(character));
      machine_->set_key(Key::Shift, KeyState::Up);
      if (character == U'\n') settle(limit);
    }
    if (!text.ends_with('\n')) settle(limit);
  }
  void press(Key key, int times = 1) {
    while (times-- > 0) tap(key);
    settle();
  }
  // Long enough for a busy program to notice.
  void hold(Key key, MachineTime time = std::chrono::milliseconds{200}) {
    machine_->set_key(key, KeyState::Down);
    wait(time);
    machine_->set_key(key, KeyState::Up);
  }

  // The rows that have anything on them, without their indents, each ending in a newline.
  [[nodiscard]] std::string screen() {
    std::string shown;
    for (const std::string &row : text_rows(machine_->text()))
      if (!row.empty()) shown += row.substr(row.find_first_not_of(' ')) + '\n';
    return shown;
  }
  // Those given since the last call, a line each.
  [[nodiscard]] std::string notices() {
    std::string all;
    for (const std::string &notice : machine_->take_notices()) all += notice + '\n';
    return all;
  }
  [[nodiscard]] Bytes memory(int address, int length) {
    Bytes bytes(static_cast<std::size_t>(length));
    std::ranges::generate(bytes, [&] { return machine_->peek(static_cast<std::uint16_t>(address++)); });
    return bytes;
  }
  [[nodiscard]] std::string file(const std::string &name) const {
    return {disk.files.at(name).begin(), disk.files.at(name).end()};
  }

  MemoryDisk disk;

private:
  void start(const listing::Program &program) {
    if (!program.start) throw std::invalid_argument(program.diagnostics.front().message);
    machine_ = program.start(
        {.disk = disk, .seed = {}, .joystick = settings_.joystick, .write_through = settings_.write_through});
  }
  void tap(Key key) {
    machine_->set_key(key, KeyState::Down);
    machine_->set_key(key, KeyState::Up);
  }

  std::string_view name_;
  Settings settings_;
  std::unique_ptr<Machine> machine_;
};

} // namespace typein::testing
