#include "basic/dialects/sinclair/start.hpp"

#include "basic/dialects/sinclair/answer.hpp"
#include "basic/dialects/sinclair/prompt.hpp"
#include "basic/dialects/sinclair/spectrum/spectrum.hpp"
#include "basic/dialects/sinclair/zx81/zx81.hpp"
#include "core/diagnostic.hpp"

namespace typein::sinclair {
namespace {

using namespace std::chrono_literals;

// Direct commands before the last run off the clock. If they take longer than this, the run has begun.
constexpr MachineTime startup_limit = 600s;

// Sinclair BASIC behind the interface that hosts drive.
class Computer final : public Machine {
public:
  Computer(std::unique_ptr<Basic> basic, Startup startup, const Environment &environment)
      : basic_(std::move(basic)), prompt_(*basic_, environment), main_(prompt_.run(std::move(startup))) {
    main_.check();
    if (!prompt_.origin()) basic_->timeline.run(main_, clock().cycles_in(startup_limit));
    prompt_.start_clock();
  }

  [[nodiscard]] const MachineInfo &info() const override { return basic_->info(); }

  void run_until(MachineTime deadline) override { basic_->timeline.run(main_, origin() + clock().cycles_in(deadline)); }
  [[nodiscard]] MachineTime now() const override { return clock().time_of(clock().now() - origin()); }
  [[nodiscard]] const Outcome &outcome() const override { return prompt_.outcome(); }
  [[nodiscard]] Activity activity() const override {
    if (basic_->editor.is_waiting()) return Activity::Editing;
    return basic_->tape_running ? Activity::Tape : Activity::Busy;
  }

  void set_key(Key key, KeyState state) override { basic_->set_key(key, state); }
  [[nodiscard]] MachineTime keys_last_read() const override {
    if (basic_->timeline.awaits_key()) return now();
    return clock().time_of(std::max<Cycles>(basic_->keys_last_read - origin(), 0));
  }

  [[nodiscard]] const Picture &picture() override { return picture_ = basic_->picture(); }
  [[nodiscard]] const TextGrid &text() override { return text_ = basic_->text(); }
  void render_sound(std::int64_t first, std::span<std::int16_t> samples) override {
    basic_->render_sound(origin(), first, samples);
  }
  [[nodiscard]] Byte peek(std::uint16_t address) override { return basic_->peek(address); }

  [[nodiscard]] std::vector<std::string> take_notices() override { return std::exchange(basic_->notices, {}); }
  void close() override { prompt_.close(); }

private:
  [[nodiscard]] const Clock &clock() const { return basic_->timeline.clock(); }
  [[nodiscard]] Cycles origin() const { return *prompt_.origin(); }

  std::unique_ptr<Basic> basic_;
  Prompt prompt_;
  Task main_;
  Picture picture_;
  TextGrid text_;
};

std::unique_ptr<Machine> start(Model model, std::vector<EnteredLine> lines, const Environment &environment) {
  std::unique_ptr<Basic> basic;
  if (model == Model::Zx81)
    basic = std::make_unique<Zx81>(environment);
  else
    basic = std::make_unique<Spectrum>(environment);
  return std::make_unique<Computer>(std::move(basic), Startup{std::move(lines), std::nullopt}, environment);
}

EnteredLine command(Model model, const std::string &text) {
  return std::get<EnteredLine>(enter_line(model, as_typed(Dialect::of(model).encode(text))));
}

bool starts_program(Model model, const EnteredLine &line) {
  if (line.number || line.text.empty()) return false;
  const int meaning = Dialect::of(model).meaning(line.text[0]);
  return meaning == token::Run || meaning == token::GoTo;
}

} // namespace

int program_capacity(Model model) { return model == Model::Zx81 ? Zx81::capacity : Spectrum::capacity; }

std::unique_ptr<Machine> start_prompt(Model model, const Environment &environment) {
  return start(model, {}, environment);
}

std::unique_ptr<Machine> start_listing(Model model, const std::vector<EnteredLine> &lines,
                                       const Environment &environment) {
  std::vector<EnteredLine> all = lines;
  if (all.empty() || !starts_program(model, all.back())) all.push_back(command(model, "RUN"));
  return start(model, std::move(all), environment);
}

void check_zx81_image(ByteView image) {
  if (!Zx81::is_image(image)) throw BadFile("this is not a whole program file for a 16K ZX81");
}

std::unique_ptr<Machine> start_zx81_image(ByteView image, const Environment &environment) {
  check_zx81_image(image);
  auto zx81 = std::make_unique<Zx81>(environment);
  Startup startup;
  if (const int next = zx81->load_image(image); zx81->program.is_line(next))
    startup.resume = addressed(next);
  else
    startup.lines.push_back(command(Model::Zx81, "RUN"));
  return std::make_unique<Computer>(std::move(zx81), std::move(startup), environment);
}

void check_spectrum_tape(const spectrum::Tape &tape) { static_cast<void>(first_program(tape, Spectrum::capacity)); }

std::unique_ptr<Machine> start_spectrum_tape(const spectrum::Tape &tape, const Environment &environment) {
  const std::size_t position = first_program(tape, Spectrum::capacity);
  const spectrum::TapeHeader header = *header_in(tape[position]);
  auto machine = std::make_unique<Spectrum>(environment);
  machine->load_program(header, tape[position + 1].content);
  machine->deck.insert(tape, position + 2, true);
  Startup startup;
  startup.lines = {command(Model::Spectrum, "CLS"),
                   command(Model::Spectrum, starts_itself(header) ? "GO TO " + std::to_string(header.first) : "RUN")};
  return std::make_unique<Computer>(std::move(machine), std::move(startup), environment);
}

} // namespace typein::sinclair
