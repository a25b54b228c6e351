// The routines of the Spectrum's ROM that machine code can call, but for those of the keyboard and the screen.

#include "basic/dialects/sinclair/spectrum/routines.hpp"

#include <algorithm>
#include <vector>

#include "basic/dialects/sinclair/spectrum/statements.hpp"
#include "basic/number/sinclair/functions.hpp"

namespace typein::sinclair {
namespace {

using namespace rom;
using z80::word;
namespace flag = z80::flag;

// Leaving.

void reset(Spectrum &zx, Cpu &z) {
  zx.switch_on();
  start_afresh(zx, z);
}

// Codes from 27 up belong to the Interface 1.
void error(Spectrum &zx, Cpu &z) {
  const Report report = error_after_call(zx, z);
  if (report > Report::TapeLoadingError) basic::lack_routine(z.pc);
  stop(report);
}

void show_report(Spectrum &zx, Cpu & /*z*/) {
  zx.processor().forget_error_routine();
  stop(zx.pending_report());
}

void next_statement(Spectrum &zx, Cpu & /*z*/) {
  Memory &memory = zx.memory;
  const bool jumping = memory[sysvar::nsppc] < 0x80;
  const Place next = jumping ? numbered(memory.word(sysvar::newppc), memory[sysvar::nsppc])
                             : numbered(memory.word(zx.at.ppc), memory[sysvar::subppc] + 1);
  memory.set(sysvar::nsppc, 0xFF);
  throw Abandoned{next};
}

void end_statement(Spectrum &zx, Cpu &z) {
  if (zx.keyboard.break_held()) stop(Report::BreakIntoProgram);
  next_statement(zx, z);
}

// Statements and arithmetic that compiled programs call one by one.

void poke_from_stack(Spectrum &zx, Cpu & /*z*/) {
  const Byte value = low_byte(zx.signed_byte_from(pop(zx)));
  zx.poke(zx.word_from(pop(zx)), value);
}

Task pause_from_stack(Spectrum &zx, Cpu & /*z*/) { return zx.pause(zx.word_from(pop(zx))); }
void border_from_stack(Spectrum &zx, Cpu & /*z*/) { statements::set_border(zx, zx.byte_from(pop(zx))); }

// On the numbers at HL and DE. The result takes the place of the first, and the stack is left to the caller.
template <auto operation> void in_place(Spectrum &zx, Cpu &z) {
  const auto at = [&](int address) { return zx.calculator.unpack(bytes_at(zx.memory, address)); };
  const Number result = std::invoke(operation, zx.calculator, at(z.hl), at(z.de));
  zx.poke(z.hl, result.pack());
}

template <auto function> void on_top(Spectrum &zx, Cpu &z) {
  push(zx, std::invoke(function, zx.calculator, pop(zx)));
  point_at_top(zx, z);
}

// The rest.

Task beeper(Spectrum &zx, Cpu &z) { return statements::play_tone(zx, z.hl, z.de + 1); }

// Loads or, without carry, verifies DE bytes at IX from a block whose flag is A. Carry tells whether it could.
Task load_block(Spectrum &zx, Cpu &z) {
  if (zx.deck.at_end()) co_await zx.wait_for_missing_tape("");
  spectrum::TapeBlock block;
  co_await statements::next_block(zx, block);
  const ByteView bytes =
      ByteView{block.content}.first(block.flag == z.a ? std::min<std::size_t>(z.de, block.content.size()) : 0);
  if (z.has(flag::carry)) zx.poke(z.ix, bytes);
  z.set_flag(flag::carry, block.intact && block.flag == z.a && block.content.size() == z.de &&
                              std::ranges::equal(bytes, zx.memory.view(z.ix, z.de)));
  z.ix = word(z.ix + size_of(bytes));
  z.de = word(z.de - size_of(bytes));
  zx.processor().enable_interrupts();
}

// Listings print 65536-USR 7962 to learn how much is free.
void memory_used(Spectrum &zx, Cpu &z) {
  constexpr int stack_in_use = 21;
  z.bc = z.hl = word(stack_in_use - zx.areas.free_bytes());
}

void multiply(Spectrum & /*zx*/, Cpu &z) {
  const unsigned product = unsigned{z.hl} * z.de;
  z.hl = static_cast<z80::Word>(product);
  z.set_flag(flag::carry, product != z.hl);
}

void test_letter(Spectrum & /*zx*/, Cpu &z) { z.set_flag(flag::carry, is_letter(z.a)); }
void empty_work_space(Spectrum &zx, Cpu & /*z*/) { zx.areas.clear_work_space(); }

constexpr std::array table{
    jump_at<reset, 1>(0x0000),   // START
    jump_at<error, 150>(0x0008), // ERROR-1
    Routine{0x0028, calculate},  // FP-CALC
    call_at<do_nothing, 1>(0x0052),
    jump_at<jump_to_hl, 4>(0x006F),
    call_at<do_nothing, 1>(0x007C),
    call_at<beeper, 120>(0x03B5),                        // BEEPER
    call_at<with_two<statements::beep>, 55'000>(0x03F8), // BEEP
    call_at<load_block, 100>(0x0556),                    // LD-BYTES
    jump_at<start_afresh, 1>(0x11B7),                    // NEW
    jump_at<show_report, 1>(0x1303),                     // MAIN-4
    jump_at<jump_to_hl, 4>(0x162C),                      // CALL-JUMP
    call_at<make_room, 1>(0x1655),                       // MAKE-ROOM
    call_at<empty_work_space, 190>(0x16B0),              // SET-MIN
    call_at<empty_work_space, 110>(0x16BF),              // SET-WORK
    call_at<find_line, 100>(0x196E),                     // LINE-ADDR
    call_at<reclaim_between, 1>(0x19E5),                 // RECLAIM-1
    call_at<reclaim, 1>(0x19E8),                         // RECLAIM-2
    call_at<print_line_number, 700>(0x1A1B),             // OUT-NUM-1
    jump_at<end_statement, 100>(0x1B76),                 // STMT-RET
    jump_at<next_statement, 50>(0x1B7D),                 // STMT-R-1
    call_at<poke_from_stack, 2250>(0x1E80),              // POKE
    call_at<find_byte, 1150>(0x1E94),                    // FIND-INT1
    call_at<find_word, 1080>(0x1E99),                    // FIND-INT2
    call_at<memory_used, 130>(0x1F1A),                   // FREE-MEM
    call_at<pause_from_stack, 1080>(0x1F3A),             // PAUSE
    call_at<print_string, 20>(0x203C),                   // PR-STRING
    call_at<border_from_stack, 1230>(0x2294),            // BORDER
    call_at<stack_registers, 310>(0x2AB6),               // STK-STORE
    call_at<unstack_registers, 97>(0x2BF1),              // STK-FETCH
    call_at<test_letter, 40>(0x2C8D),                    // ALPHA
    call_at<stack_a, 720>(0x2D28),                       // STACK-A
    call_at<stack_bc, 710>(0x2D2B),                      // STACK-BC
    call_at<unstack_bc, 1040>(0x2DA2),                   // FP-TO-BC
    call_at<unstack_a, 1110>(0x2DD5),                    // FP-TO-A
    call_at<print_number, 1>(0x2DE3),                    // PRINT-FP
    call_at<in_place<&Calculator::subtract>, 1>(0x300F),
    call_at<in_place<&Calculator::add>, 1>(0x3014),
    call_at<multiply, 930>(0x30A9), // HL=HL*DE
    call_at<in_place<&Calculator::multiply>, 1>(0x30CA),
    call_at<in_place<&Calculator::divide>, 1>(0x31AF),
    call_at<on_top<&Calculator::floor>, 1>(0x36AF),
    call_at<on_top<exponential>, 1>(0x36C4),
    call_at<on_top<logarithm>, 1>(0x3713),
    call_at<on_top<cosine>, 1>(0x37AA),
    call_at<on_top<sine>, 1>(0x37B5),
    call_at<on_top<tangent>, 1>(0x37DA),
    call_at<on_top<arctangent>, 1>(0x37E2),
    call_at<on_top<arcsine>, 1>(0x3833),
    call_at<on_top<arccosine>, 1>(0x3843),
    call_at<on_top<square_root>, 1>(0x384A),
};

} // namespace

std::span<const Routine> SpectrumProcessor::routines() const {
  static const std::vector<Routine> all = [] {
    std::vector<Routine> rows(table.begin(), table.end());
    for (const auto part : {spectrum_keyboard_routines(), spectrum_screen_routines()})
      rows.insert(rows.end(), part.begin(), part.end());
    return rows;
  }();
  return all;
}

} // namespace typein::sinclair
