#include "basic/dialects/sinclair/prompt.hpp"

#include <fmt/format.h>

#include "basic/dialects/sinclair/answer.hpp"

namespace typein::sinclair {
namespace {

constexpr int columns = 32;
constexpr int listing_rows = 22;

bool only_sets_variables(const Dialect &dialect, ByteView command) {
  return dialect.meaning(command[0]) == token::Let || dialect.meaning(command[0]) == token::Dim;
}

} // namespace

Prompt::Prompt(Basic &basic, const Environment &environment) : basic_(basic), timer_seed_(environment.timer_seed) {
  if (environment.seed) basic_.memory.set_word(basic_.at.seed, static_cast<int>(*environment.seed & 0xFFFFU));
}

Task Prompt::run(Startup startup) {
  co_await start(std::move(startup));
  for (;;) co_await take_line();
}

void Prompt::close() {
  basic_.printer.finish();
  journal_.close();
  if (!line_.text.empty())
    basic_.notices.push_back("This line was typed but not entered: " + basic_.dialect.decode(line_.text));
}

void Prompt::start_clock() {
  if (origin_) return;
  basic_.start_timers(timer_seed_);
  origin_ = basic_.timeline.now();
}

Task Prompt::start(Startup startup) {
  basic_.start_timers(timer_seed_);
  for (const EnteredLine &line : startup.lines) {
    if (line.number) {
      store(line);
    } else {
      co_await command(line.text, &line == &startup.lines.back());
    }
    if (outcome_.status == Status::Error || outcome_.status == Status::Unsupported) break;
  }
  if (startup.resume) {
    start_clock();
    co_await basic_.timeline.hand_back();
    co_await execute(*startup.resume, Bytes{});
  }
  if (outcome_.status == Status::Running) outcome_.status = Status::Ended;
  if (!origin_) {
    start_clock();
    co_await basic_.timeline.hand_back();
  }
  if (!startup.lines.empty() || startup.resume) co_await basic_.timeline.hand_back();
}

Task Prompt::take_line() {
  basic_.editor.set_typing_ahead(true);
  if (report_showing_) co_await basic_.editor.wait_for_key();
  report_showing_ = false;
  co_await basic_.edit_command(line_);
  if (line_.ended_by == Key::Edit) {
    line_ = current_line();
    co_return;
  }
  if (line_.ended_by != Key::Return) {
    move_current_line(line_.ended_by);
    list_automatically();
    co_return;
  }
  const auto entered = enter_line(basic_.dialect.model, as_typed(line_.text));
  if (const auto *refusal = std::get_if<Refusal>(&entered)) {
    line_.fault = static_cast<int>(refusal->position);
    basic_.notices.push_back("The line was refused: " + refusal->message);
    co_return;
  }
  const auto &line = std::get<EnteredLine>(entered);
  if (line.number || line.text.empty()) {
    if (line.number && !store(line)) co_return;
    line_ = {};
    if (line.number) journal_.line_entered();
    list_automatically();
    co_return;
  }
  line_ = {};
  co_await command(line.text, false);
  if (only_sets_variables(basic_.dialect, line.text)) journal_.variables_changed();
  co_await basic_.timeline.hand_back();
}

Task Prompt::command(Bytes text, bool starts_clock) {
  outcome_ = {};
  basic_.editor.set_typing_ahead(false);
  basic_.uncharged([&] { basic_.begin_command(); });
  if (starts_clock && !origin_) {
    start_clock();
    co_await basic_.timeline.hand_back();
  }
  co_await execute(addressed(command_line_address), std::move(text));
}

Task Prompt::execute(Place place, Bytes text) {
  std::optional<Report> report;
  std::optional<std::string> lacking;
  try {
    basic_.memory.set(basic_.at.err_nr, 0xFF);
    basic_.memory.set_word(basic_.at.ppc, command_line_number);
    basic_.areas.set_command(text);
    co_await basic_.execute(place);
  } catch (const Stopped &stopped) {
    report = stopped.report;
  } catch (const basic::ArithmeticFault &fault) {
    report = fault.cause == basic::ArithmeticFault::Cause::Overflow ? Report::NumberTooBig : Report::InvalidArgument;
  } catch (const basic::OutOfSlots &) {
    report = Report::OutOfMemory;
  } catch (const Unsupported &unsupported) {
    lacking = unsupported.message;
    report = Report::BreakRepeats;
  } catch (const Erased &) {
    journal_.close();
  }
  basic_.flush();
  basic_.printer.finish();
  outcome_.time = basic_.timeline.clock().time_of(basic_.timeline.now() - origin_.value_or(basic_.timeline.now()));
  finish(report);
  if (lacking) {
    outcome_.status = Status::Unsupported;
    outcome_.message = fmt::format("line {}: {}", basic_.memory.word(basic_.at.ppc) % command_line_number, *lacking);
  }
}

void Prompt::finish(std::optional<Report> report) {
  basic_.editor.set_typing_ahead(true);
  basic_.areas.clear_work_space();
  basic_.uncharged([&] { report ? void(outcome_.message = basic_.show_report(*report)) : basic_.erase(); });
  report_showing_ = report.has_value();
  outcome_.status = !report || *report == Report::Ok || *report == Report::Stop ? Status::Ended : Status::Error;
}

bool Prompt::store(const EnteredLine &line) {
  try {
    basic_.uncharged([&] { basic_.program.store(*line.number, line.text); });
    return true;
  } catch (const Stopped &) {
    finish(basic_.dialect.is_spectrum() ? Report::NoRoomForLine : Report::OutOfMemory);
    basic_.notices.push_back(fmt::format("There is no room in memory for line {}", *line.number));
    return false;
  }
}

void Prompt::move_current_line(Key direction) {
  const Program &program = basic_.program;
  const int current = basic_.memory.word(basic_.at.e_ppc);
  for (int line = program.start(); program.is_line(line); line = program.after(line)) {
    const int number = program.number_at(line);
    if (direction == Key::Up ? number < current : number > current) basic_.memory.set_word(basic_.at.e_ppc, number);
    if (number > current) break;
  }
}

// Lists a screenful that has the current line in it, keeping the same top line if it can.
void Prompt::list_automatically() {
  const Program &program = basic_.program;
  Memory &memory = basic_.memory;
  const int current = memory.word(basic_.at.e_ppc);
  const auto rows_of = [](const Bytes &text) { return (size_of(text) + columns - 1) / columns; };
  std::deque<std::pair<int, Bytes>> shown;
  int rows = 0;
  for (int line = program.find(std::min(current, memory.word(basic_.at.s_top))).address; program.is_line(line);
       line = program.after(line)) {
    Bytes text = program.listed(line);
    text.resize(std::min<std::size_t>(text.size(), columns * listing_rows));
    rows += rows_of(text);
    if (rows > listing_rows && program.number_at(line) > current) break;
    shown.emplace_back(program.number_at(line), std::move(text));
    for (; rows > listing_rows; shown.pop_front()) rows -= rows_of(shown.front().second);
  }
  if (!shown.empty()) memory.set_word(basic_.at.s_top, shown.front().first);
  std::vector<Bytes> lines;
  for (auto &[number, text] : shown) lines.push_back(std::move(text));
  basic_.uncharged([&] { basic_.show_listing(lines); });
}

EditLine Prompt::current_line() const {
  const Program &program = basic_.program;
  const int address = program.find(basic_.memory.word(basic_.at.e_ppc)).address;
  EditLine line;
  if (!program.is_line(address)) return line;
  line.text = basic_.dialect.encode(std::to_string(program.number_at(address)));
  line.cursor = size_of(line.text);
  append(line.text, program.visible_text(address));
  return line;
}

} // namespace typein::sinclair
