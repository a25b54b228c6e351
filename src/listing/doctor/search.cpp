#include "listing/doctor/search.hpp"

#include <algorithm>
#include <deque>
#include <unordered_set>

#include "core/characters.hpp"
#include "core/contains.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "listing/doctor/changes.hpp"

namespace typein::listing::doctor {
namespace {

// Of the drafts with the same number of changes, those that are taken further.
constexpr std::size_t beam_width = 5;
// Enough signs put in will make anything parse.
constexpr int max_insertions = 4;
// An oddity that costs less leads nowhere.
constexpr int least_lead = 8;
// A change that leaves this much that is odd around it has only hidden the fault.
constexpr int too_odd = 24;
constexpr int too_odd_after_cut = 13;
constexpr int too_odd_after_rare_slip = 8;
// What a change to a line that parses must gain, in a listing that is known to be damaged.
constexpr int gain_when_damaged = 2;

bool is_insertion(const Change &change) {
  return change.text.size() == 1 && is_one_of(change.text.front(), U"*:()\",;=") &&
         (change.span.size() == 0 || change.is_rare);
}

std::u32string with_changes(std::u32string_view text, std::span<const Change> changes) {
  std::u32string result;
  std::size_t copied = 0;
  for (const Change &change : changes) {
    result.append(Span{copied, change.span.begin}.of(text)).append(change.text);
    copied = change.span.end;
  }
  return result.append(text.substr(copied));
}

// S7812 is never 5*7812, as the digits that a mend has made are as good a number without the star.
bool cuts_mended_number(std::u32string_view text, std::span<const Change> changes) {
  const std::vector<Span> spans = spans_after(changes);
  for (std::size_t index = 1; index < spans.size(); ++index) {
    const Span star = spans[changes[index].text == U"*" ? index : index - 1];
    if (spans[index - 1].touches(spans[index]) && star.of(text) == U"*" && star.begin > 0 && star.end < text.size() &&
        is_digit(text[star.begin - 1]) && is_digit(text[star.end]))
      return true;
  }
  return false;
}

// Adds a change to the changed text to those of the first text. Nothing if it would change a change.
std::optional<std::vector<Change>> combined(std::vector<Change> changes, Change change) {
  const std::vector<Span> spans = spans_after(changes);
  const Span wanted = change.span;
  std::size_t index = 0;
  for (; index < spans.size() && spans[index].end <= wanted.begin; ++index) {
    change.span.begin += changes[index].span.size() - spans[index].size();
    change.span.end += changes[index].span.size() - spans[index].size();
  }
  if (index < spans.size() && spans[index].begin < wanted.end) return std::nullopt;
  if (index < spans.size() && spans[index].begin < wanted.begin) return std::nullopt;
  changes.insert(changes.begin() + static_cast<std::ptrdiff_t>(index), std::move(change));
  return changes;
}

// Which side of a space a quote goes is left to the listing's habits.
std::u32string_view content_of(const Word &string, const Parse &line) {
  return trimmed(string.span.of(line.text), U"\" ");
}

bool means_the_same(const Parse &one, const Parse &other) {
  return one.number == other.number &&
         std::ranges::equal(one.words, other.words, [&](const Word &left, const Word &right) {
           return left.kind == right.kind && left.text == right.text &&
                  (left.kind != Word::Kind::String || content_of(left, one) == content_of(right, other));
         });
}

bool is_at_fault(const Change &change, const Parse &line) {
  return line.fault &&
         Span{change.span.begin, change.span.end + 2}.touches({line.fault->position, line.fault->position});
}

bool includes(const Draft &whole, const Draft &part) {
  return std::ranges::all_of(part.changes, [&](const Change &each) { return contains(whole.changes, each); });
}

// Of two that parse.
bool is_better(const Draft &draft, const Draft &other) {
  return !draft.parse.fault && !other.parse.fault && draft.parse.number == other.parse.number &&
         draft.cost < other.cost;
}

bool mends_the_same_places(const Draft &one, const Draft &other) {
  return std::ranges::equal(one.changes, other.changes,
                            [](const Change &left, const Change &right) { return left.span.touches(right.span); });
}

std::size_t unread(const Draft &draft) {
  const Parse &parse = draft.parse;
  return parse.fault ? parse.text.size() + 1 - std::min(parse.fault->position, parse.text.size()) : 0;
}

int oddness_around(const Draft &draft, Span span, bool counts_all) {
  int cost = 0;
  for (const Oddity &oddity : draft.oddities)
    cost += oddity.span.touches(span) && (counts_all || !oddity.complaint.empty()) ? oddity.cost : 0;
  return cost;
}

bool raises_doubts(const Draft &draft) {
  const std::vector<Span> spans = spans_after(draft.changes);
  for (std::size_t index = 0; index < spans.size(); ++index) {
    const Span around{spans[index].begin - std::min<std::size_t>(spans[index].begin, 1), spans[index].end + 1};
    const std::u32string &text = draft.parse.text;
    const bool cuts_name =
        draft.changes[index].text == U"*" && is_letter(text[around.begin]) && is_alphanumeric(text[spans[index].end]);
    if (oddness_around(draft, around, false) >= (cuts_name                      ? too_odd_after_cut
                                                 : draft.changes[index].is_rare ? too_odd_after_rare_slip
                                                                                : too_odd))
      return true;
  }
  return false;
}

std::vector<Oddity> leads_in(const Draft &draft) {
  std::vector<Oddity> leads;
  std::ranges::copy_if(draft.oddities, std::back_inserter(leads),
                       [](const Oddity &each) { return each.cost >= least_lead && !each.complaint.empty(); });
  return leads;
}

class Search {
public:
  Search(const Draft &line, std::span<const Span> fixed, const Context &context, const Parser &parser)
      : line_(line), fixed_(fixed), context_(context), parser_(parser) {}

