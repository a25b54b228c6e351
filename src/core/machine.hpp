#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/disk.hpp"
#include "core/key.hpp"
#include "core/screen.hpp"
#include "core/time.hpp"

namespace typein {

// All of the outside world that a machine is given.
struct Environment {
  Disk &disk;
  std::optional<std::uint64_t> seed; // Without one, RND starts as it does after switching on.
  std::uint64_t timer_seed = 0;      // Sets the timers that programs seed from; 0 leaves them as in the records.
  bool joystick = false;             // Whether a joystick interface is plugged in.
  bool write_through = false;        // Keeps nothing outside machine memory between statements. Slow; for tests.
};

enum class Status { Running, Ended, Error, Unsupported };

// How the program stands. After it has stopped the machine carries on at its prompt, from which it may run again.
struct Outcome {
  Status status = Status::Running;
  std::string message; // The machine's report, or what Typein lacks.
  MachineTime time{};  // When it stopped.
};

enum class Activity {
  Busy,    // Running, or waiting for something that time alone will bring.
  Editing, // Waiting for text. Takes keys as fast as they come, however briefly they are held.
  Tape,    // Waiting on a tape that only its owner would have sat through. A host hurries.
};

struct KeyHelp {
  std::string_view host_keys;
  std::string_view meaning;
};

struct MachineInfo {
  std::string_view name;  // As on the command line.
  std::string_view title; // For people.
  std::span<const KeyHelp> keys;
  bool has_joystick_ports = false;   // Built in, so that there is nothing to plug in.
  bool shift_gives_graphics = false; // With a letter, so that a listing in capitals must be typed without it.
  bool has_paddles = false;
  std::string_view reminder{}; // The keys without which a player cannot start a game. Hosts keep it in view.
};

// One computer running one listing. It has no clock, file or window of its own: a host owns the loop.
class Machine {
public:
  virtual ~Machine() = default;
  [[nodiscard]] virtual const MachineInfo &info() const = 0;

  // Runs until now() reaches the deadline, which it may overshoot by one operation, or until a running program
  // stops. Where the deadlines fall never changes the run.
  virtual void run_until(MachineTime deadline) = 0;
  [[nodiscard]] virtual MachineTime now() const = 0;
  [[nodiscard]] virtual const Outcome &outcome() const = 0;
  [[nodiscard]] virtual Activity activity() const = 0;

  // Takes effect at now(). A busy program sees a key only if it looks while the key is down.
  virtual void set_key(Key key, KeyState state) = 0;
  // When the program last looked at the keys or the joystick; now() while it waits for a key. A host keeps a brief
  // tap down until then.
  [[nodiscard]] virtual MachineTime keys_last_read() const { return now(); }

  // Valid until the next call of the same function.
  [[nodiscard]] virtual const Picture &picture() = 0;
  [[nodiscard]] virtual const TextGrid &text() = 0;
  // Mono samples at sample_rate, the first being number `first` of the run. They must lie before the last
  // deadline and within a second of it; older sound is forgotten.
  virtual void render_sound(std::int64_t first, std::span<std::int16_t> samples) = 0;
  [[nodiscard]] virtual Byte peek(std::uint16_t address) = 0;

  // Sentences for the user that have no place on the machine's screen, such as the name of a missing file.
  // They may hold a listing's text.
  [[nodiscard]] virtual std::vector<std::string> take_notices() = 0;
  // Writes out whatever would otherwise be lost. Call it last, and then take the notices.
  virtual void close() = 0;
};

} // namespace typein
