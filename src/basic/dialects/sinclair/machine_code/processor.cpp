#include "basic/dialects/sinclair/machine_code/processor.hpp"

#include <fmt/format.h>

#include "basic/dialects/sinclair/basic.hpp"

namespace typein::sinclair {
namespace {

using z80::word;

// An output routine that prints, inside an interrupt inside USR, is three deep. Much more is one that calls itself.
constexpr int max_depth = 16;
// Code that was never loaded runs on through empty memory, and where it then fails says nothing about why.
constexpr int blank_length = 32;

// The report for what is being thrown. Anything but a BASIC error is thrown on.
Report caught_report() {
  try {
    throw;
  } catch (const Stopped &stopped) {
    return stopped.report;
  } catch (const basic::ArithmeticFault &fault) {
    return report_for(fault);
  }
}

// Calls `recover` while it handles whatever the task throws. This is a coroutine of its own because LLVM 19 makes
// invalid WebAssembly of one with a loop that only a handler continues.
Task attempt(const Task &task, bool &has_failed, const auto &recover) {
  try {
    co_await task;
    has_failed = false;
  } catch (...) {
    recover();
  }
}

} // namespace

Processor::Processor(Basic &machine, const Landmarks &landmarks)
    : basic(machine), cpu(machine.memory, *this, machine.timeline.work()), landmarks_(landmarks),
      error_routine_(landmarks.on_error) {
  cpu.code = {basic.memory.ram_start(), basic.memory.size() - basic.memory.ram_start()};
  cpu.watched_reads = {basic.at.first, basic.at.end - basic.at.first};
}

Task Processor::execute(Place start) {
  forget_error_routine();
  bool trapped = false;
  const auto recover = [&] {
    try {
      throw;
    } catch (const Abandoned &abandoned) {
      give_memory_back();
      start = abandoned.next;
      trapped = false;
    } catch (...) {
      // With memory still lent, the error came out of machine code that has had its chance.
      if (basic.is_memory_lent() || error_routine_ == landmarks_.on_error) throw;
      const Report report = caught_report();
      borrow_memory();
      enter_error_routine(report);
      trapped = true;
    }
  };
  for (bool has_failed = true; has_failed;) {
    depth_ = 0;
    const Task task = trapped ? run_trapping_errors() : basic.execute(start);
    co_await attempt(task, has_failed, recover);
  }
  throw basic::Unsupported{"an error routine returns into a statement that has failed"};
}

Task Processor::usr(int address) {
  borrow_memory();
  cpu.push(word(landmarks_.calculator));
  cpu.push(word(landmarks_.usr_return));
  cpu.hl = word(landmarks_.usr_return);
  cpu.a = low_byte(address);
  cpu.pc = cpu.bc = word(address);
  const bool is_blank = std::ranges::count(basic.memory.view(address, blank_length), 0) == blank_length;
  try {
    co_await run_trapping_errors();
  } catch (const basic::Unsupported &) {
    if (!is_blank) throw;
    throw basic::Unsupported{
        fmt::format("USR {} finds only zeros: the machine code that belongs there is missing", address)};
  }
  give_memory_back();
}

Task Processor::call_aside(int address, Byte a) {
  return run_aside([this, address, a] {
    cpu.a = a;
    cpu.call(word(address));
  });
}

Task Processor::run_aside(std::function<void()> start) {
  if (++depth_ > max_depth) throw basic::Unsupported{"machine code calls itself through the ROM, without end"};
  const z80::Registers interrupted = cpu;
  const bool from_basic = !basic.is_memory_lent();
  if (from_basic) borrow_memory();
  cpu.pc = word(landmarks_.calculator);
  start();
  co_await basic::run_machine_code(*this, basic.timeline, routines());
  if (from_basic) give_memory_back();
  static_cast<z80::Registers &>(cpu) = interrupted;
  --depth_;
}

Task Processor::run_trapping_errors() {
  const auto recover = [this] {
    const Report report = caught_report();
    if (error_routine() < basic.memory.ram_start()) throw;
    enter_error_routine(report);
  };
  for (bool has_failed = true; has_failed;) {
    const Task task = basic::run_machine_code(*this, basic.timeline, routines());
    co_await attempt(task, has_failed, recover);
  }
}

void Processor::enter_error_routine(Report report) {
  Memory &memory = basic.memory;
  depth_ = 0;
  memory.set(basic.at.err_nr, static_cast<int>(report) - 1);
  memory.set_word(basic.at.stkend, memory.word(basic.at.stkbot));
  cpu.sp = word(memory.word(basic.at.err_sp));
  cpu.jump(cpu.pop());
}

int Processor::error_routine() const { return basic.memory.word(basic.memory.word(basic.at.err_sp)); }

void Processor::forget_error_routine() {
  error_routine_ = landmarks_.on_error;
  if (basic.is_memory_lent()) basic.memory.set_word(basic.memory.word(basic.at.err_sp), error_routine_);
}

void Processor::borrow_memory() {
  basic.lend_memory();
  const int error_stack = basic.memory.word(basic.at.err_sp);
  basic.memory.set_word(error_stack, error_routine_);
  cpu.sp = word(error_stack - landmarks_.stack_used);
  cpu.iy = word(basic.at.err_nr);
  cpu.halted = false;
  cpu.watched_writes = {basic.at.first, std::max(basic.areas.command(), basic.at.end) - basic.at.first};
  prepare_call();
}

void Processor::give_memory_back() {
  error_routine_ = error_routine() < basic.memory.ram_start() ? landmarks_.on_error : error_routine();
  basic.take_memory_back();
}

std::optional<int> Processor::run() {
  const Cycles due = attend();
  if (!cpu.halted && !cpu.code.contain(cpu.pc)) {
    if (cpu.pc < basic.memory.size()) return cpu.pc;
    throw basic::Unsupported{"machine code runs above 32767, to make a picture of its own"};
  }
  cpu.run(std::min(due, basic.timeline.work_limit()));
  return std::nullopt;
}

Byte Processor::read_watched(int address) { return basic.peek(address); }
void Processor::write_watched(int address, Byte value) { basic.poke(address, value); }

} // namespace typein::sinclair
