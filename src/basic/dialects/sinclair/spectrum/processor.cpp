#include "basic/dialects/sinclair/spectrum/processor.hpp"

#include <fmt/format.h>

#include "basic/dialects/sinclair/spectrum/spectrum.hpp"
#include "core/contains.hpp"

namespace typein::sinclair {
namespace {

using spectrum::frame_cycles;

constexpr Processor::Landmarks landmarks{
    .usr_return = 0x2D2B, .calculator = 0x3365, .on_error = 0x1303, .stack_used = 16};
constexpr Cycles picture_start = 14'335; // From the interrupt.
constexpr Cycles interrupt_length = 32;
constexpr Cycles rom_interrupt_cycles = 880;

// Mode 2 reads its address from the page in I. Listings save themselves a table by choosing a page of the ROM that
// happens to end in a useful one. The last three are blank, which sends them to a JR at 65535 and so to 65524.
constexpr auto rom_vectors =
    std::to_array<std::pair<Byte, int>>({{9, 65'129}, {40, 32'348}, {57, 65'535}, {58, 65'535}, {59, 65'535}});
constexpr Byte first_byte_of_rom = 0xF3;

} // namespace

SpectrumProcessor::SpectrumProcessor(Spectrum &zx) : Processor(zx, landmarks), zx_(zx) {
  for (const auto &[page, address] : rom_vectors)
    zx.memory.load_rom(z80::pair(page, 0xFF), std::array{low_byte(address), high_byte(address)});
  zx.memory.load_rom(0, std::array{first_byte_of_rom});
  cpu.contention.addresses = {spectrum::ram_start, 0x4000};
  zx.timeline.on_alarm = [this] { return interrupt_basic(); };
}

void SpectrumProcessor::reset() {
  cpu.i = 0x3F;
  cpu.interrupt_mode = 1;
  enable_interrupts();
}

void SpectrumProcessor::enable_interrupts() {
  cpu.iff1 = cpu.iff2 = true;
  follow_interrupt_mode();
}

void SpectrumProcessor::prepare_call() {
  constexpr z80::Word end_of_calculation = 0x2758;
  cpu.other_hl = end_of_calculation;
  last_interrupt_ = zx_.interrupt.frame();
}

void SpectrumProcessor::follow_interrupt_mode() {
  const bool own = cpu.interrupt_mode == 2;
  zx_.interrupt.set_automatic(cpu.iff1 && !own);
  if (!own && !zx_.timeline.has_alarm()) return;
  zx_.timeline.set_alarm(own ? (zx_.interrupt.frame() + 1) * frame_cycles : basic::Timeline::forever);
}

Cycles SpectrumProcessor::attend() {
  basic::Timeline &timeline = zx_.timeline;
  timeline.check_handler();
  const Cycles frame = zx_.interrupt.frame();
  const Cycles frame_start = timeline.work() - timeline.now() % frame_cycles;
  cpu.contention.start = frame_start + picture_start;
  const bool accepted = frame > last_interrupt_ && cpu.accepts_interrupt();
  if (accepted || timeline.work() >= frame_start + interrupt_length) last_interrupt_ = frame;
  if (accepted) take_interrupt();
  follow_interrupt_mode();
  return frame > last_interrupt_ ? timeline.work() + 1 : frame_start + frame_cycles;
}

void SpectrumProcessor::take_interrupt() {
  if (cpu.interrupt_mode != 2) {
    cpu.halted = false;
    return zx_.charge(rom_interrupt_cycles);
  }
  const bool in_rom = cpu.i < high_byte(spectrum::ram_start);
  if (in_rom && !contains(rom_vectors, cpu.i, &std::pair<Byte, int>::first))
    throw basic::Unsupported{fmt::format("a mode 2 interrupt takes its address from the ROM at {}, which Typein lacks",
                                         z80::pair(cpu.i, 0xFF))};
  cpu.interrupt();
}

// Machine code that is running takes its own interrupts.
Task SpectrumProcessor::interrupt_basic() {
  if (cpu.halted || cpu.code.contain(cpu.pc)) co_return;
  const bool was_lent = zx_.is_memory_lent();
  const z80::Registers interrupted = cpu;
  last_interrupt_ = zx_.interrupt.frame();
  try {
    if (cpu.iff1 && !zx_.interrupt.is_disabled()) co_await run_aside([this] { take_interrupt(); });
  } catch (...) {
    static_cast<z80::Registers &>(cpu) = interrupted;
    if (!was_lent) zx_.take_memory_back();
    zx_.request_attention();
    reset();
    throw;
  }
  follow_interrupt_mode();
}

Byte SpectrumProcessor::read_port(int port) { return zx_.read_port(port); }
void SpectrumProcessor::write_port(int port, Byte value) { zx_.write_port(port, value); }

} // namespace typein::sinclair
