#include "hosts/input_script.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "core/numerals.hpp"
#include "core/unicode.hpp"

namespace typein::hosts {
namespace {

using namespace std::chrono_literals;

constexpr MachineTime typing_interval = 200ms;
constexpr MachineTime typing_hold = 100ms;
constexpr std::u32string_view blanks = U" \t\u00A0";

struct NamedKey {
  std::string_view name;
  Key key;
};

constexpr auto named_keys = std::to_array<NamedKey>({
    {"RETURN", Key::Return},
    {"SPACE", Key::Space},
    {"BREAK", Key::Break},
    {"SHIFT", Key::Shift},
    {"SYMBOL", Key::Symbol},
    {"CONTROL", Key::Control},
    {"CAPS-LOCK", Key::CapsLock},
    {"BACKSPACE", Key::Backspace},
    {"INSERT", Key::Insert},
    {"HOME", Key::Home},
    {"CLEAR", Key::Clear},
    {"EDIT", Key::Edit},
    {"LEFT", Key::Left},
    {"RIGHT", Key::Right},
    {"UP", Key::Up},
    {"DOWN", Key::Down},
    {"F1", Key::F1},
    {"F2", Key::F2},
    {"F3", Key::F3},
    {"F4", Key::F4},
    {"F5", Key::F5},
    {"F6", Key::F6},
    {"F7", Key::F7},
    {"F8", Key::F8},
    {"START", Key::Start},
    {"SELECT", Key::Select},
    {"OPTION", Key::Option},
    {"JOY-UP", Key::JoyUp},
    {"JOY-DOWN", Key::JoyDown},
    {"JOY-LEFT", Key::JoyLeft},
    {"JOY-RIGHT", Key::JoyRight},
    {"JOY-FIRE", Key::JoyFire},
    {"SECOND-JOY-UP", Key::SecondJoyUp},
    {"SECOND-JOY-DOWN", Key::SecondJoyDown},
    {"SECOND-JOY-LEFT", Key::SecondJoyLeft},
    {"SECOND-JOY-RIGHT", Key::SecondJoyRight},
    {"SECOND-JOY-FIRE", Key::SecondJoyFire},
    {"JOY-SWAP", Key::JoySwap},
});

// Each is followed by a position.
constexpr std::array<NamedKey, 2> paddles{{{"PADDLE-", Key::Paddle}, {"SECOND-PADDLE-", Key::SecondPaddle}}};

std::optional<std::uint32_t> number_after(std::string_view prefix, std::string_view name, int base) {
  if (!name.starts_with(prefix)) return std::nullopt;
  return number_in<std::uint32_t>(name.substr(prefix.size()), base);
}

std::string in_capitals(std::u32string_view word) {
  std::string text = to_utf8(word);
  for (char &letter : text)
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  return text;
}

std::optional<Key> key_named(std::u32string_view word) {
  if (word.size() == 1) return key_for(word.front());
  const std::string name = in_capitals(word);
  for (const NamedKey &named : named_keys)
    if (named.name == name) return named.key;
  for (const NamedKey &paddle : paddles)
    if (const auto position = number_after(paddle.name, name, 10); position && *position < paddle_steps)
      return key_after(paddle.key, static_cast<int>(*position));
  const auto code = number_after("U+", name, 16);
  return code && is_character(Key{*code}) ? std::optional(key_for(*code)) : std::nullopt;
}

// A recording is plain ASCII, so that no editor can damage it.
std::string name_of(Key key) {
  for (const NamedKey &named : named_keys)
    if (named.key == key) return std::string(named.name);
  for (const NamedKey &paddle : paddles)
    if (const int position = keys_between(paddle.key, key); position >= 0 && position < paddle_steps)
      return fmt::format("{}{}", paddle.name, position);
  const auto code = static_cast<std::uint32_t>(key);
  return code > ' ' && code <= '~' ? std::string(1, static_cast<char>(code)) : fmt::format("U+{:04X}", code);
}

// Reads one line of a script into events.
class LineReader {
public:
  LineReader(std::u32string_view line, InputScript &events) : line_(line), events_(events) {}

