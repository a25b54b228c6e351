#include "hosts/terminal/held_keys.hpp"

#include <utility>

namespace typein::hosts {
namespace {

// Keystrokes are read once a frame, and may have come over a network.
constexpr auto jitter = 3 * frame_time;

} // namespace

std::vector<KeyInput> HeldKeys::strike(Chord chord, WallTime now) {
  const WallClock::duration gap = now - std::exchange(struck_, now);
  const bool is_same = chord == chord_;
  if (is_same && gap <= slowest_repeat) {
    if (last_gap_) {
      delay_ = *last_gap_;
      ++holds_in_a_row_;
    }
    last_gap_.reset();
    is_repeating_ = true;
    release_ = now + gap + jitter;
    return {input(KeyAction::Repeat)};
  }

  const bool may_be_first_repeat = is_same && !is_repeating_ && !last_gap_ && gap <= longest_delay;
  if (!is_repeating_ && !may_be_first_repeat) holds_in_a_row_ = 0;
  last_gap_ = may_be_first_repeat ? std::optional(gap) : std::nullopt;
  is_repeating_ = false;
  if (may_be_first_repeat && release_ && gap + jitter >= delay_) {
    release_ = now + slowest_repeat;
    return {input(KeyAction::Repeat)};
  }

  std::vector<KeyInput> inputs;
  if (std::exchange(release_, std::nullopt)) inputs.push_back(input(KeyAction::Release));
  chord_ = chord;
  inputs.push_back(input(KeyAction::Press));
  if (holds_in_a_row_ >= holds_before_bridging && !may_be_first_repeat)
    release_ = now + delay_ + jitter;
  else
    inputs.push_back(input(KeyAction::Release));
  return inputs;
}

std::optional<KeyInput> HeldKeys::expire(WallTime now) {
  if (!release_ || now < *release_) return std::nullopt;
  release_.reset();
  return input(KeyAction::Release);
}

} // namespace typein::hosts
