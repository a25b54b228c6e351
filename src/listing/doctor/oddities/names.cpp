#include <algorithm>

#include "core/characters.hpp"
#include "core/contains.hpp"
#include "listing/doctor/oddities/judge.hpp"

namespace typein::listing::doctor {
namespace {

using Role = Mention::Role;

struct NameJudge : Judge {
  [[nodiscard]] bool line_has(const Mention &mention, const auto &suits) const {
    return std::ranges::any_of(line.mentions, [&](const Mention &each) {
      return each.key == mention.key && each.span.begin != mention.span.begin && suits(each);
    });
  }

  void judge_mention(const Mention &mention) const {
    if (mention.role == Role::Parameter) return;
    const Uses uses = census.uses_of(mention.key);
    const auto is_alike = [&mention](const Mention &each) { return each.subscripts == mention.subscripts; };
    if (uses.refuses(mention.subscripts) && mention.role != Role::Dimension && !line_has(mention, is_alike))
      add(mention.span, unusual, "has other subscripts than in its DIM");
    if (mention.needs_value())
      judge_reading(mention, uses);
    else
      judge_setting(mention, uses);
  }

  void judge_reading(const Mention &mention, const Uses &uses) const {
    if (uses.sets > 0 || line_has(mention, [](const Mention &each) { return !each.needs_value(); })) {
      const auto starts_loop = [](const Mention &each) { return each.role == Role::Loop; };
      if (mention.role == Role::Next && uses.loops == 0 && !line_has(mention, starts_loop) &&
          !census.may_be_set(mention.key))
        add(mention.span, suspect, "has no FOR");
    } else {
      add(mention.span, cost_of_unset(mention, uses), "is never set");
    }
  }

  // Some authors read a variable that they never set, again and again, for its 0.
  [[nodiscard]] int cost_of_unset(const Mention &mention, const Uses &uses) const {
    const auto name = mention.span.of(line.text);
    if (census.may_be_set(mention.key)) return slight;
    const int length = name.size() > 3 ? slight : 0;
    if (mention.is_array() || (name.size() > 1 && capital_of(name.back()) == U'S')) return glaring + length;
    if (name.size() > 2 && digit_like(name.front()) && std::ranges::all_of(name.substr(1), is_digit))
      return glaring + length;
    if (name.size() == 1 && context.has_typed_constants) return unusual;
    if (language.needs_values()) return glaring + length;
    const auto reads =
        uses.reads + (context.is_only_misread ? 1 : std::ranges::count(line.mentions, mention.key, &Mention::key));
    if (reads == 1)
      return name.size() > 2 || context.lines_damaged > 0 || is_stray(mention.key) ? suspect + 2 + length : doubtful;
    return reads <= context.lines_damaged ? doubtful : unusual;
  }

  // A letter and a digit, such as I0, in a program that has no other such name. S1 and B1 look less like numbers.
  [[nodiscard]] bool is_stray(const std::string &key) const {
    return key.size() == 2 && key[0] != 'S' && key[0] != 'B' && is_digit(static_cast<char32_t>(key[1])) &&
           !census.has_sibling(key);
  }

  void judge_setting(const Mention &mention, const Uses &uses) const {
    const auto name = mention.span.of(line.text);
    if (mention.role == Role::Loop) {
      const auto ends_loop = [](const Mention &each) { return each.role == Role::Next; };
      if (uses.nexts + habits.bare_nexts == 0 && !line_has(mention, ends_loop) && !has_bare_next())
        add(mention.span, uses.reads == 0 ? suspect : unusual, "has no NEXT");
    } else if (name.size() > 1 && capital_of(name.back()) == U'S' && is_more_like_string(name, uses)) {
      add(mention.span, suspect, "looks like the name of a string");
    } else if (uses.reads + uses.sets == 0 && !line_has(mention, [](const Mention &) { return true; })) {
      const int cost = name.size() > 2 ? suspect : cost::usual_slip;
      add(mention.span, census.may_be_set(mention.key) ? slight : cost, "is used nowhere else");
    }
  }

  [[nodiscard]] bool has_bare_next() const {
    return std::ranges::any_of(statements_of(line.words),
                               [](const Statement &each) { return each.verb == "NEXT" && each.operands.empty(); });
  }

  // The name ends in S.
  [[nodiscard]] bool is_more_like_string(std::u32string_view name, const Uses &uses) const {
    const Uses twin = census.uses_of(key_of(capitals_of(name.substr(0, name.size() - 1)) + '$', language));
    return twin.reads > 0 && (twin.sets == 0 || uses.reads == 0);
  }

  // Of a name or a keyword.
  void judge_spelling(const Word &word) const {
    const auto text = word.span.of(line.text);
    const int times = census.times_spelled(text);
    if (((times == 0 && std::ranges::count(line.words, word.text, &Word::text) == 1) || context.is_only_misread) &&
        is_in_wrong_case(text))
      add(word.span, suspect, "is in other letters than the rest of the listing");
    if (word.kind != Word::Kind::Name || times > 1) return;
    if (contains(text, U' ')) add(word.span, doubtful, "has a space in it");
    if (is_other_spelling(word)) add(word.span, suspect, "is spelled so nowhere else");
    if (has_digit_inside(word.text)) add(word.span, unusual, "has a digit among its letters");
  }

  // The C64 takes it for a variable that it knows by the first two letters.
  [[nodiscard]] bool is_other_spelling(const Word &name) const {
    const std::string key = key_of(name.text, language);
    return key != name.text && census.times_spelled(name.span.of(line.text)) == 0 && census.uses_of(key).sets > 0 &&
           std::ranges::count(line.words, name.text, &Word::text) == 1;
  }

  [[nodiscard]] bool is_in_wrong_case(std::u32string_view text) const {
    const auto has_any = [text](std::u32string_view letters) {
      return text.find_first_of(letters) != std::u32string_view::npos;
    };
    const auto outnumbers = [](int usual, int other) { return usual >= instances_of_habit && usual > other * 30; };
    return (has_any(U"lo") && outnumbers(habits.capital_words, habits.small_words)) ||
           (has_any(U"IOSB") && outnumbers(habits.small_words, habits.capital_words));
  }
};

} // namespace

void judge_names(const Judge &judge) {
  const NameJudge own{judge};
  for (const Mention &mention : judge.line.mentions) own.judge_mention(mention);
  for (const Word &word : judge.line.words)
    if (word.kind == Word::Kind::Name || word.kind == Word::Kind::Keyword) own.judge_spelling(word);
}

} // namespace typein::listing::doctor