  // Returns what is wrong, if anything. It lies at column().
  [[nodiscard]] std::optional<std::string> read() {
    if (line_.size() > max_script_line)
      return fmt::format("the line is longer than the limit of {} KiB", max_script_line >> 10U);
    if (at_end()) return std::nullopt;
    const auto time = parse_seconds(to_utf8(word()));
    if (!time) return fmt::format("expected a time in seconds, such as 1.5, from 0 to {}", max_machine_time.count());
    const std::string action = in_capitals(word());
    if (action == "TYPE") return read_typing(*time);
    if (action == "DOWN") return read_key(*time, KeyState::Down);
    if (action == "UP") return read_key(*time, KeyState::Up);
    return "expected type, down or up";
  }

  [[nodiscard]] int column() const { return static_cast<int>(start_) + 1; }

private:
  void skip_blanks() { start_ = end_ = std::min(line_.find_first_not_of(blanks, end_), line_.size()); }

  std::u32string_view word() {
    skip_blanks();
    end_ = std::min(line_.find_first_of(blanks, start_), line_.size());
    return line_.substr(start_, end_ - start_);
  }

  bool at_end() {
    skip_blanks();
    return start_ == line_.size() || line_[start_] == U'#';
  }

  std::optional<std::string> read_key(MachineTime time, KeyState state) {
    const auto key = key_named(word());
    if (!key) return "expected one character, or a key's name such as RETURN, SPACE, BREAK or JOY-FIRE";
    if (!at_end()) return "expected only one key";
    events_.push_back({time, *key, state});
    return std::nullopt;
  }

  // After the one blank that follows the word, every character is typed, spaces and # too.
  std::optional<std::string> read_typing(MachineTime time) {
    start_ = end_;
    if (end_ + 1 >= line_.size()) return "expected the text to type";
    for (auto text = line_.substr(end_ + 1); !text.empty(); time += typing_interval) {
      if (events_.size() >= max_script_events)
        return fmt::format("the script has more than the limit of {} presses and releases", max_script_events);
      const bool is_return = text.starts_with(U"\\n");
      const Key key = is_return ? Key::Return : key_for(text.front());
      text.remove_prefix(is_return ? 2 : 1);
      events_.push_back({time, key, KeyState::Down});
      events_.push_back({time + typing_hold, key, KeyState::Up});
    }
    return std::nullopt;
  }

  std::u32string_view line_;
  InputScript &events_;
  std::size_t start_ = 0; // Of the last word read.
  std::size_t end_ = 0;
};

std::u32string_view take_line(std::u32string_view &text) {
  const auto line = text.substr(0, text.find_first_of(U"\r\n"));
  text.remove_prefix(line.size());
  if (text.starts_with(U'\r')) text.remove_prefix(1);
  if (text.starts_with(U'\n')) text.remove_prefix(1);
  return line;
}

} // namespace

std::optional<MachineTime> parse_seconds(std::string_view text) {
  const long double seconds =
      number_in<long double>(text).value_or(-1); // A double would lose nanoseconds after a few weeks.
  const bool is_in_range = seconds >= 0 && seconds <= max_machine_time.count();
  if (!is_in_range) return std::nullopt;
  return MachineTime{std::llround(seconds * MachineTime::period::den)};
}

ParsedScript parse_input_script(std::u32string_view text) {
  ParsedScript script;
  for (int number = 1; !text.empty() && script.errors.size() < max_script_errors; ++number) {
    const auto line = take_line(text);
    LineReader reader(line, script.events);
    if (auto fault = reader.read())
      script.errors.push_back({Severity::Error, number, reader.column(), std::move(*fault), std::u32string(line)});
  }
  // Typing may still be going on when the next line's time comes.
  std::stable_sort(script.events.begin(), script.events.end(),
                   [](const KeyEvent &one, const KeyEvent &other) { return one.time < other.time; });
  return script;
}

std::string write_input_script(const InputScript &script) {
  std::string text;
  for (const auto &[time, key, state] : script)
    text += fmt::format("{}.{:09} {} {}\n", time / 1s, (time % 1s).count(), state == KeyState::Down ? "down" : "up",
                        name_of(key));
  return text;
}

} // namespace typein::hosts
