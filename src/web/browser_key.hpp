#pragma once

#include <string>

#include "hosts/play/host_key.hpp"

namespace typein::web {

// From a KeyboardEvent.
struct BrowserKey {
  std::string key;  // What it types, or a name such as "Enter".
  std::string code; // Where it is, such as "KeyA".
  bool shift = false;
  bool control = false; // Neither this nor alt is set for AltGr.
  bool alt = false;
  bool meta = false;

  [[nodiscard]] std::optional<hosts::Command> command() const;
  // None if the key is left to the browser.
  [[nodiscard]] std::optional<hosts::Chord> chord() const;
};

} // namespace typein::web
