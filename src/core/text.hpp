#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace typein {

// Each is a view of its argument.
[[nodiscard]] std::u32string_view trimmed_left(std::u32string_view text, std::u32string_view blanks = U" ");
[[nodiscard]] std::u32string_view trimmed_right(std::u32string_view text, std::u32string_view blanks = U" ");
[[nodiscard]] std::u32string_view trimmed(std::u32string_view text, std::u32string_view blanks = U" ");
[[nodiscard]] std::string_view trimmed_right(std::string_view text, std::string_view blanks = " ");
[[nodiscard]] std::string_view trimmed(std::string_view text, std::string_view blanks = " ");

// What lies between the separators, empty parts included, and so at least one. It also splits a ByteView.
template <class View> [[nodiscard]] std::vector<View> split(View text, typename View::value_type separator) {
  std::vector<View> parts;
  for (auto start = text.begin();;) {
    const auto end = std::find(start, text.end(), separator);
    parts.emplace_back(start, end);
    if (end == text.end()) return parts;
    start = end + 1;
  }
}

// "1 fight" or "2 fights".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);
// "95.3%" for 0.953.
[[nodiscard]] std::string as_percent(double share);

} // namespace typein
