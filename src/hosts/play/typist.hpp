#pragma once

#include <deque>
#include <optional>
#include <string_view>
#include <vector>

#include "hosts/play/key_input.hpp"
#include "hosts/session.hpp"

namespace typein::hosts {

// Presses the machine's keys for the user, in order, and at moments when they will be noticed. An editor gets each
// key at once. A running program has no keyboard buffer and may look only twice a second, so a tap is kept down
// until it has looked.
class Typist {
public:
  // How long a program takes over one round of looks at the keyboard, such as a few lines that each test INKEY$.
  static constexpr MachineTime round_time = std::chrono::milliseconds{120};
  // A tap that nothing has looked at for this long is stale, and would only surprise the player later.
  static constexpr MachineTime patience = std::chrono::seconds{1};

  explicit Typist(Session &session) : session_(session) {}

  void handle(const KeyInput &input);
  void paste(std::u32string_view text);
  void release_all();
  // For a fresh machine, on which no key is down.
  void reset();

  // Presses and releases what is due. Call it again within attention_span() of machine time.
  void act();
  [[nodiscard]] MachineTime attention_span() const;
  // Whether keys are queued for an editor, so that there is no point in keeping to the real pace.
  [[nodiscard]] bool is_typing() const;

private:
  enum class Source { Press, Repeat, Paste };

  struct Stroke {
    int id = 0;
    Chord chord;
    Source source = Source::Press;
    bool is_let_go = false; // By the user. It may still be down on the machine.
    MachineTime arrived{};
    MachineTime pressed{};
    std::optional<MachineTime> seen{};
    std::vector<Key> keys{}; // What it holds down.
  };

  [[nodiscard]] MachineTime now() const { return session_.machine().now(); }
  [[nodiscard]] bool is_editing() const { return session_.machine().activity() == Activity::Editing; }

  void note_looks();
  void lift_finished();
  [[nodiscard]] bool is_finished(std::size_t index) const;
  void type_next();
  void play_next();
  [[nodiscard]] bool must_wait(const Stroke &stroke) const;
  void put_down(Stroke stroke);
  void lift(std::size_t index);
  [[nodiscard]] bool is_down(Key key) const;

  Session &session_;
  std::deque<Stroke> waiting_;
  std::vector<Stroke> down_;

  struct Memory {
    MachineTime last_look = -patience;
    MachineTime round_began = -patience;
    MachineTime last_typed = -patience;
    MachineTime gap_ends{};
    std::optional<int> playing_id; // A key held in a game must not start typing when the game ends.
  } memory_;
};

} // namespace typein::hosts
