#include "listing/missing_characters.hpp"

#include <fmt/core.h>

#include "core/unicode.hpp"
#include "listing/text/scanner.hpp"

namespace typein::listing {
namespace {

std::string describe(char32_t character) {
  const auto code_point = fmt::format("U+{:04X}", static_cast<std::uint32_t>(character));
  if (character < U' ' || (character > U'~' && character < U'¡')) return "control character " + code_point;
  const auto shown = fmt::format("character '{}'", to_utf8({&character, 1}));
  return character <= U'~' ? shown : fmt::format("{} ({})", shown, code_point);
}

// Whether a statement of the text starts with REM.
bool has_remark(std::u32string_view text) {
  Scanner scanner(text);
  scanner.take_number();
  bool in_string = false;
  for (bool at_statement = true; !scanner.at_end();) {
    scanner.skip_spaces();
    if (at_statement && scanner.take_in_any_case(U"REM")) return true;
    at_statement = !in_string && (scanner.take(U":") || scanner.take_in_any_case(U"THEN"));
    if (!at_statement && scanner.take() == U'"') in_string = !in_string;
  }
  return false;
}

} // namespace

std::optional<Fault> MissingCharacters::refusal_at(std::size_t position) {
  if (caveat_) return std::nullopt;
  const std::string character = describe(line_[position]);
  if (!has_remark(line_.substr(0, position))) return Fault{position, "it has no " + character};
  caveat_ = {position, fmt::format("the machine has no {}, so this REM has a ? in its place", character)};
  return std::nullopt;
}

} // namespace typein::listing
