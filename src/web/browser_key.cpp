#include "web/browser_key.hpp"

#include <algorithm>

#include "core/numerals.hpp"
#include "core/unicode.hpp"

namespace typein::web {
namespace {

constexpr auto named_keys = std::to_array<std::pair<std::string_view, Key>>({
    {"Enter", Key::Return},
    {"Escape", Key::Break},
    {"Tab", Key::Edit},
    {"Backspace", Key::Backspace},
    {"Delete", Key::Backspace},
    {"Insert", Key::Insert},
    {"Home", Key::Home},
    {"End", Key::Clear},
    {"ArrowLeft", Key::Left},
    {"ArrowRight", Key::Right},
    {"ArrowUp", Key::Up},
    {"ArrowDown", Key::Down},
    {"Shift", Key::Shift},
    {"Control", Key::Control},
    {"Alt", Key::Symbol},
});

std::optional<char32_t> character_of(const BrowserKey &event) {
  const std::u32string text = from_utf8(event.key);
  return text.size() == 1 ? std::optional(text.front()) : std::nullopt;
}

// Digits are taken by position, as some layouts have them shifted; so are letters that Alt has made into others.
std::optional<Key> plain_key(const BrowserKey &event) {
  const auto character = character_of(event);
  const bool is_ascii = character && *character <= U'~';
  if (event.code.starts_with("Digit") || (!is_ascii && event.code.starts_with("Key")))
    return key_for(static_cast<char32_t>(event.code.back()));
  return is_ascii ? std::optional(key_for(*character)) : std::nullopt;
}

hosts::HostKey host_key_of(const BrowserKey &event) {
  const auto *const named = std::ranges::find_if(named_keys, [&](const auto &each) { return each.first == event.key; });
  return {.named = named == named_keys.end() ? std::nullopt : std::optional(named->second),
          .plain = plain_key(event),
          .function_key = event.key.starts_with('F') ? number_in<int>(event.key.substr(1)).value_or(0) : 0,
          .shift = event.shift,
          .control = event.control,
          .alt = event.alt,
          .meta = event.meta};
}

} // namespace

std::optional<hosts::Command> BrowserKey::command() const {
  return key == "Pause" ? hosts::Command::Pause : host_key_of(*this).command();
}

std::optional<hosts::Chord> BrowserKey::chord() const {
  const hosts::HostKey host_key = host_key_of(*this);
  const bool zooms = control && (key == "+" || key == "=" || key == "-");
  if (meta || zooms || host_key.asks_to_paste()) return std::nullopt;
  if (const auto own = host_key.chord()) return own;
  const auto character = character_of(*this);
  return character ? std::optional(hosts::chord_for(*character)) : std::nullopt;
}

} // namespace typein::web
