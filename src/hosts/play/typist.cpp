#include "hosts/play/typist.hpp"

#include <algorithm>
#include <utility>

namespace typein::hosts {
namespace {

using namespace std::chrono_literals;

// Two frames, so that a keyboard scanned by interrupt shows both a press and the gap after it.
constexpr MachineTime shortest_hold = 40ms;
constexpr MachineTime shortest_gap = 40ms;
// With a round's hold, this makes the pace of an input script's `type`.
constexpr MachineTime paste_gap = 200ms - Typist::round_time;
// An editor that has taken a line is back for the next within this.
constexpr MachineTime storing_time = 60ms;
constexpr int paste_id = -1;

bool is_joystick(Key key) { return key >= Key::JoyUp; }
bool is_digit(Key key) { return key >= key_for(U'0') && key <= key_for(U'9'); }

// Two ordinary keys held together read as none.
bool clash(Key first, Key second) {
  const auto is_ordinary = [](Key key) { return !is_joystick(key) && !is_shift(key); };
  return first == second || (is_ordinary(first) && is_ordinary(second));
}

std::optional<Key> joystick_twin(Key key) {
  switch (key) {
  case Key::Up: return Key::JoyUp;
  case Key::Down: return Key::JoyDown;
  case Key::Left: return Key::JoyLeft;
  case Key::Right: return Key::JoyRight;
  case Key::Space: return Key::JoyFire;
  default: return std::nullopt;
  }
}

} // namespace

void Typist::handle(const KeyInput &input) {
  if (input.action == KeyAction::Release) {
    const auto let_go = [&](Stroke &stroke) { stroke.is_let_go |= stroke.id == input.id; };
    std::ranges::for_each(waiting_, let_go);
    std::ranges::for_each(down_, let_go);
    return;
  }
  const Source source = input.action == KeyAction::Press ? Source::Press : Source::Repeat;
  if (input.chord.key == Key::Break && source == Source::Press) {
    waiting_.clear();
    while (!down_.empty()) lift(0);
  }
  waiting_.push_back({.id = input.id, .chord = input.chord, .source = source, .arrived = now()});
}

void Typist::paste(std::u32string_view text) {
  const auto is_small_letter = [](char32_t character) { return character >= U'a' && character <= U'z'; };
  const bool drops_shift =
      session_.machine().info().shift_gives_graphics && std::ranges::none_of(text, is_small_letter);
  char32_t previous = 0;
  for (char32_t character : text) {
    if (drops_shift) character = static_cast<char32_t>(key_for(character));
    if (std::exchange(previous, character) == U'\r' && character == U'\n') continue;
    if (character == U'\r') character = U'\n';
    if (character == U'\t' || character == U'\u00A0') character = U' ';
    if (character < U' ' && character != U'\n') continue;
    waiting_.push_back({.id = paste_id, .chord = chord_for(character), .source = Source::Paste, .is_let_go = true});
  }
}

void Typist::release_all() {
  for (Stroke &stroke : waiting_) stroke.is_let_go = true;
  for (Stroke &stroke : down_) stroke.is_let_go = true;
}

void Typist::reset() {
  waiting_.clear();
  down_.clear();
  memory_ = {};
}

void Typist::act() {
  note_looks();
  lift_finished();
  if (waiting_.empty()) return;
  if (!is_editing()) return play_next();
  // Text cannot end the editing, so a run of it needs no time in between.
  for (bool is_text = true; is_text && !waiting_.empty(); type_next()) {
    const Key key = waiting_.front().chord.key;
    is_text = is_character(key) && key != Key::Return;
  }
}

MachineTime Typist::attention_span() const {
  if (is_typing()) return 1ms;
  return waiting_.empty() && down_.empty() ? 100ms : 10ms;
}

bool Typist::is_typing() const {
  return !waiting_.empty() && (is_editing() || now() < memory_.last_typed + storing_time);
}

void Typist::note_looks() {
  const MachineTime look = session_.machine().keys_last_read();
  if (look <= memory_.last_look) return;
  if (look - memory_.last_look >= round_time) memory_.round_began = look;
  memory_.last_look = look;
  for (Stroke &stroke : down_)
    if (!stroke.seen && look > stroke.pressed) stroke.seen = look;
}

void Typist::lift_finished() {
  for (std::size_t index = down_.size(); index-- > 0;)
    if (is_finished(index)) lift(index);
}

bool Typist::is_finished(std::size_t index) const {
  const Stroke &stroke = down_[index];
  if (is_editing()) return true;
  if (!stroke.is_let_go || now() < stroke.pressed + shortest_hold) return false;
  const auto clashes = [&](const Stroke &other) { return clash(stroke.chord.key, other.chord.key); };
  if (std::ranges::any_of(std::span(down_).subspan(index + 1), clashes)) return true;
  const Stroke *const next = waiting_.empty() ? nullptr : &waiting_.front();
  if (next && next->source == Source::Repeat && next->id == stroke.id) return false;
  if (!stroke.seen) return now() >= stroke.arrived + patience;
  // Quick taps must not pile up in front of a program that is looking all the time.
  const bool is_watched = memory_.last_look >= memory_.round_began + round_time;
  if (is_watched && stroke.source != Source::Paste && next && clashes(*next)) return true;
  return now() >= *stroke.seen + round_time;
}

// The key goes straight up again, which leaves repeating to the host: the machine's own would speed up with it.
void Typist::type_next() {
  Stroke stroke = std::move(waiting_.front());
  waiting_.pop_front();
  if (stroke.source == Source::Repeat && stroke.id == memory_.playing_id) return;
  memory_.playing_id.reset();
  if (is_shift(stroke.chord.key)) return;
  memory_.last_typed = now();
  put_down(std::move(stroke));
  lift(0);
}

void Typist::play_next() {
  Stroke &next = waiting_.front();
  const auto same = std::ranges::find(down_, next.id, &Stroke::id);
  if (next.source == Source::Repeat && same != down_.end()) {
    same->is_let_go = next.is_let_go;
  } else {
    if (must_wait(next)) return;
    if (next.source == Source::Paste) next.arrived = now();
    memory_.playing_id = next.id;
    put_down(std::move(next));
  }
  waiting_.pop_front();
}

bool Typist::must_wait(const Stroke &stroke) const {
  if (stroke.chord.key == Key::Break) return false;
  // The line just typed may only be being stored, in which case this key is for the editor too.
  if (memory_.last_look <= memory_.last_typed && now() < memory_.last_typed + patience) return true;
  // Pressed in the middle of a round, a key would be seen by some of its tests and not others.
  if (now() < memory_.round_began + round_time) return true;
  const auto is_in_the_way = [&](const Stroke &other) {
    return other.is_let_go && clash(stroke.chord.key, other.chord.key);
  };
  return now() < memory_.gap_ends || std::ranges::any_of(down_, is_in_the_way);
}

void Typist::put_down(Stroke stroke) {
  const Chord chord = stroke.chord;
  // Some keyboards need Shift for a digit, which on the machine would make it another key.
  const auto lone_shift = std::ranges::find(down_, Chord{Key::Shift}, &Stroke::chord);
  if (is_digit(chord.key) && lone_shift != down_.end()) lift(static_cast<std::size_t>(lone_shift - down_.begin()));

  if (chord.shift) stroke.keys.push_back(Key::Shift);
  if (chord.symbol) stroke.keys.push_back(Key::Symbol);
  if (chord.control) stroke.keys.push_back(Key::Control);
  stroke.keys.push_back(chord.key);
  if (const auto twin = joystick_twin(chord.key); twin && session_.has_joystick() && !is_editing())
    stroke.keys.push_back(*twin);
  for (const Key key : stroke.keys)
    if (!is_down(key)) session_.press(key, KeyState::Down);
  stroke.pressed = now();
  down_.push_back(std::move(stroke));
}

void Typist::lift(std::size_t index) {
  const Stroke stroke = std::move(down_[index]);
  down_.erase(down_.begin() + static_cast<std::ptrdiff_t>(index));
  for (std::size_t count = stroke.keys.size(); count-- > 0;)
    if (!is_down(stroke.keys[count])) session_.press(stroke.keys[count], KeyState::Up);
  if (!waiting_.empty() && clash(stroke.chord.key, waiting_.front().chord.key))
    memory_.gap_ends = now() + (stroke.source == Source::Paste ? paste_gap : shortest_gap);
}

bool Typist::is_down(Key key) const {
  return std::ranges::any_of(down_, [&](const Stroke &stroke) { return std::ranges::count(stroke.keys, key) > 0; });
}

} // namespace typein::hosts
