#include "listing/recognition.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

namespace typein::listing {
namespace {

constexpr int points(Weight weight) { return static_cast<int>(weight); }

constexpr int refusal_cost = points(Weight::Proof);
constexpr int clear_lead = points(Weight::Proof);

int score_of(const Candidate &candidate) {
  const Transcript &transcript = candidate.transcript;
  return candidate.evidence.total() - transcript.lines_refused * refusal_cost;
}

// How many turn a lead, which may be negative, into a clear loss.
int refusals_to_lose(int lead) {
  return std::clamp((lead + clear_lead + refusal_cost - 1) / refusal_cost, 0, max_refused_lines);
}

std::string reason_for(const Candidate &taken, const Candidate &other) {
  if (other.transcript.lines_refused > taken.transcript.lines_refused)
    return fmt::format("the {} refuses more of it", other.reader->title());
  if (taken.evidence.total() > other.evidence.total()) return taken.evidence.best_reason();
  if (taken.transcript.rows_taken > other.transcript.rows_taken)
    return fmt::format("the {} makes less of it", other.reader->title());
  return "nothing tells them apart";
}

struct ForeignDialect {
  std::string_view title;
  Evidence evidence;
};

ForeignDialect commodore(const Survey &survey) {
  Evidence evidence;
  evidence.add(Weight::Mark, "it uses the address", survey.number(53248, 56335));
  evidence.add(Weight::Mark, "it has", survey.quoted({"{CLR", "{HOME", "{DOWN", "{RVS", "[CLR", "{CLEAR"}));
  evidence.add(Weight::Mark, "it uses", survey.word({"SYS", "TI$", "CHR$(147)", "205.5"}));
  return {"the Commodore 64", evidence};
}

ForeignDialect atari(const Survey &survey) {
  Evidence evidence;
  evidence.add(Weight::Proof, "it uses",
               survey.word({"GRAPHICS", "SETCOLOR", "DRAWTO", "POSITION", "STICK(", "STRIG(", "TRAP", "GR."}));
  evidence.add(Weight::Sign, "it uses", survey.word({"SOUND", "COLOR", "ADR(", "POKE 752", "POKE 710"}));
  return {"an Atari", evidence};
}

ForeignDialect other_basic(const Survey &survey) {
  Evidence evidence;
  evidence.add(Weight::Sign, "it uses",
               survey.word({"LEFT$", "MID$", "RIGHT$", "ASC(", "RND(", "GET", "ELSE", "WHILE"}));
  evidence.add(Weight::Habit, "it uses", survey.word({"END"}));
  return {"another machine", evidence};
}

} // namespace

std::vector<Candidate> rank_machines(std::span<const Row> rows, const Survey &survey) {
  std::vector<Candidate> candidates;
  for (const Reader *const reader : readers()) candidates.push_back({reader, {}, reader->weigh(survey)});
  // Refusals are slow to find, so the favourite goes first and each rival stops once it is clearly beaten.
  std::ranges::stable_sort(candidates, std::greater{}, score_of);
  std::optional<int> best;
  for (Candidate &candidate : candidates) {
    const int limit = best ? refusals_to_lose(score_of(candidate) - *best) : max_refused_lines;
    candidate.transcript = type_in(*candidate.reader, rows, limit);
    best = std::max(best, std::optional(score_of(candidate)));
  }
  std::ranges::stable_sort(candidates, std::greater{}, [](const Candidate &candidate) {
    return std::pair(score_of(candidate), candidate.transcript.rows_taken);
  });
  return candidates;
}

std::optional<std::string> explain_choice(std::span<const Candidate> ranked) {
  if (ranked.size() < 2) return std::nullopt;
  const Candidate &taken = ranked[0];
  const Candidate &other = ranked[1];
  const bool fits_worse = other.transcript.lines_refused > taken.transcript.lines_refused;
  if (fits_worse && other.evidence.total() < points(Weight::Mark)) return std::nullopt;
  if (score_of(taken) - score_of(other) >= clear_lead) return std::nullopt;
  return fmt::format("taken as a listing for the {} and not the {}, because {}; --machine {} chooses otherwise",
                     taken.reader->title(), other.reader->title(), reason_for(taken, other), other.reader->name());
}

std::optional<std::string> foreign_dialect(const Candidate &best, const Survey &survey) {
  const Transcript &transcript = best.transcript;
  if (transcript.lines_refused == 0) return std::nullopt;
  // Damage spoils a line here and there; another dialect spoils a good share of them, or leaves no doubt.
  constexpr int rows_taken_per_refusal = 5;
  const bool mostly_valid = transcript.rows_taken > transcript.lines_refused * rows_taken_per_refusal;
  const int needed = mostly_valid ? 2 * points(Weight::Mark) : points(Weight::Sign);
  const std::array dialects{commodore(survey), atari(survey), other_basic(survey)};
  const auto &[title, evidence] =
      *std::ranges::max_element(dialects, {}, [](const ForeignDialect &dialect) { return dialect.evidence.total(); });
  if (evidence.total() < std::max(needed, best.evidence.total())) return std::nullopt;
  return fmt::format("this looks like a listing for {}, because {}", title, evidence.best_reason());
}

} // namespace typein::listing
