#pragma once

#include <algorithm>
#include <chrono>
#include <filesystem>

#include <gtest/gtest.h>

#include "hosts/session.hpp"
#include "storage/text.hpp"
#include "support/memory_disk.hpp"

namespace typein::testing {

// A player at one of the games. Its make_game is found beside its settings.
class Sitting {
public:
  template <typename Settings>
  Sitting(Disk &disk, const Settings &settings, std::uint64_t seed = 1, hosts::InputScript script = {})
      : session_(
            [&disk, settings, seed](bool) {
              return make_game({disk, seed}, settings);
            },
            playing(std::move(script))) {}

  void wait(MachineTime time) { session_.advance_to(machine().now() + time); }
  void hold(Key key) { session_.press(key, KeyState::Down); }
  void release(Key key) { session_.press(key, KeyState::Up); }
  // All within one frame, which is then run.
  void tap(std::initializer_list<Key> keys) {
    for (const Key key : keys) strike(key);
    wait(frame);
  }
  void type(std::string_view text) {
    for (const char character : text) strike(key_for(static_cast<char32_t>(character)));
    wait(frame);
  }

  [[nodiscard]] Machine &machine() { return session_.machine(); }
  [[nodiscard]] std::vector<std::string> rows() { return text_rows(machine().text()); }
  [[nodiscard]] ::testing::AssertionResult shows(std::string_view text) {
    std::string screen;
    for (const std::string &row : rows()) screen += row + '\n';
    return ::testing::AssertionResult(screen.find(text) != std::string::npos) << screen;
  }
  [[nodiscard]] bool has_sounded() {
    return std::ranges::any_of(session_.take_sound(), [](std::int16_t sample) { return sample != 0; });
  }

  static constexpr std::chrono::milliseconds frame{20};

private:
  static hosts::SessionOptions playing(hosts::InputScript script) {
    hosts::SessionOptions options;
    options.script = std::move(script);
    return options;
  }

  void strike(Key key) {
    hold(key);
    release(key);
  }

  hosts::Session session_;
};

// One of the scripts in the folder `playthroughs`.
inline hosts::InputScript playthrough(const std::string &name) {
  return hosts::parse_input_script(storage::read_text(std::filesystem::path(TYPEIN_PLAYTHROUGHS) / (name + ".keys")))
      .events;
}

} // namespace typein::testing
