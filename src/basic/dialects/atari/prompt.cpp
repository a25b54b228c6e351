#include "basic/dialects/atari/prompt.hpp"

#include <fmt/format.h>

#include "basic/dialects/atari/error_words.hpp"
#include "basic/dialects/atari/grammar.hpp"

namespace typein::atari {
namespace {

class Prompt {
public:
  explicit Prompt(Atari &atari) : atari_(atari) {}

  Task run(Bytes saved, std::vector<Bytes> startup) {
    if (!saved.empty()) co_await reporting(load(saved));
    for (std::size_t index = 0; index + 1 < startup.size() && !has_failed(); ++index)
      co_await reporting(enter(startup[index]));
    if (startup.empty()) {
      finish(Finished::How::Ready);
      atari_.outcome = *std::exchange(stopped_, std::nullopt);
    } else if (!has_failed()) {
      say("}");
    }
    atari_.start_clock();
    co_await atari_.timeline.hand_back();
    if (!startup.empty() && !has_failed()) co_await reporting(enter(startup.back()));
    for (;;) {
      if (stopped_ && atari_.prompt_channel == 0) {
        atari_.outcome = *std::exchange(stopped_, std::nullopt);
        atari_.outcome.time = atari_.elapsed();
        atari_.printer.write();
        co_await atari_.timeline.hand_back();
      }
      co_await reporting(take_line());
      co_await atari_.timeline.pace();
    }
  }

private:
  [[nodiscard]] bool has_failed() const { return stopped_ && stopped_->status != Status::Ended; }

  Task load(Bytes saved) {
    atari_.program.load(saved);
    atari_.clear();
    co_return;
  }

  Task take_line() {
    Bytes typed;
    try {
      co_await atari_.os.read_record(atari_.prompt_channel, typed);
    } catch (const Failed &failed) {
      if (atari_.prompt_channel != 0 && failed.error == Error::EndOfFile) end_program(atari_);
      if (atari_.prompt_channel != 0) throw;
      if (failed.error != Error::Break) reopen_editor();
      co_return;
    }
    is_typed_ = atari_.prompt_channel == 0;
    co_await enter(typed);
  }

  Task enter(Bytes typed) {
    const Line line = atari_.program.enter(typed);
    if (line.fault) list_line(atari_, 0, spell_out(line.bytes, atari_.dialect, {}));
    if (line.number != direct_line && is_typed_) atari_.journal.line_entered();
    if (line.number != direct_line || line.fault || line.bytes.empty()) co_return;
    atari_.journal.catch_up();
    atari_.program.find_labels();
    atari_.outcome = {};
    stopped_.reset();
    atari_.charge(atari_.costs.command);
    atari_.flush();
    for (std::optional start = place_at({atari_.program.find(direct_line).line}); start;) {
      try {
        co_await atari_.carry_on(*start);
      } catch (const Failed &failed) {
        start = recover(failed.error);
      } catch (const basic::ArithmeticFault &fault) {
        start = recover(error_for(fault));
      }
      co_await atari_.timeline.pace();
    }
  }

  // Where to go on, if the error is trapped. Otherwise it has been reported.
  std::optional<Place> recover(Error error) {
    if (const auto handler = atari_.trap(error)) return handler;
    atari_.flush();
    error == Error::Break ? finish(Finished::How::Stopped) : show_error(error, atari_.line_number());
    return std::nullopt;
  }

  // Does some work, and then says how it ended, if it stopped with anything to say.
  Task reporting(Task work) {
    try {
      co_await work;
    } catch (const Finished &finished) {
      atari_.flush();
      finish(finished.how);
    } catch (const Failed &failed) {
      atari_.prompt_channel = 0;
      show_error(failed.error, direct_line);
    } catch (const basic::OutOfSlots &) {
      atari_.flush();
      show_error(Error::Memory, atari_.line_number());
    } catch (const basic::Unsupported &unsupported) {
      atari_.flush();
      finish(Finished::How::Stopped);
      const int line = atari_.line_number();
      stopped_ = {Status::Unsupported,
                  line < direct_line ? fmt::format("line {}: {}", line, unsupported.message) : unsupported.message};
    }
  }

  void finish(Finished::How how) {
    if (how == Finished::How::Stopped) {
      atari_.note_stop();
      return report(Status::Ended, "STOPPED ", atari_.line_number());
    }
    if (how == Finished::How::Ready && atari_.prompt_channel == 0) say("\nREADY\n");
    stopped_ = {Status::Ended, {}};
  }

  void show_error(Error error, int line) {
    std::string words = fmt::format("ERROR-   {}", static_cast<int>(error));
    if (atari_.is_turbo() && !word_for(error).empty()) words += fmt::format(" {} ", word_for(error));
    report(Status::Error, words, line);
  }

  void report(Status status, std::string words, int line) {
    if (line < direct_line) words += fmt::format(" AT LINE {}", line);
    say('\n' + words + '\n');
    atari_.switches.traces = false;
    stopped_ = {status, std::move(words)};
  }

  // A program can leave the editor closed, or its cursor out of range.
  void say(std::string_view text) {
    try {
      atari_.put(0, text);
    } catch (const Failed &) {
      reopen_editor();
      atari_.put(0, text);
    }
  }

  // As the RESET key would.
  void reopen_editor() { atari_.os.reset(); }

  Atari &atari_;
  std::optional<Outcome> stopped_; // It becomes the outcome once the prompt waits for the keyboard.
  bool is_typed_ = false;
};

} // namespace

Task run_prompt(Atari &atari, Bytes saved, std::vector<Bytes> startup) {
  Prompt prompt{atari};
  co_await prompt.run(std::move(saved), std::move(startup));
}

} // namespace typein::atari
