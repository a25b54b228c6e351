// SAVE and LOAD on the ZX81: one .p file for each name.

#include <numeric>

#include "basic/dialects/sinclair/grammar.hpp"
#include "basic/dialects/sinclair/zx81/system_variables.hpp"
#include "basic/dialects/sinclair/zx81/zx81.hpp"
#include "hardware/zx81/charset.hpp"
#include "hardware/zx81/hardware.hpp"

namespace typein::sinclair {
namespace {

using namespace zx81_sysvar;

// A bit is four pulses for a 0 or nine for a 1, and then a gap.
Cycles recording_time(ByteView bytes) {
  constexpr Cycles pulse = 950;
  constexpr Cycles gap = 4400;
  return std::accumulate(bytes.begin(), bytes.end(), Cycles{0}, [](Cycles sum, Byte byte) {
    return sum + 8 * (gap + 4 * pulse) + std::popcount(byte) * (5 * pulse);
  });
}

// The name's last letter is made inverse where it lies, even in the program.
Bytes take_name(Zx81 &zx81, String name) {
  const int last = name.address + name.length - 1;
  if (name.length > 0) zx81.poke(last, zx81.memory[last] | zx81::inverse_bit);
  return zx81.memory.copy(name.address, name.length);
}

Task save(Zx81 &zx81, String text) {
  constexpr Cycles silence = 16'270'000;
  if (text.length == 0) stop(Report::InvalidFileName);
  const Bytes name = take_name(zx81, text);
  const Bytes image = zx81.image();
  co_await zx81.play_tape(silence + recording_time(name) + recording_time(image));
  if (!zx81.tapes.write(zx81.dialect.decode(name) + ".p", image)) stop(Report::BreakRepeats);
}

// With no name, any program will do.
std::optional<Bytes> find_image(Zx81 &zx81, const std::string &name) {
  for (const TapeFolder::File &file : zx81.tapes.candidates(name, {".p", ".81"})) {
    if (!name.empty() && !file.has_wanted_name) continue;
    std::optional<Bytes> image = zx81.tapes.read(file.name);
    if (image && Zx81::is_image(*image)) return image;
    if (image) zx81.notices.push_back(zx81.disk.path_of(file.name) + " is not a whole program file for a 16K ZX81");
  }
  return std::nullopt;
}

Task load(Zx81 &zx81, String text) {
  const std::string name = zx81.dialect.decode(take_name(zx81, text));
  const std::optional<Bytes> image = find_image(zx81, name);
  if (!image) co_await zx81.wait_for_missing_tape(name);
  co_await zx81.play_tape(recording_time(*image));
  zx81.go_to(addressed(std::max(zx81.load_image(*image), after_command_address)));
}

template <auto service> void with_name(Compiler &c) {
  c.string();
  c.emit.call<service>();
}

} // namespace

bool Zx81::is_image(ByteView image) {
  const SystemVariables &at = Dialect::of(Model::Zx81).address;
  if (size_of(image) <= at.end - versn) return false;
  const auto pointer = [&](int address) { return word_at(image, static_cast<std::size_t>(address - versn)); };
  const int end = pointer(at.e_line);
  return at.end <= pointer(d_file) && pointer(d_file) < end && end <= versn + size_of(image) &&
         end < zx81::ram_end - 32;
}

Bytes Zx81::image() {
  write_back();
  const auto where = origin();
  if (!where || where->line == command_line_number)
    memory.set_word(at.nxtlin, display.start()); // It will not start itself.
  Bytes bytes = memory.copy(versn, std::max(areas.command(), at.end) - versn);
  bytes[cdflag - versn] &= slow_asked_bit;
  return bytes;
}

Bytes Zx81::saved_program(const std::string & /*name*/) { return image(); }

int Zx81::load_image(ByteView image) {
  memory.write(versn, image.first(static_cast<std::size_t>(word_at(image, static_cast<std::size_t>(at.e_line - versn)) -
                                                           versn)));
  areas.set_command({});
  variables.read_memory();
  invalidate();
  set_slow((memory[cdflag] & slow_asked_bit) != 0);
  journal.close();
  return memory.word(at.nxtlin);
}

void add_zx81_tape(Grammar &grammar) {
  grammar[token::Save].statement = with_name<save>;
  grammar[token::Load].statement = with_name<load>;
}

} // namespace typein::sinclair
