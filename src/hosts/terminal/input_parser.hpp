#pragma once

#include <cwchar>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "hosts/play/commands.hpp"
#include "hosts/play/key_input.hpp"

namespace typein::hosts {

// A key from a terminal that will not say when it is let go.
struct Keystroke {
  Chord chord;
  bool operator==(const Keystroke &) const = default;
};

struct Paste {
  std::u32string text;
  bool operator==(const Paste &) const = default;
};

enum class TerminalRequest { Interrupt, Suspend, Redraw, ReleaseKeys };

using TerminalInput = std::variant<Keystroke, KeyInput, Command, Paste, TerminalRequest>;

// Reads what a terminal sends: text in the locale's encoding, the usual escape sequences, bracketed paste, and the
// kitty keyboard protocol. Curses decodes neither of the last two.
class InputParser {
public:
  // The bytes may begin and end anywhere.
  [[nodiscard]] std::vector<TerminalInput> feed(std::string_view bytes);
  // Call when nothing has come for a while: only that tells the Esc key from the start of a sequence.
  [[nodiscard]] std::vector<TerminalInput> feed_silence();

private:
  enum class State { Text, Escape, Sequence, ShortSequence, ConsoleKey, Pasting };

  void read(char32_t character);
  void read_text(char32_t character, bool with_alt);
  void read_after_escape(char32_t character);
  void read_sequence(char32_t character);
  void read_pasted(char32_t character);
  void finish_sequence(char32_t last);
  void add_function_key(int number);

  State state_ = State::Text;
  std::mbstate_t decoding_{};
  std::string parameters_;
  std::u32string pasted_;
  bool reports_releases_ = false;
  std::vector<TerminalInput> inputs_;
};

} // namespace typein::hosts
