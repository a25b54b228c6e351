#include <algorithm>

#include "core/contains.hpp"
#include "core/text.hpp"
#include "listing/doctor/oddities/judge.hpp"
#include "listing/text/matching.hpp"

namespace typein::listing::doctor {
namespace {

struct StringJudge : Judge {
  // The C64 drops most such codes without a word.
  void judge_braces(const Word &word) const {
    if (word.span.of(line.text).ends_with(U'}') && !word.is_open_string() && word.kind != Word::Kind::Datum &&
        !word.is_any({"PI", "^"}))
      add(word.span, suspect, "has a key's name outside quotes");
  }

  void judge_string(const Word &string) const {
    const auto text = string.span.of(line.text).substr(1);
    int cost = cost_as_text(text);
    if (string.is_open_string() && habits.open_strings < instances_of_habit) {
      const bool is_empty = trimmed(text).empty() && text.size() < 2;
      if (is_empty || habits.open_strings == 0) cost += is_empty ? unusual : slight;
      add(string.span, cost, "is not closed");
    } else if (cost > 0) {
      add(string.span, cost, {});
    }
  }

  // A string that has lost a quote takes in the code beside it.
  [[nodiscard]] int cost_as_text(std::u32string_view text) const {
    const auto count = [text](char32_t c) { return static_cast<int>(std::ranges::count(text, c)); };
    int cost = slight * std::min(count(U';'), 3) + (count(U'(') == count(U')') ? 0 : slight);
    for (std::size_t at = 0; at < text.size(); ++at) {
      const auto rest = text.substr(at);
      if (at > 0 && rest.front() == U'$' && is_letter(text[at - 1])) cost += slight;
      const bool joins_tests = (starts_with_word(rest, U" AND ") || starts_with_word(rest, U" OR ")) &&
                               rest.find_first_of(U"<=>") != std::u32string_view::npos;
      if (joins_tests || starts_with_word(rest, U"THEN")) cost += notable;
      if (at == 0 || text[at - 1] == U':' || text[at - 1] == U';') cost += cost_as_start(rest, at == 0);
    }
    return std::min(cost, 2 * glaring);
  }

  [[nodiscard]] int cost_as_start(std::u32string_view text, bool starts_string) const {
    text = trimmed_left(text);
    const auto *const after_name =
        std::ranges::find_if_not(text, [](char32_t c) { return is_alphanumeric(c) || c == U'$'; });
    if (!starts_string && after_name != text.begin() && after_name != text.end() && *after_name == U'=')
      return doubtful;
    if (starts_string && !contains(text, U';')) return 0;
    const bool has_keyword = std::ranges::any_of(language.keywords, [text](const std::u32string &keyword) {
      const auto sighting = sight(text, 0, keyword, WordKind::Keyword);
      if (!sighting || (sighting->change && keyword.size() < 3)) return false;
      return keyword.size() > 3 || sighting->span.end == text.size() || !is_letter(text[sighting->span.end]);
    });
    return has_keyword ? suspect : 0;
  }
};

} // namespace

void judge_strings(const Judge &judge) {
  const StringJudge own{judge};
  for (const Word &word : judge.line.words) {
    if (judge.language.is_commodore()) own.judge_braces(word);
    if (word.kind == Word::Kind::String) own.judge_string(word);
  }
}

} // namespace typein::listing::doctor
