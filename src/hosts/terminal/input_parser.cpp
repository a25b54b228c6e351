#include "hosts/terminal/input_parser.hpp"

#include <charconv>
#include <cuchar>
#include <utility>

#include "hosts/play/player.hpp"

namespace typein::hosts {
namespace {

constexpr char32_t escape = 0x1B;
constexpr char32_t rubout = 0x7F;
constexpr int paste_begins = 200;
constexpr std::u32string_view paste_end = U"\x1B[201~";
constexpr std::size_t longest_parameters = 64; // No key needs more, so the rest is dropped.

// The kitty protocol's numbers. Its keys that type nothing lie in Unicode's private use area.
constexpr int first_private = 57344;
constexpr int last_private = 63743;
constexpr int keypad_enter = 57414;
constexpr int keypad_left = 57417;
constexpr int left_shift = 57441;
constexpr int left_control = 57442;
constexpr int left_alt = 57443;
constexpr int right_shift = 57447;
constexpr int shift_bit = 1;
constexpr int alt_bit = 2;
constexpr int control_bit = 4;
constexpr int repeat_event = 2;
constexpr int release_event = 3;

std::string_view piece(std::string_view text, char separator, int index) {
  for (; index > 0; --index) {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos) return {};
    text.remove_prefix(at + 1);
  }
  return text.substr(0, text.find(separator));
}

// From parameters such as "97:65;2:1;65". Zero if it is missing.
int number_in(std::string_view parameters, int field, int part = 0) {
  const std::string_view digits = piece(piece(parameters, ';', field), ':', part);
  int number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

std::optional<Chord> chord_of_text(char32_t character) {
  switch (character) {
  case U'\r':
  case U'\n': return Chord{Key::Return};
  case U'\t': return Chord{Key::Edit};
  case U'\b':
  case rubout: return Chord{Key::Backspace};
  case escape: return Chord{Key::Break};
  default: break;
  }
  if (character < U' ' || !is_character(key_for(character))) return std::nullopt;
  return chord_for(character);
}

std::optional<TerminalRequest> control_key(char32_t letter) {
  switch (letter) {
  case U'c': return TerminalRequest::Interrupt;
  case U'l': return TerminalRequest::Redraw;
  case U'z': return TerminalRequest::Suspend;
  default: return std::nullopt;
  }
}

std::optional<Chord> chord_of_private(int code) {
  constexpr std::array keypad_arrows{Key::Left, Key::Right, Key::Up, Key::Down};
  if (const auto arrow = static_cast<std::size_t>(code - keypad_left); arrow < keypad_arrows.size())
    return Chord{keypad_arrows[arrow]};
  if (code == keypad_enter) return Chord{Key::Return};
  if (code == left_shift || code == right_shift) return Chord{Key::Shift};
  if (code == left_control) return Chord{Key::Control};
  if (code == left_alt) return Chord{Key::Symbol};
  return std::nullopt;
}

// From "CSI code:shifted ; modifiers:event ; text u".
std::optional<Chord> chord_of_kitty_key(std::string_view parameters, int modifiers) {
  const int code = number_in(parameters, 0);
  if (const int text = number_in(parameters, 2)) return chord_of_text(static_cast<char32_t>(text));
  if (code >= first_private && code <= last_private) return chord_of_private(code);
  const int shifted = number_in(parameters, 0, 1);
  std::optional<Chord> chord = chord_of_text(static_cast<char32_t>(shifted && modifiers & shift_bit ? shifted : code));
  if (chord == Chord{Key::Edit} && (modifiers & shift_bit) != 0) return Chord{Key::CapsLock};
  if (chord && is_character(chord->key)) {
    chord->symbol = (modifiers & alt_bit) != 0;
    chord->control = (modifiers & control_bit) != 0;
  }
  return chord;
}

// Zero if the sequence is not one of F1 to F10. The codes skip 16.
int function_key_of(char32_t last, int code) {
  if (last >= U'P' && last <= U'S') return static_cast<int>(last - U'P') + 1;
  if (last != U'~' || code < 11 || code == 16 || code > 21) return 0;
  return code < 16 ? code - 10 : code - 11;
}

// From "CSI code ~". Terminals differ over Home and End.
std::optional<Chord> chord_of_editing_key(int code, Key home) {
  switch (code) {
  case 1:
  case 7: return Chord{home};
  case 2: return Chord{Key::Insert};
  case 3: return Chord{Key::Backspace};
  case 4:
  case 8: return Chord{Key::Clear};
  default: return std::nullopt;
  }
}

std::optional<Chord> chord_of_sequence(char32_t last, std::string_view parameters, int modifiers) {
  const int code = number_in(parameters, 0);
  if (const auto key = key_on_shifted(function_key_of(last, code))) return Chord{*key};
  const Key home = modifiers & shift_bit ? Key::Clear : Key::Home;
  switch (last) {
  case U'A': return Chord{Key::Up};
  case U'B': return Chord{Key::Down};
  case U'C': return Chord{Key::Right};
  case U'D': return Chord{Key::Left};
  case U'F': return Chord{Key::Clear};
  case U'H': return Chord{home};
  case U'Z': return Chord{Key::CapsLock};
  case U'u': return chord_of_kitty_key(parameters, modifiers);
  case U'~': return chord_of_editing_key(code, home);
  default: return std::nullopt;
  }
}

// Negative, as no character's is. Only those that end in a tilde differ by their code.
int id_of_sequence(char32_t last, int code) {
  return -static_cast<int>(last & rubout) - (last == U'~' ? low_byte(code) : 0);
}

} // namespace

std::vector<TerminalInput> InputParser::feed(std::string_view bytes) {
  constexpr auto malformed = static_cast<std::size_t>(-1);
  for (const char byte : bytes) {
    char32_t character = 0;
    std::size_t used = std::mbrtoc32(&character, &byte, 1, &decoding_);
    if (used == malformed) {
      // What came before is lost, but this byte may be the start of something.
      decoding_ = {};
      used = std::mbrtoc32(&character, &byte, 1, &decoding_);
    }
    if (used == 1) read(character);
  }
  return std::exchange(inputs_, {});
}

std::vector<TerminalInput> InputParser::feed_silence() {
  if (state_ == State::Escape) read_text(escape, false);
  if (state_ != State::Pasting) state_ = State::Text;
  return std::exchange(inputs_, {});
}

void InputParser::read(char32_t character) {
  switch (std::exchange(state_, State::Text)) {
  case State::Text:
    if (character != escape) return read_text(character, false);
    state_ = State::Escape;
    return;
  case State::Escape: return read_after_escape(character);
  case State::Sequence: return read_sequence(character);
  case State::ShortSequence: return finish_sequence(character);
  case State::ConsoleKey: return add_function_key(static_cast<int>(character) - 'A' + 1);
  case State::Pasting: return read_pasted(character);
  }
}

void InputParser::read_text(char32_t character, bool with_alt) {
  if (auto chord = chord_of_text(character)) {
    chord->symbol = with_alt;
    inputs_.emplace_back(Keystroke{*chord});
  } else if (auto input = control_key(character + U'a' - 1)) {
    inputs_.emplace_back(*input);
  }
}

void InputParser::read_after_escape(char32_t character) {
  parameters_.clear();
  if (character == U'[') {
    state_ = State::Sequence;
  } else if (character == U'O') {
    state_ = State::ShortSequence;
  } else if (character >= U' ' && character <= U'~') {
    read_text(character, true);
  } else {
    read_text(escape, false);
    read(character);
  }
}

void InputParser::read_sequence(char32_t character) {
  if (character < U' ' || character > U'~') return read(character);
  if (character == U'[' && parameters_.empty()) {
    state_ = State::ConsoleKey; // The Linux console's F1 to F5.
  } else if (character < U'@') {
    if (parameters_.size() < longest_parameters) parameters_ += static_cast<char>(character);
    state_ = State::Sequence;
  } else {
    finish_sequence(character);
  }
}

void InputParser::read_pasted(char32_t character) {
  pasted_ += character;
  if (pasted_.ends_with(paste_end)) {
    inputs_.emplace_back(Paste{pasted_.substr(0, pasted_.size() - paste_end.size())});
    pasted_.clear();
    return;
  }
  // Of a paste that will be refused, keep only enough to show that it is too long and to find its end.
  if (pasted_.size() > Player::longest_paste + paste_end.size()) pasted_.erase(pasted_.end() - std::ssize(paste_end));
  state_ = State::Pasting;
}

void InputParser::finish_sequence(char32_t last) {
  const int code = number_in(parameters_, 0);
  const int modifiers = std::max(number_in(parameters_, 1), 1) - 1;
  const int event = number_in(parameters_, 1, 1);
  const int id = last == U'u' ? code : id_of_sequence(last, code);
  const bool is_press = event != repeat_event && event != release_event;
  reports_releases_ |= !is_press;

  if (event == release_event) {
    inputs_.emplace_back(KeyInput{KeyAction::Release, id});
  } else if (last == U'~' && code == paste_begins) {
    state_ = State::Pasting;
  } else if (last == U'O') {
    inputs_.emplace_back(TerminalRequest::ReleaseKeys); // The terminal has lost the focus.
  } else if (const int number = function_key_of(last, code); number != 0 && (modifiers & shift_bit) == 0) {
    if (is_press) add_function_key(number);
  } else if (auto input = control_key(static_cast<char32_t>(code)); input && last == U'u' && modifiers & control_bit) {
    inputs_.emplace_back(*input);
  } else if (const auto chord = chord_of_sequence(last, parameters_, modifiers)) {
    if (reports_releases_)
      inputs_.emplace_back(KeyInput{is_press ? KeyAction::Press : KeyAction::Repeat, id, *chord});
    else
      inputs_.emplace_back(Keystroke{*chord});
  }
}

void InputParser::add_function_key(int number) {
  if (const auto command = command_on(number)) inputs_.emplace_back(*command);
}

} // namespace typein::hosts
