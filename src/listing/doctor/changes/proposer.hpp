#pragma once

#include <vector>

#include "listing/doctor/oddities.hpp"
#include "listing/doctor/sketch.hpp"

// Each family of slips has a file in this folder.
namespace typein::listing::doctor {

// Authors give pi to more places than any machine keeps.
inline constexpr std::size_t longest_number = 20;

// A line, what it is judged against, and the changes that have been proposed.
struct Proposer {
  const Parse &line;
  const Context &context;
  const Sketch &sketch;
  std::vector<Change> &changes;
  const Language &language = context.census.language();
  std::u32string_view text = line.text;
  std::optional<std::size_t> fault = line.fault ? std::optional(line.fault->position) : std::nullopt;

  void add(Change change) const;
  void add_rare(Span span, std::u32string meant) const { add({span, std::move(meant), cost::rare_slip, true}); }

  [[nodiscard]] bool is_name(Span span) const { return context.census.times_spelled(span.of(text)) > 0; }
  // On this line, or those around it.
  [[nodiscard]] bool is_in_use_nearby(std::u32string_view name) const;
};

// Characters that were taken for others. The last two are only for a line with a fault.
void propose_numbers(const Proposer &proposer, std::size_t start);
void propose_look_alikes(const Proposer &proposer, std::size_t at);
void propose_signs(const Proposer &proposer, Span window);
void propose_spelling(const Proposer &proposer, Span statement);

// Characters that were lost.
void propose_insertions(const Proposer &proposer, std::size_t at);
void propose_brackets(const Proposer &proposer, Span statement);
void propose_quotes(const Proposer &proposer);

} // namespace typein::listing::doctor
