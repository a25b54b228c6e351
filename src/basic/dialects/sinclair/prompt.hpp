#pragma once

#include "basic/dialects/sinclair/basic.hpp"
#include "basic/dialects/sinclair/journal.hpp"
#include "basic/dialects/sinclair/line_entry.hpp"

namespace typein::sinclair {

// What is entered before the user's turn.
struct Startup {
  std::vector<EnteredLine> lines; // The last direct command starts the run.
  std::optional<Place> resume;    // Or else it starts here, with the screen as it is.
};

// The machine's main loop: takes a line, stores it or runs it, and shows the report.
class Prompt {
public:
  Prompt(Basic &basic, const Environment &environment);

  Task run(Startup startup);
  void close();

  [[nodiscard]] const Outcome &outcome() const { return outcome_; }
  // The cycle from which the run's time counts, once the startup has got that far.
  [[nodiscard]] std::optional<Cycles> origin() const { return origin_; }
  void start_clock();

private:
  Task start(Startup startup);
  Task take_line();
  Task command(Bytes text, bool starts_clock);
  Task execute(Place place, Bytes text);
  // Shows the report or, with none, does NEW.
  void finish(std::optional<Report> report);
  // False if there is no room.
  bool store(const EnteredLine &line);
  void move_current_line(Key direction);
  void list_automatically();
  [[nodiscard]] EditLine current_line() const;

  Basic &basic_;
  std::uint64_t timer_seed_;
  Journal journal_{basic_};
  Outcome outcome_;
  std::optional<Cycles> origin_;
  EditLine line_;
  bool report_showing_ = false; // It stays until a key is pressed.
};

} // namespace typein::sinclair
