#include "basic/dialects/atari/atari.hpp"

namespace typein::atari {
namespace {

constexpr int printer_width = 80;
constexpr int free_pages = 1024; // From here to the bottom of BASIC's memory, the OS keeps nothing up to date.

constexpr auto key_help = std::to_array<KeyHelp>({
    {"Shift+F1", "START"},
    {"Shift+F2", "SELECT"},
    {"Shift+F3", "OPTION"},
    {"Esc", "BREAK"},
    {"Ctrl, Alt", "CONTROL: with a letter, a graphic"},
    {"Shift+Tab", "CAPS, for small letters and back"},
    {"End", "CLEAR"},
    {"Shift+F4", "HELP"},
    {"Shift+F5", "ESC"},
    {"Shift+F6", "Inverse video, and back"},
    {"Shift+F9", "Move the joystick to the other port"},
    {"Mouse", "In a window, paddles 0 and 1 and their buttons"},
});

bool is_pointer(int address) { return address >= workspace::bottom && address < workspace::current_line; }

} // namespace

Atari::Atari(Dialect which, const Environment &environment, std::vector<ImageFile> image)
    : System(cycles_per_second, printer_width, environment), dialect(which),
      os(*this, which == Dialect::Atari, std::move(image)) {
  os.reset();
  program.erase();
  start_afresh();
}

void Atari::clear() {
  edit([&] { program.clear_variables(); });
  charge(Cycles{costs.variable_cleared} * program.variable_count());
  stack.forget();
  ram.set(workspace::data_items_read, 0);
  ram.set_word(workspace::data_line, 0);
}

void Atari::start_afresh() {
  clear();
  for (int line = program.first(); program.is_numbered(line); line = program.after(line)) charge(costs.line_indexed);
  ram.set_word(workspace::stopped_line, 0);
  ram.set(workspace::trap_line + 1, 0xFF);
  ram.set(workspace::degrees, 0);
  switches.for_tests_first = switches.traps_break = false;
  close_channels();
}

void Atari::close_channels() {
  silence();
  for (int channel = file_channel; channel > 0; --channel) os.close(channel);
}

void Atari::silence() {
  for (int offset = 0; offset < 8; ++offset) poke(sound_registers + offset, 0);
}

int Atari::line_number() {
  if (const auto where = origin()) line_number_ = where->line;
  return line_number_;
}

void Atari::note_stop() {
  if (line_number() < direct_line) ram.set_word(workspace::stopped_line, line_number());
  prompt_channel = 0;
}

std::optional<Place> Atari::trap(Error error) {
  note_stop();
  ram.set(at::show_controls, 0);
  const int line = ram.word(workspace::trap_line);
  if (line >= direct_line || (error == Error::Break && !switches.traps_break)) return std::nullopt;
  ram.set(workspace::trap_line + 1, 0x80);
  ram.set(workspace::trapped_error, static_cast<int>(error));
  if (error < Error::Break && error != Error::NoSuchLine) charge(-costs.cut_short);
  return numbered(line);
}

// The prompt would trap these too, but leaving the engine's coroutine takes a second throw, which is slow.
Atari::Exit Atari::run_code() {
  std::optional<Place> handler;
  try {
    return run_vm();
  } catch (const Failed &failed) {
    handler = trap(failed.error);
    if (!handler) throw;
  } catch (const basic::ArithmeticFault &fault) {
    handler = trap(error_for(fault));
    if (!handler) throw;
  }
  go_to(*handler);
  return Exit::BetweenStatements;
}

void Atari::prepare(int address) {
  if (variables.holds(address)) variables.write_back();
  if ((address & ~1) != workspace::current_line) return;
  if (const auto where = origin()) ram.set_word(workspace::current_line, key_of(where->place));
}

Byte Atari::peek(int address) {
  prepare(address);
  return os.interrupts.peek(address);
}

Byte Atari::inspect(int address) {
  prepare(address);
  return os.interrupts.inspect(address);
}

void Atari::poke(int address, Byte value) {
  const bool changes_variables = is_pointer(address) || variables.holds(address);
  if (changes_variables) variables.write_back();
  if ((is_pointer(address) || depends_on(address)) && ram[address] != value) invalidate();
  os.interrupts.poke(address, value);
  if (changes_variables) variables.read_memory();
  if (Processor::bears_on_interrupts(address)) processor.reconsider();
}

bool Atari::is_plain(int address, int length) const {
  const int ram_end = os.board.ram_end();
  if (address >= ram.word(workspace::arrays)) return address >= free_pages && address + length <= ram_end;
  return address >= free_pages && address + length <= std::min(ram.word(workspace::names), ram_end);
}

void Atari::copy(int from, int to, int length) {
  charge(Cycles{costs.byte_copied} * length);
  const bool from_lines = from >= program.first() && from + length <= ram.word(workspace::arrays);
  if (is_plain(to, length) && (from_lines || is_plain(from, length))) {
    os.interrupts.before_writing(to, length);
    // What has been copied so far is the pattern for the rest.
    for (int done = 0; done < length;) {
      const int step = to > from ? std::min(length - done, to - from + done) : length;
      ram.move(from, to + done, step);
      done += step;
    }
    return os.interrupts.after_writing(to, length);
  }
  for (int offset = 0; offset < length; ++offset) poke((to + offset) & 0xFFFF, peek((from + offset) & 0xFFFF));
}

String Atari::store(int buffer, std::string_view text) {
  for (int address = buffer; const char character : text) ram.set(address++, character);
  return {buffer, size_of(text)};
}

void Atari::put(int channel, ByteView text) {
  for (const Byte byte : text) os.put(channel, byte);
}

void Atari::put(int channel, std::string_view text) {
  for (const char character : text) os.put(channel, character == '\n' ? end_of_line : static_cast<Byte>(character));
}

void Atari::between_statements(Place /*next*/) {
  timeline.check_handler();
  if (os.interrupts.take_break()) fail(Error::Break);
}

void Atari::write_back() {
  static_cast<void>(line_number());
  variables.write_back();
}

void Atari::reload() {
  compiled.clear();
  variables.reload();
}

const MachineInfo &Atari::info() const {
  const auto named = [](std::string_view name, std::string_view title) {
    return MachineInfo{.name = name,
                       .title = title,
                       .keys = key_help,
                       .has_joystick_ports = true,
                       .has_paddles = true,
                       .reminder = "Shift+F1 START, +F2 SELECT, +F3 OPTION"};
  };
  static const MachineInfo atari = named("atari", "Atari BASIC");
  static const MachineInfo turbo = named("turbo", "Turbo-BASIC XL");
  return is_turbo() ? turbo : atari;
}

void Atari::set_key(Key key, KeyState state) {
  os.interrupts.set_key(key, state);
  if (key == Key::Break && state == KeyState::Down) processor.note_break();
}

void Atari::render_sound(std::int64_t first, std::span<std::int16_t> samples) {
  os.interrupts.render_sound(*clock_origin(), first, samples);
}

void Atari::close() {
  os.close_all();
  System::close();
}

Bytes Atari::saved_program(const std::string & /*name*/) {
  variables.write_back();
  return program.saved();
}

} // namespace typein::atari
