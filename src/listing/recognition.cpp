#include "listing/recognition.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "core/text.hpp"
#include "listing/text/labels.hpp"

namespace typein::listing {
namespace {

constexpr int misfit_cost = points(Weight::Proof);
constexpr int caveat_cost = points(Weight::Mark);
constexpr int clear_lead = points(Weight::Proof);

// Counted no further than the machines that refuse lines count them.
int misfits_of(const Candidate &candidate) { return std::min(candidate.transcript.misfits(), max_refused_lines); }

int misfit_cost_of(const Candidate &candidate) {
  return misfits_of(candidate) * misfit_cost + (candidate.transcript.has_caveats ? caveat_cost : 0);
}

int score_of(const Candidate &candidate) { return candidate.evidence.total() - misfit_cost_of(candidate); }

// How many turn a lead, which may be negative, into a clear loss. Nothing if no number would.
std::optional<int> misfits_to_lose(int lead) {
  const int count = std::max((lead + clear_lead + misfit_cost - 1) / misfit_cost, 0);
  return count <= max_refused_lines ? std::optional(count) : std::nullopt;
}

std::string reason_for(const Candidate &taken, const Candidate &other) {
  if (misfit_cost_of(other) > misfit_cost_of(taken))
    return fmt::format("more of it is wrong on the {}", other.reader->title());
  if (taken.evidence.total() > other.evidence.total() && !taken.evidence.best_reason().empty())
    return taken.evidence.best_reason();
  if (taken.transcript.rows_taken > other.transcript.rows_taken)
    return fmt::format("the {} makes less of it", other.reader->title());
  return "nothing tells them apart";
}

// Why the first was taken, if the evidence leaves a real choice.
std::optional<std::string> explain_choice(std::span<const Candidate> ranked) {
  const Candidate &taken = ranked.front();
  // Between dialects of one computer there is a rule, and so no doubt.
  const auto rival = std::ranges::find_if(
      ranked, [&taken](const Candidate &each) { return each.reader->family() != taken.reader->family(); });
  if (rival == ranked.end()) return std::nullopt;
  const Candidate &other = *rival;
  const bool fits_worse = misfit_cost_of(other) > misfit_cost_of(taken) || other.evidence.total() < 0;
  if (fits_worse && other.evidence.total() < points(Weight::Mark)) return std::nullopt;
  if (score_of(taken) - score_of(other) >= clear_lead) return std::nullopt;
  return fmt::format("taken as a listing for the {} and not the {}, because {}; --machine {} chooses otherwise",
                     taken.reader->title(), other.reader->title(), reason_for(taken, other), other.reader->name());
}

Evidence signs_of_other_basic(const Survey &survey) {
  Evidence evidence;
  evidence.add(Weight::Sign, "it uses",
               survey.word({"ELSE", "WHILE", "REPEAT", "LOCATE", "HOME", "VTAB", "VDU", "MODE ", "PRINT@", "PRINT @"}));
  evidence.add(Weight::Sign, "it uses", survey.word({"LEFT$", "MID$", "RIGHT$", "ASC(", "RND(", "GET"}));
  evidence.add(Weight::Habit, "it uses", survey.word({"END"}));
  return evidence;
}

// Says what the listing seems to be, if that is a BASIC that Typein lacks rather than a damaged one that it has.
std::optional<std::string> foreign_dialect(const Candidate &best) {
  const Transcript &transcript = best.transcript;
  if (transcript.misfits() == 0) return std::nullopt;
  // Damage spoils a line here and there; another dialect spoils a good share of them, or leaves no doubt.
  constexpr int rows_taken_per_misfit = 5;
  const bool mostly_valid = transcript.rows_taken > transcript.misfits() * rows_taken_per_misfit;
  const int needed = mostly_valid ? 2 * points(Weight::Mark) : points(Weight::Sign);
  const Evidence evidence = signs_of_other_basic(best.source->survey);
  if (evidence.total() < needed || evidence.total() <= best.evidence.total()) return std::nullopt;
  return fmt::format("this looks like a listing for another machine, because {}", evidence.best_reason());
}

// As in "the Spectrum, the ZX81 and the Commodore 64".
std::string all_machines() {
  std::vector<std::string_view> titles;
  for (const Reader *const reader : readers()) titles.push_back(reader->title());
  return fmt::format("the {} and the {}", fmt::join(titles.begin(), titles.end() - 1, ", the "), titles.back());
}

// Text has a stray control character at most, besides colour codes. In anything else they are common.
bool is_binary(std::u32string_view file) {
  using namespace std::string_view_literals;
  constexpr std::ptrdiff_t characters_per_stray = 32;
  const auto text = trimmed_right(file, U"\x1A\0\r\n"sv);
  const auto strays =
      std::ranges::count_if(text, [](char32_t c) { return c < U'\t' || (c > U'\r' && c < U' ' && c != U'\x1B'); });
  return std::ranges::count(text, U'\0') > 1 || strays > 1 + std::ssize(text) / characters_per_stray;
}

std::vector<Row> numbered_rows(std::u32string_view file, bool is_free_form, bool &was_numbered) {
  std::vector<Row> rows = split_into_rows(file);
  if (rows.empty()) throw BadFile("the file is empty, or has only comments");
  if (is_free_form) return fill_in_numbers(rows);
  was_numbered =
      !uses_labels(rows) && std::ranges::any_of(rows, [](const Row &row) { return row.number().has_value(); });
  return was_numbered ? std::move(rows) : number_rows(rows);
}

} // namespace

Source::Source(std::string_view file_name, std::u32string text, bool is_free_form)
    : file(std::move(text)), rows(numbered_rows(file, is_free_form, is_numbered)), survey(file_name, rows) {}

std::vector<Candidate> listing_candidates(const Input &input) {
  const auto &[file_name, content, machine, decode] = input;
  if (content.size() > max_file_size || owner_of(content)) return {};
  const Reader *const chosen = machine ? &reader_named(*machine) : nullptr;
  std::map<std::string_view, std::shared_ptr<const Source>> own; // By family.
  bool is_certain = false;
  for (const Reader *const reader : readers()) {
    if ((chosen != nullptr && chosen != reader) || !own.emplace(reader->family(), nullptr).second) continue;
    if (auto found = reader->own_text(content)) {
      own[reader->family()] = std::make_shared<Source>(file_name, std::move(found->text), found->is_free_form);
      is_certain |= found->is_certain;
    }
  }
  std::shared_ptr<const Source> ordinary;
  if (std::u32string file = is_certain ? U"" : decode(content); !is_certain && !is_binary(file))
    ordinary = std::make_shared<Source>(file_name, std::move(file));

  std::vector<Candidate> candidates;
  for (const Reader *const reader : readers()) {
    const auto &source = own[reader->family()] ? own[reader->family()] : ordinary;
    if (source && (!chosen || chosen == reader)) candidates.push_back({reader, source});
  }
  return candidates;
}

std::vector<Candidate> rank_machines(std::vector<Candidate> candidates) {
  for (Candidate &candidate : candidates) candidate.evidence = candidate.reader->weigh(candidate.source->survey);
  // Refusals are slow to find, so the favourite goes first and each rival stops once it is clearly beaten.
  std::ranges::stable_sort(candidates, std::greater{}, score_of);
  std::optional<int> best;
  for (Candidate &candidate : candidates) {
    const auto limit = best ? misfits_to_lose(score_of(candidate) - *best) : std::nullopt;
    if (limit != 0) candidate.transcript = type_in(*candidate.reader, candidate.source->rows, limit);
    best = std::max(best, std::optional(score_of(candidate)));
  }
  std::ranges::stable_sort(candidates, std::greater{}, [](const Candidate &candidate) {
    return std::pair(score_of(candidate), candidate.transcript.rows_taken);
  });
  return candidates;
}

std::vector<Finding> confirm_choice(std::span<const Candidate> ranked) {
  if (const auto dialect = ranked.size() > 1 ? foreign_dialect(ranked.front()) : std::nullopt)
    throw BadFile(fmt::format("{}; Typein has only {}", *dialect, all_machines()));
  const Transcript &transcript = ranked.front().transcript;
  const bool numbered = ranked.front().source->is_numbered;
  const bool nothing_there =
      numbered ? transcript.rows_taken + transcript.misfits() == 0 : transcript.rows_taken <= transcript.misfits();
  if (nothing_there)
    throw BadFile("there is no listing in this text: no line starts with a number and a BASIC statement");
  std::vector<Finding> notes;
  if (auto explanation = explain_choice(ranked))
    notes.push_back({Severity::Note, std::nullopt, std::move(*explanation)});
  if (!numbered)
    notes.push_back({Severity::Note, std::nullopt,
                     fmt::format("the lines have no numbers, so they were numbered from {} in steps of {}",
                                 first_line_number, line_number_step)});
  return notes;
}

} // namespace typein::listing
