#pragma once

#include <string>
#include <string_view>

namespace typein {

[[nodiscard]] std::string to_utf8(std::u32string_view text);
// Malformed bytes become U+FFFD.
[[nodiscard]] std::u32string from_utf8(std::string_view text);
// Only A to Z change.
[[nodiscard]] std::string lower_case(std::string text);
[[nodiscard]] std::string upper_case(std::string text);
[[nodiscard]] std::u32string upper_case(std::u32string text);

} // namespace typein
