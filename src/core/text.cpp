#include "core/text.hpp"

#include <fmt/core.h>

namespace typein {
namespace {

template <class View> View from_first(View text, View blanks) {
  return text.substr(std::min(text.find_first_not_of(blanks), text.size()));
}

template <class View> View up_to_last(View text, View blanks) {
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

} // namespace

std::u32string_view trimmed_left(std::u32string_view text, std::u32string_view blanks) {
  return from_first(text, blanks);
}

std::u32string_view trimmed_right(std::u32string_view text, std::u32string_view blanks) {
  return up_to_last(text, blanks);
}

std::u32string_view trimmed(std::u32string_view text, std::u32string_view blanks) {
  return up_to_last(from_first(text, blanks), blanks);
}

std::string_view trimmed_right(std::string_view text, std::string_view blanks) { return up_to_last(text, blanks); }

std::string_view trimmed(std::string_view text, std::string_view blanks) {
  return up_to_last(from_first(text, blanks), blanks);
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string as_percent(double share) { return fmt::format("{:.1f}%", 100 * share); }

} // namespace typein
