#include "listing/doctor/oddities.hpp"

#include <algorithm>
#include <numeric>

#include "core/contains.hpp"
#include "listing/doctor/oddities/judge.hpp"

namespace typein::listing::doctor {
namespace {

// The C64 reads on through spaces, so a name that starts with a look-alike may be taken into the number.
void judge_line_number(const Judge &judge) {
  const Parse &line = judge.line;
  const Context &context = judge.context;
  if (!line.number || line.words.empty()) return;
  const auto head = Span{0, line.words.front().span.begin}.of(line.text);
  const bool is_split = head.find(U' ') < head.find_last_not_of(U' ');
  const bool is_early = context.previous && line.number <= context.previous;
  const bool is_late = context.previous && context.next > context.previous && line.number >= context.next;
  if (is_split || is_early || is_late)
    judge.add({0, line.words.front().span.end}, suspect, "does not fit the order of the lines");
}

void judge_numbers(const Judge &judge) {
  for (const auto &[target, span, ignored] : judge.line.jumps) {
    if (ignored.size() > 0) judge.add({span.begin, ignored.end}, suspect, "is more than a line's number");
    if (target != judge.line.number && !judge.census.has_line(target))
      judge.add(span, judge.language.forgives_jumps() ? slight : unusual, "is not the number of a line");
  }
  for (const Word &word : judge.line.words) {
    const bool is_number = word.kind == Word::Kind::Number;
    if ((is_number || word.whole_number()) && contains(word.span.of(judge.line.text), U' '))
      judge.add(word.span, doubtful, "has a space in it");
    if (is_number && word.text.size() > 1 && word.text[0] == '0' && word.text[1] != '.')
      judge.add(word.span, notable, "starts with 0");
  }
}

void judge_joins(const Judge &judge) {
  constexpr int spaced_for_each_joined = 10;
  if (judge.habits.spaced_keywords <= spaced_for_each_joined * judge.habits.joined_keywords) return;
  const Words words = judge.line.words;
  for (std::size_t at = 1; at < words.size(); ++at)
    if (words[at - 1].span.end == words[at].span.begin && could_join(words[at - 1], words[at], judge.line.text))
      judge.add({words[at - 1].span.begin, words[at].span.end}, judge.habits.joined_keywords == 0 ? suspect : doubtful,
                "is run together");
}

int cost_of_gap(const Spacing &spacing, std::size_t gap) {
  const int same = spacing.at(std::min<std::size_t>(gap, 2));
  const int all = std::accumulate(spacing.begin(), spacing.end(), 0);
  if (same * 2 >= all) return 0;
  if (all < instances_of_habit || same * 10 > all) return 2;
  return same > 0 || all < 2 * instances_of_habit ? 3 : cost::clear_lead;
}

// Against the listing's habits, and against the line's own.
int cost_of_spacing(Words words, const Census &census) {
  constexpr int uneven = 2;
  int cost = 0;
  std::map<int, std::size_t> first_gaps;
  std::size_t gap_before = 0;
  for (std::size_t at = 1; at < words.size(); ++at) {
    const Word &left = words[at - 1];
    const Word &word = words[at];
    const std::size_t gap = word.span.begin - left.span.end;
    cost += cost_of_gap(census.spacing_between(left, word), gap);
    if (gap > 1) cost += uneven;
    if ((word.is(":") || left.is(":")) && first_gaps.emplace(pair_of(left, word), gap).first->second != gap)
      cost += uneven;
    if (left.is(":") && gap_before > gap) cost += uneven;
    if (left.is("*") && gap_before != gap) cost += notable;
    gap_before = gap;
  }
  return cost;
}

} // namespace

std::vector<Oddity> oddities_of(const Parse &line, const Context &context) {
  std::vector<Oddity> found;
  const Judge judge{line, context, found};
  for (const auto family : {judge_line_number, judge_numbers, judge_names, judge_strings, judge_statements})
    family(judge);
  if (judge.language.spaces_keywords()) judge_joins(judge);
  if (line.unreached.size() > 0) judge.add(line.unreached, suspect, {});
  if (!line.words.empty() && line.words.back().is(":")) judge.add(line.words.back().span, notable, "ends the line");
  return found;
}

int unfitness_of(const Parse &line, const Census &census) {
  int cost = cost_of_spacing(line.words, census);
  if (line.text.ends_with(U' ') && !line.words.empty() && line.words.back().kind == Word::Kind::String) cost += 2;
  for (auto mention = line.mentions.begin(); mention != line.mentions.end(); ++mention) {
    if (mention->needs_value() || mention->role == Mention::Role::Parameter) continue;
    const Uses uses = census.uses_of(mention->key);
    const bool is_first = std::none_of(line.mentions.begin(), mention, [mention](const Mention &each) {
      return each.key == mention->key && !each.needs_value();
    });
    if (is_first && uses.reads > 0 && uses.sets == 0 && !census.may_be_set(mention->key)) cost -= unusual;
  }
  return cost;
}

} // namespace typein::listing::doctor