  Verdict run() && {
    std::vector<const Draft *> beam{&line_};
    for (int depth = 0; depth < max_slips && !beam.empty(); ++depth) {
      const std::size_t known = drafts_.size();
      for (const Draft *const draft : beam)
        if (!expand(*draft)) return {};
      beam = most_promising(known);
    }
    return verdict();
  }

private:
  // False if the parser has given up.
  bool expand(const Draft &parent) {
    const std::vector<Oddity> leads = leads_in(parent);
    if (!parent.parse.fault && leads.empty()) return true;
    for (Change &change : changes_for(parent.parse, leads, context_)) {
      const int effort = parent.effort + change.cost;
      if (parent.parse.fault && bound_ && effort >= bound_) continue;
      const bool may_stand_still =
          !is_insertion(change) || change.text == U"\"" || (!change.is_rare && is_at_fault(change, parent.parse));
      const bool is_evident = change.is_evident && parent.parse.fault;
      auto changes = combined(parent.changes, std::move(change));
      if (!changes || !is_allowed(*changes)) continue;
      std::u32string text = with_changes(line_.parse.text, *changes);
      if (cuts_mended_number(text, *changes) || !seen_.insert(text).second) continue;
      auto parse = parser_(std::move(text));
      if (!parse) return false;
      Draft draft = judged(std::move(*parse), context_);
      draft.changes = std::move(*changes);
      draft.effort = effort;
      draft.cost += effort;
      if (is_evident || is_progress(parent, draft, may_stand_still))
        keep(std::move(draft));
      else if (is_better(draft, parent))
        rivals_.push_back(std::move(draft));
    }
    return true;
  }

  [[nodiscard]] bool is_allowed(const std::vector<Change> &changes) const {
    const auto is_fixed = [this](const Change &change) {
      return std::ranges::any_of(fixed_, [&change](Span each) {
        return change.span.size() == 0 ? each.touches(change.span)
                                       : each.begin < change.span.end && change.span.begin < each.end;
      });
    };
    return std::ranges::none_of(changes, is_fixed) && std::ranges::count_if(changes, is_insertion) <= max_insertions &&
           std::ranges::count_if(changes, &Change::is_rare) <= 2;
  }

  // Two slips in one statement may stop the editor at the same place, as in AS=LEFTS(B$,1).
  [[nodiscard]] bool is_progress(const Draft &parent, const Draft &draft, bool may_stand_still) const {
    if (draft.parse.number.has_value() != line_.parse.number.has_value()) return false;
    if (parent.parse.fault) return unread(draft) < unread(parent) + (may_stand_still ? 1 : 0);
    return !draft.parse.fault &&
           parent.cost - draft.cost >= (context_.lines_damaged > 0 ? gain_when_damaged : cost::clear_lead);
  }

