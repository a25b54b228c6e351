#include "basic/dialects/sinclair/start.hpp"

#include "basic/dialects/sinclair/prompt.hpp"
#include "basic/dialects/sinclair/spectrum/spectrum.hpp"
#include "basic/dialects/sinclair/zx81/zx81.hpp"
#include "core/diagnostic.hpp"

namespace typein::sinclair {
namespace {

std::unique_ptr<Machine> start(std::unique_ptr<Basic> basic, Startup startup, const Environment &environment) {
  if (environment.seed) basic->memory.set_word(basic->at.seed, static_cast<int>(*environment.seed & 0xFFFFU));
  Task main = run_prompt(*basic, std::move(startup));
  return make_machine(std::move(basic), std::move(main));
}

std::unique_ptr<Machine> start(Model model, std::vector<EnteredLine> lines, const Environment &environment) {
  std::unique_ptr<Basic> basic;
  if (model == Model::Zx81)
    basic = std::make_unique<Zx81>(environment);
  else
    basic = std::make_unique<Spectrum>(environment);
  return start(std::move(basic), Startup{std::move(lines), std::nullopt}, environment);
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
  return start(std::move(zx81), std::move(startup), environment);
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
  return start(std::move(machine), std::move(startup), environment);
}

} // namespace typein::sinclair
