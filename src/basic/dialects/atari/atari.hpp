#pragma once

#include "basic/dialects/atari/compiled_statements.hpp"
#include "basic/dialects/atari/costs.hpp"
#include "basic/dialects/atari/machine_code/processor.hpp"
#include "basic/dialects/atari/os/os.hpp"
#include "basic/dialects/atari/stack.hpp"
#include "basic/dialects/atari/variables.hpp"
#include "basic/system/system.hpp"
#include "hardware/atari/atascii.hpp"

namespace typein::atari {

using basic::String;
using basic::Task;

inline constexpr int sound_registers = 53'760;

// The ways in which a run stops without an error, each thrown.
struct Finished {
  enum class How { Ready, Stopped, Silently };
  How how = How::Ready;
};

// A PAL 800XL running Atari BASIC or Turbo-BASIC XL: the state that statements work on.
class Atari final : public basic::System {
public:
  // BASIC's own, for LOAD, LIST to a file and the like.
  static constexpr int file_channel = 7;

  // Where PRINT or INPUT has got to.
  struct Transfer {
    int channel = 0;
    Byte column = 0; // From the start of the statement.
    Byte next_tab = 0;
    bool prompts = false;
    std::optional<int> unread{}; // The address of what is left of a typed line.
  };
  // Turbo's *F, *B, *L and TRACE.
  struct Switches {
    bool for_tests_first = false;
    bool traps_break = false;
    bool indents = true;
    bool traces = false;
  };

  Atari(Dialect which, const Environment &environment, std::vector<ImageFile> image);

  [[nodiscard]] bool is_turbo() const { return dialect == Dialect::Turbo; }
  [[nodiscard]] int word_from(Number number) const { return calculator.to_word(number); }
  // These are errors if the number is too high.
  [[nodiscard]] int below(int limit, Number number, Error error = Error::Value) const {
    const int value = word_from(number);
    if (value >= limit) fail(error);
    return value;
  }
  [[nodiscard]] Byte byte_from(Number number) const { return low_byte(below(256, number)); }

  // Changes the program or its variables in memory, from a statement or from the prompt.
  void edit(const auto &change) {
    write_back();
    invalidate();
    change();
    variables.read_memory();
  }
  // CLR.
  void clear();
  // What RUN and NEW do besides: no trap, no channels, no sound, radians.
  void start_afresh();
  void close_channels();
  void silence();
  // The number of the line that is running, or ran last.
  [[nodiscard]] int line_number();
  // For CONT and ERL.
  void note_stop();
  // Where to go on, if a TRAP takes the error.
  [[nodiscard]] std::optional<Place> trap(Error error);

  // As a program sees memory, with everything that the engine keeps elsewhere put in its place.
  [[nodiscard]] Byte peek(int address);
  void poke(int address, Byte value);
  // A byte at a time from the front, so that a block copied onto itself repeats.
  void copy(int from, int to, int length);
  [[nodiscard]] ByteView view(String text) const { return ram.view(text.address, text.length); }
  // Into one of the fixed buffers.
  String store(int buffer, std::string_view text);
  void put(int channel, ByteView text);
  void put(int channel, std::string_view text);

  [[nodiscard]] const MachineInfo &info() const override;
  [[nodiscard]] bool is_editing() const override { return os.interrupts.is_editing(); }
  void set_key(Key key, KeyState state) override;
  [[nodiscard]] Picture picture() override { return os.interrupts.picture(); }
  [[nodiscard]] TextGrid text() override { return os.interrupts.text(); }
  void render_sound(std::int64_t first, std::span<std::int16_t> samples) override;
  [[nodiscard]] Byte inspect(int address) override;
  void close() override;
  [[nodiscard]] std::optional<Spot> spot_of(basic::Origin where) const override;
  [[nodiscard]] ByteView program_lines() const override;
  [[nodiscard]] int call_depth() override;
  [[nodiscard]] std::vector<ShownVariable> shown_variables(Inspector::Scope scope) override;
  [[nodiscard]] Bytes saved_program(const std::string &name) override;
  [[nodiscard]] std::string_view extension() const override { return ".bas"; }

  const Dialect dialect;
  const Costs &costs = is_turbo() ? turbo_costs : atari_costs;
  Os os;
  Memory &ram = os.board.ram;
  Calculator calculator{costs.arithmetic, is_turbo(), timeline.work()};
  Program program{ram, dialect};
  Variables variables{ram, program, bytecode};
  Stack stack{ram, program, dialect};
  CompiledStatements compiled{*this};
  Processor processor{*this};
  Transfer transfer;
  Switches switches;
  Bytes received;         // By the last GET, or the like.
  int choices_left = 0;   // In ON's list.
  int prompt_channel = 0; // Where lines come from; ENTER changes it.

private:
  Exit run_code() override;
  Exit run_vm();
  [[nodiscard]] basic::Target locate(Place place) override { return compiled.locate(place); }
  void between_statements(Place next) override;
  void write_back() override;
  void reload() override;
  void start_timers(std::uint64_t seed) override { os.interrupts.start_timers(seed); }
  // Whether nothing but memory is there: no pointer, variable, line, chip or ROM.
  [[nodiscard]] bool is_plain(int address, int length) const;
  void prepare(int address);

  int line_number_ = direct_line;
};

} // namespace typein::atari
