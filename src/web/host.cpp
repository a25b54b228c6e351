#include "web/host.hpp"

namespace typein::web {
namespace {

hosts::SessionOptions session_options(const Exhibit &exhibit) {
  hosts::SessionOptions options;
  options.time_limit = exhibit.time_limit;
  options.joystick = exhibit.joystick;
  options.script = exhibit.script;
  return options;
}

hosts::PlayOptions play_options(const Exhibit &exhibit) {
  return {.speed = exhibit.speed,
          .title = exhibit.title,
          .leave_at_end = !std::holds_alternative<Listing>(exhibit.attraction),
          .takes_paste = !std::holds_alternative<arena::Showing>(exhibit.attraction)};
}

} // namespace

Host::Host(const Exhibit &exhibit, Store &store, std::uint64_t entropy)
    : chance_(entropy), disk_(store, disk_of(exhibit), exhibit.files, static_cast<std::uint32_t>(chance_.next())),
      session_(factory_for(exhibit), session_options(exhibit)), player_(session_, play_options(exhibit), {}) {}

bool Host::take(const BrowserKey &key, hosts::KeyAction action) {
  const int id = key_ids_.emplace(key.code, size_of(key_ids_)).first->second;
  const std::optional<hosts::Chord> chord = key.chord();
  if (chord || action == hosts::KeyAction::Release) player_.handle({action, id, chord.value_or(hosts::Chord{})});
  return chord.has_value();
}

void Host::read(std::span<const hosts::PadState> pads) {
  if (!pads.empty()) session_.plug_in_joystick();
  for (const hosts::KeyInput &input : joysticks_.read(pads)) player_.handle(input);
}

void Host::point(int x, int y, Size room) {
  if (!has_paddles()) return;
  session_.press(hosts::paddle_at(Key::Paddle, x, room.width), KeyState::Down);
  session_.press(hosts::paddle_at(Key::SecondPaddle, y, room.height), KeyState::Down);
}

void Host::click(Key paddle, hosts::KeyAction action) {
  if (has_paddles()) player_.handle(hosts::paddle_button(paddle, action));
}

// Chance is fresh unless a seed or a script shows that the run is meant to repeat.
hosts::MachineFactory Host::factory_for(const Exhibit &exhibit) {
  return [this, start = starter_for(exhibit.attraction), seed = exhibit.seed,
          is_scripted = !exhibit.script.empty()](bool joystick) {
    const std::uint64_t unseeded = is_scripted ? 0 : chance_.next();
    return start({disk_, seed, seed ? hosts::timer_seed_for(*seed) : unseeded, joystick});
  };
}

} // namespace typein::web
