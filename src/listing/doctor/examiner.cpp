#include "listing/doctor/examiner.hpp"

#include <tuple>

#include "listing/text/matching.hpp"
#include "listing/text/wrapping.hpp"

namespace typein::listing::doctor {
namespace {

// The breaks between rows, and what stands for no character of its own in the file, such as the number of a label.
std::vector<Span> fixed_spans(const Joining &joining) {
  std::vector<Span> spans;
  std::size_t end = 0;
  for (std::size_t index = 0; index < joining.gaps.size(); ++index) {
    end += joining.rows[index].text().size();
    spans.push_back({end, end + joining.gaps[index]});
    end += joining.gaps[index];
  }
  const Passage &passage = joining.line.passage;
  for (std::size_t at = 0; at + 1 < passage.size(); ++at)
    if (passage.place_of(at) == passage.place_of(at + 1)) spans.push_back({at, at + 1});
  return spans;
}

} // namespace

// A fresh editor each time, as the Atari's would keep the variables of every try.
Parse Examiner::parse(std::u32string text) {
  tried_ += text.size();
  const Entry entry = Editor(editor_)(text);
  return parse_of(std::move(text), entry, language_);
}

Joining Examiner::join(std::span<const Row> rows, std::vector<std::size_t> gaps, const Entry *entry) {
  Passage passage = joined(rows, gaps);
  // Spaces at the end may belong to a string that has lost its quote. Each has its own place.
  if (has_odd_quotes(passage.text()))
    for (std::size_t count = 0; count < rows.back().trailing_spaces; ++count) passage.append_spaces(1);
  std::u32string text(passage.text());
  Parse parsed = entry ? parse_of(std::move(text), *entry, language_) : parse(std::move(text));
  return {rows, std::move(gaps), {std::move(passage), std::move(parsed)}};
}

Verdict Examiner::examine(const Joining &joining, const Draft &line, const Context &context) {
  if (is_spent() || (!line.parse.fault && line.oddities.empty())) return {};
  return search(line, fixed_spans(joining), context, [this](std::u32string text) {
    return is_spent() ? std::nullopt : std::optional(parse(std::move(text)));
  });
}

void Examiner::choose_gaps(Joining &joining, const Context &context) {
  const auto merit = [&](const Joining &each) {
    const Draft line = judged(each.line.parse, context);
    if (!line.parse.fault) return std::pair(~Place{0}, -line.cost);
    const Verdict verdict = examine(each, line, context);
    if (!verdict.readings.empty()) return std::pair(~Place{0} - 1, -verdict.readings.front().cost);
    return std::pair(each.line.passage.place_of(line.parse.fault->position), 0);
  };
  if (joining.gaps.empty()) return;
  const int least_gain = context.shows_wrapping ? cost::clear_lead + 2 : 0;
  auto best = merit(joining);
  for (std::size_t index = 0; index < joining.gaps.size() && !is_spent(); ++index) {
    std::vector<std::size_t> gaps = joining.gaps;
    gaps[index] = gaps[index] == 0 ? 1 : 0;
    Joining other = join(joining.rows, std::move(gaps));
    if (const auto its = merit(other); its > std::pair(best.first, best.second + least_gain))
      std::tie(joining, best) = std::pair(std::move(other), its);
  }
}

} // namespace typein::listing::doctor