  void keep(Draft draft) {
    if (!draft.parse.fault) {
      int bound = draft.effort + cost::clear_lead + least_lead;
      for (const Span span : spans_after(draft.changes)) bound += oddness_around(draft, span, true);
      bound_ = std::min(bound_.value_or(bound), bound);
    }
    drafts_.push_back(std::move(draft));
  }

  [[nodiscard]] std::vector<const Draft *> most_promising(std::size_t first) const {
    std::vector<const Draft *> beam;
    for (const bool has_fault : {false, true}) {
      std::vector<const Draft *> some;
      for (std::size_t index = first; index < drafts_.size(); ++index)
        if (drafts_[index].parse.fault.has_value() == has_fault) some.push_back(&drafts_[index]);
      std::ranges::stable_sort(some, {}, [](const Draft *draft) {
        return std::tuple(-std::ranges::count_if(draft->changes, &Change::is_evident), unread(*draft), draft->cost);
      });
      std::copy_n(some.begin(), std::min(some.size(), beam_width), std::back_inserter(beam));
    }
    return beam;
  }

  // A reading that gains too little to be offered alone still keeps one that is hardly better from being sure.
  void admit_rivals() {
    if (drafts_.empty()) return;
    for (Draft &rival : rivals_)
      if (mends_the_same_places(rival, drafts_.front()))
        drafts_.insert(std::ranges::upper_bound(drafts_.begin() + 1, drafts_.end(), rival.cost, {}, &Draft::cost),
                       std::move(rival));
  }

  Verdict verdict() {
    std::erase_if(drafts_, [](const Draft &draft) { return draft.parse.fault.has_value(); });
    std::ranges::stable_sort(drafts_, {}, &Draft::cost);
    admit_rivals();
    Verdict verdict;
    std::vector<Draft> &readings = verdict.readings;
    for (Draft &draft : drafts_) {
      if (!readings.empty() && draft.cost >= readings.front().cost + cost::clear_lead) break;
      const auto covers = [&draft](const Draft &better) {
        return includes(better, draft) || means_the_same(better.parse, draft.parse);
      };
      if (std::ranges::none_of(readings, covers)) readings.push_back(std::move(draft));
    }
    if (std::ranges::all_of(readings, raises_doubts)) readings.clear();
    if (readings.empty() || line_.parse.fault) return verdict;
    const std::vector<Oddity> leads = leads_in(line_);
    const Span changed = readings.front().changes.front().span;
    const Oddity &worst = *std::ranges::max_element(
        leads, {}, [changed](const Oddity &each) { return std::pair(each.span.touches(changed), each.cost); });
    verdict.complaint = to_utf8(worst.span.of(line_.parse.text)) + ' ' + std::string(worst.complaint);
    return verdict;
  }

  const Draft &line_;
  std::span<const Span> fixed_;
  const Context &context_;
  const Parser &parser_;
  std::deque<Draft> drafts_;
  std::vector<Draft> rivals_;
  std::unordered_set<std::u32string> seen_;
  std::optional<int> bound_; // A draft that still has a fault and took this much effort cannot win.
};

} // namespace

Draft judged(Parse parse, const Context &context) {
  Draft draft{std::move(parse)};
  if (draft.parse.fault) return draft;
  draft.oddities = oddities_of(draft.parse, context);
  draft.cost = unfitness_of(draft.parse, context.census);
  for (const Oddity &oddity : draft.oddities) draft.cost += oddity.cost;
  return draft;
}

Verdict search(const Draft &line, std::span<const Span> fixed, const Context &context, const Parser &parser) {
  return Search(line, fixed, context, parser).run();
}

std::vector<Span> spans_after(std::span<const Change> changes) {
  std::vector<Span> spans;
  std::size_t growth = 0; // It may wrap round, and back again.
  for (const Change &change : changes) {
    spans.push_back({change.span.begin + growth, change.span.begin + growth + change.text.size()});
    growth += change.text.size() - change.span.size();
  }
  return spans;
}

} // namespace typein::listing::doctor
