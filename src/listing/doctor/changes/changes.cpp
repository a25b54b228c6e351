#include "listing/doctor/changes.hpp"

#include <algorithm>
#include <array>

#include "core/characters.hpp"
#include "core/contains.hpp"
#include "listing/doctor/changes/proposer.hpp"

namespace typein::listing::doctor {
namespace {

// A keyword of this length does not turn up by chance.
constexpr std::size_t shortest_evident = 4;

void propose_in(const Proposer &proposer, Span window) {
  const Sketch &sketch = proposer.sketch;
  for (const Sighting &keyword : sketch.keywords())
    if (keyword.change && keyword.span.touches(window)) {
      Change change = *keyword.change;
      change.is_evident = !change.is_rare && keyword.span.size() >= shortest_evident;
      proposer.add(std::move(change));
    }
  while (is_alphanumeric(sketch.at(window.begin - 1))) --window.begin;
  for (std::size_t at = window.begin; at <= window.end; ++at) {
    if (!sketch.is_code(at)) continue;
    if (at < window.end) propose_look_alikes(proposer, at);
    if (at > sketch.body() && at < proposer.text.size()) propose_insertions(proposer, at);
  }
}

// The editor may give up some way past the slip, but hardly before the word that has it.
void propose_for_fault(const Proposer &proposer, std::size_t position) {
  const Sketch &sketch = proposer.sketch;
  position = std::max(position, sketch.body());
  const Span statement = sketch.statement_around(position);
  std::size_t end = std::min(position + 1, statement.end);
  while (end < statement.end && end < position + longest_number &&
         (is_alphanumeric(sketch.at(end)) || end <= position + 2))
    ++end;
  propose_in(proposer, {statement.begin, end});
  propose_brackets(proposer, statement);
  propose_signs(proposer, {statement.begin > 0 ? statement.begin - 1 : 0, std::min(end + 1, proposer.text.size())});
  propose_spelling(proposer, statement);
}

void propose_for_oddity(const Proposer &proposer, Span odd) {
  const auto is_its_datum = [odd](const Word &word) {
    return word.kind == Word::Kind::Datum && word.span.begin == odd.begin;
  };
  const char32_t first = proposer.sketch.at(odd.begin);
  if (std::ranges::any_of(proposer.line.words, is_its_datum))
    propose_numbers(proposer, odd.begin + (first == U'-' ? 1 : 0));
  else if (first != U'"')
    propose_in(proposer, odd);
}

} // namespace

void Proposer::add(Change change) const {
  if ((fault || !change.is_rare) && !contains(changes, change)) changes.push_back(std::move(change));
}

bool Proposer::is_in_use_nearby(std::u32string_view name) const {
  return std::ranges::any_of(std::array{text, context.neighbours}, [&](std::u32string_view lines) {
    const Sketch near(lines, language);
    for (auto at = lines.find(name); at != std::u32string_view::npos; at = lines.find(name, at + 1))
      if (near.is_code(at) && near.could_start_word(at) && near.could_end_word(at + name.size()) &&
          !near.starts_keyword(at))
        return true;
    return false;
  });
}

std::vector<Change> changes_for(const Parse &line, std::span<const Oddity> oddities, const Context &context) {
  const Sketch sketch(line.text, context.census.language());
  std::vector<Change> changes;
  const Proposer proposer{line, context, sketch, changes};
  if (line.fault)
    propose_for_fault(proposer, line.fault->position);
  else
    for (const Oddity &oddity : oddities) propose_for_oddity(proposer, oddity.span);
  propose_quotes(proposer);
  return changes;
}

} // namespace typein::listing::doctor
