#include "listing/doctor/warnings.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "core/contains.hpp"
#include "core/numerals.hpp"
#include "core/unicode.hpp"
#include "listing/doctor/mending.hpp"
#include "listing/doctor/wording.hpp"

namespace typein::listing::doctor {
namespace {

using Role = Mention::Role;

// With this many that are never set, one warning names them all.
constexpr std::size_t many_variables = 4;

struct Use {
  const Line *line;
  const Mention *mention;

  [[nodiscard]] Place place() const { return line->passage.place_of(mention->span.begin); }
  [[nodiscard]] std::u32string_view spelling() const { return mention->span.of(line->parse.text); }
  [[nodiscard]] std::string name() const {
    return (mention->key.starts_with("FN ") ? "FN " : "") + to_utf8(spelling()) + (mention->is_array() ? "()" : "");
  }
};

// The first use of each variable that suits, in the order of the file.
std::vector<Use> first_uses(std::span<const Line> lines, const auto &suits) {
  std::vector<Use> uses;
  std::set<std::string_view> seen;
  for (const Line &line : lines)
    for (const Mention &mention : line.parse.mentions)
      if (suits(mention) && seen.insert(mention.key).second) uses.push_back({&line, &mention});
  return uses;
}

bool looks_alike(char one, char other) {
  constexpr auto groups =
      std::to_array<std::string_view>({"0ODQ", "1ILJT", "5S$", "8B", "2Z", "6G", "UV", "MN", "EF", "PR", "CG"});
  return one == other || std::ranges::any_of(groups, [=](std::string_view group) {
           return contains(group, one) && contains(group, other);
         });
}

// A variable that is set, and could have been misread or mistyped as this one.
std::string look_alike_of(const Use &unset, std::span<const Use> set) {
  constexpr std::size_t shortest_mistyped = 4;
  const std::string &key = unset.mention->key;
  std::vector<std::string> names;
  for (const Use &each : set) {
    const std::string &other = each.mention->key;
    const bool is_mistyped = std::max(key.size(), other.size()) >= shortest_mistyped && is_one_letter_off(key, other) &&
                             each.mention->is_array() == unset.mention->is_array();
    if (is_mistyped || std::ranges::equal(key, other, looks_alike)) names.push_back(each.name());
  }
  std::u32string digits;
  for (const char32_t c : unset.spelling()) digits += digit_like(c).value_or(c);
  if (std::ranges::all_of(digits, is_digit) && !unset.mention->is_array()) names.push_back(to_utf8(digits));
  names.resize(std::min<std::size_t>(names.size(), 2));
  return names.empty() ? std::string() : fmt::format("; did you mean {}?", fmt::join(names, " or "));
}

std::string_view lack_of(const Mention &mention, const Language &language) {
  if (mention.key.starts_with("FN ")) return "is used but never defined";
  return mention.needs_dim(language) ? "is used but never set up by DIM" : "is read but never set";
}

// Of the C64, where PRINT SCORE prints SC OR E.
std::optional<HiddenKeyword> hidden_around(const Use &use, const Language &language) {
  const std::u32string_view text = use.line->parse.text;
  const Words words = use.line->parse.words;
  const auto word = std::ranges::find(words, use.mention->span.begin, [](const Word &each) { return each.span.begin; });
  if (!language.is_commodore() || word == words.end()) return std::nullopt;
  const auto is_joined = [](const Word &left, const Word &right) {
    const auto is_part = [](const Word &each) {
      return each.kind == Word::Kind::Name || each.is_any({"OR", "AND", "NOT"});
    };
    return left.span.end == right.span.begin && is_part(left) && is_part(right) && !left.text.ends_with('$');
  };
  auto first = word;
  auto last = word;
  while (first != words.begin() && is_joined(*(first - 1), *first)) --first;
  while (last + 1 != words.end() && is_joined(*last, *(last + 1))) ++last;
  return first == last ? std::nullopt : hidden_keyword(text, {first->span.begin, last->span.end}, language);
}

void warn_of_unset(std::vector<Observation> &found, std::span<const Line> lines, const Census &census) {
  const Language &language = census.language();
  std::vector<Use> unset = first_uses(lines, [&census](const Mention &each) {
    return each.role == Role::Read && census.uses_of(each.key).sets == 0 && !census.may_be_set(each.key);
  });
  if (unset.empty()) return;
  unset.resize(std::min(unset.size(), max_warnings_of_a_kind));
  const std::vector<Use> set =
      first_uses(lines, [](const Mention &each) { return !each.needs_value() && each.role != Role::Parameter; });
  const auto is_constant = [](const Use &use) {
    return !use.mention->is_array() && !use.mention->is_string() && !use.mention->key.starts_with("FN ");
  };
  std::vector<std::string> constants;
  for (const Use &use : unset)
    if (is_constant(use)) constants.push_back(use.name());
  if (language.needs_values() && constants.size() >= many_variables && has_typed_constants(census)) {
    std::ranges::sort(constants);
    found.push_back(
        {Severity::Warning, std::ranges::find_if(unset, is_constant)->place(),
         fmt::format("{} and {} are read but never set; if they are constants to enter by hand, add a LET with no line "
                     "number for each after the program, and then a GOTO to start it, as RUN would clear them",
                     fmt::join(constants.begin(), constants.end() - 1, ", "), constants.back())});
    std::erase_if(unset, is_constant);
  }
  std::optional<Place> last_hidden;
  for (const Use &use : unset) {
    if (const auto hidden = hidden_around(use, language)) {
      const Place place = use.line->passage.place_of(hidden->name.begin);
      if (std::exchange(last_hidden, place) != place)
        found.push_back({Severity::Warning, place,
                         fmt::format("{}, so it reads {}, which is never set",
                                     hidden->explanation(use.line->parse.text), use.name())});
    } else {
      found.push_back({Severity::Warning, use.place(),
                       fmt::format("{} {}{}", use.name(), lack_of(*use.mention, language), look_alike_of(use, set))});
    }
  }
}

void warn_of_loops(std::vector<Observation> &found, std::span<const Line> lines, const Census &census) {
  for (const Use &use : first_uses(lines, [&census](const Mention &each) {
         return each.role == Role::Next && census.uses_of(each.key).loops == 0 && !census.may_be_set(each.key);
       }))
    found.push_back(
        {Severity::Warning, use.place(), fmt::format("NEXT without FOR: no loop counts with {}", use.name())});
  const bool may_loop =
      std::ranges::any_of(census.variables(), [](const auto &each) { return each.second.loops > 0; }) ||
      std::ranges::any_of(lines, [](const Line &line) { return line.parse.fault.has_value(); });
  if (may_loop || census.habits().bare_nexts == 0) return;
  for (const Line &line : lines)
    if (const auto next = std::ranges::find_if(line.parse.words, [](const Word &word) { return word.is("NEXT"); });
        next != line.parse.words.end())
      return found.push_back(
          {Severity::Warning, line.passage.place_of(next->span.begin), "NEXT without FOR: the program has no loop"});
}

void warn_of_jumps(std::vector<Observation> &found, std::span<const Line> lines, const std::set<int> &numbers,
                   const Language &language) {
  std::set<int> missing;
  for (const Line &line : lines)
    for (const Jump &jump : line.parse.jumps) {
      if (missing.size() == max_warnings_of_a_kind) return;
      const auto next = numbers.lower_bound(jump.line);
      // GO TO 0 and GO TO 1 are the usual ways to the start.
      if (numbers.contains(jump.line) || (language.forgives_jumps() && jump.line <= 1) ||
          !missing.insert(jump.line).second)
        continue;
      std::string message = fmt::format("there is no line {}", jump.line);
      if (!language.forgives_jumps())
        message += ", so this jump stops the program";
      else
        message += next == numbers.end() ? ", so this jump ends the program"
                                         : fmt::format(", so this jump goes on at line {}", *next);
      found.push_back({Severity::Warning, line.passage.place_of(jump.span.begin), std::move(message)});
    }
}

} // namespace

std::vector<Observation> warn_of_names(std::span<const Line> lines, const Census &census) {
  std::vector<Observation> found;
  warn_of_unset(found, lines, census);
  warn_of_loops(found, lines, census);
  return found;
}

std::vector<Observation> warn_of_numbers(std::span<const Line> lines, const Census &census) {
  std::vector<Observation> found;
  std::set<int> numbers;
  std::optional<int> previous;
  for (const auto &[passage, parse] : lines) {
    if (!parse.number) continue;
    const int number = *parse.number;
    const bool deletes = !parse.fault && parse.words.empty();
    if (numbers.contains(number))
      found.push_back({Severity::Warning, passage.place_of(0),
                       fmt::format("duplicate line number: this {} the earlier line {}",
                                   deletes ? "deletes" : "replaces", number)});
    else if (previous > number && !deletes)
      found.push_back({Severity::Warning, passage.place_of(0),
                       fmt::format("line {} is out of order: it comes after line {}", number, previous.value_or(0))});
    if (deletes) {
      numbers.erase(number);
    } else {
      numbers.insert(number);
      previous = number;
    }
  }
  warn_of_jumps(found, lines, numbers, census.language());
  return found;
}

} // namespace typein::listing::doctor
