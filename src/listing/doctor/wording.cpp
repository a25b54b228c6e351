#include "listing/doctor/wording.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/unicode.hpp"
#include "listing/doctor/sketch.hpp"
#include "listing/text/matching.hpp"
#include "listing/typing.hpp"

namespace typein::listing::doctor {
namespace {

constexpr std::size_t most_readings_named = 3;
// Of what stands on either side of a change.
constexpr std::size_t context_length = 10;

// Each change with the words beside it, and those that then meet as one.
std::string excerpts_of(const Draft &reading) {
  const std::u32string_view text = reading.parse.text;
  const auto is_in_word = [](char32_t c) { return is_alphanumeric(c) || c == U'$' || c == U'%' || c == U'.'; };
  std::vector<Span> spans;
  for (const Span change : spans_after(reading.changes)) {
    Span span = change;
    const bool is_sign = span.size() == 1 && !is_in_word(text[span.begin]);
    while (is_sign && span.begin > 0 && text[span.begin - 1] == U' ') --span.begin;
    while (is_sign && span.end < text.size() && text[span.end] == U' ') ++span.end;
    if (is_sign) span = {span.begin - std::min<std::size_t>(span.begin, 1), std::min(span.end + 1, text.size())};
    while (span.begin > 0 && is_in_word(text[span.begin - 1]) && span.begin + context_length > change.begin)
      --span.begin;
    while (span.end < text.size() && is_in_word(text[span.end]) && span.end < change.end + context_length) ++span.end;
    if (!spans.empty() && spans.back().end + 1 >= span.begin)
      spans.back().end = span.end;
    else
      spans.push_back(span);
  }
  std::vector<std::string> excerpts;
  excerpts.reserve(spans.size());
  for (const Span span : spans) excerpts.push_back(to_utf8(span.of(text)));
  return fmt::format("'{}'", fmt::join(excerpts, "' and '"));
}

// The letters and digits at a fault or just before it, which may be a name that the machine has cut up.
std::optional<HiddenKeyword> hidden_at_fault(const Parse &line, std::size_t position, const Language &language) {
  const Sketch sketch(line.text, language);
  const std::size_t first = std::max(sketch.statement_around(position).begin, sketch.body());
  std::optional<HiddenKeyword> found;
  for (std::size_t start = first; start <= position && start < line.text.size(); ++start) {
    if (!is_letter(sketch.at(start)) || (start > first && is_alphanumeric(sketch.at(start - 1))) ||
        !sketch.is_code(start))
      continue;
    Span name{start, start};
    while (is_alphanumeric(sketch.at(name.end))) ++name.end;
    const bool is_assigned = sketch.from(name.end + (sketch.at(name.end) == U'$' ? 1 : 0)) == U'=';
    if (name.end + 2 < position ||
        (!is_assigned && sketch.starts_keyword(start) && (sketch.before(start) == 0 || sketch.before(start) == U':')))
      continue;
    if (const auto hidden = hidden_keyword(line.text, name, language); hidden && !found) found = hidden;
  }
  return found;
}

} // namespace

std::string HiddenKeyword::explanation(std::u32string_view text) const {
  return fmt::format("the machine finds the keyword {} in the name {}", to_utf8(keyword), to_utf8(name.of(text)));
}

std::optional<HiddenKeyword> hidden_keyword(std::u32string_view text, Span name, const Language &language) {
  for (auto rest = name.of(text); !rest.empty(); rest.remove_prefix(1))
    for (const std::u32string &keyword : language.keywords)
      if (starts_with_word(rest, keyword) && keyword != U"TAB" && keyword != U"SPC")
        return keyword.size() < name.size() ? std::optional<HiddenKeyword>({name, keyword}) : std::nullopt;
  return std::nullopt;
}

std::string explain_fault(const Reader &reader, const Parse &line, bool is_damaged) {
  const Language &language = reader.language();
  Fault fault = line.fault.value_or(Fault{});
  if (language.is_commodore() && !is_damaged)
    if (const auto hidden = hidden_at_fault(line, fault.position, language))
      fault.message += "; " + hidden->explanation(line.text);
  return describe_fault(reader, line.number.value_or(0), fault, line.is_stored);
}

std::string suggestion(std::span<const Draft> readings) {
  if (readings.empty()) return {};
  std::vector<std::string> choices;
  for (const Draft &reading : readings.first(std::min(readings.size(), most_readings_named)))
    choices.push_back(excerpts_of(reading));
  if (readings.size() == 1) return fmt::format("; did you mean {}?", choices.front());
  return fmt::format("; it has {} readings, so choose: {}{}", readings.size(), fmt::join(choices, " or "),
                     readings.size() > choices.size() ? " or another" : "");
}

} // namespace typein::listing::doctor
