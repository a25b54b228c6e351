#pragma once

#include <string>
#include <string_view>

namespace typein::hosts {

// OSC 52, which asks a terminal to put the text on the clipboard. It carries the text in base 64.
[[nodiscard]] inline std::string clipboard_sequence(std::string_view text) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string sequence = "\x1B]52;c;";
  for (std::size_t at = 0; at < text.size(); at += 3) {
    const std::string_view group = text.substr(at, 3);
    std::size_t bits = 0;
    for (std::size_t index = 0; index < 3; ++index)
      bits = bits << 8U | (index < group.size() ? static_cast<unsigned char>(group[index]) : 0U);
    for (std::size_t index = 0; index < 4; ++index)
      sequence += index <= group.size() ? digits[bits >> (18 - 6 * index) & 63U] : '=';
  }
  return sequence + '\a';
}

} // namespace typein::hosts
