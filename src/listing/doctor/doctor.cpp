#include "listing/doctor/doctor.hpp"

#include <algorithm>

#include "listing/conversion/annotations.hpp"
#include "listing/conversion/opening.hpp"
#include "listing/conversion/scribe.hpp"
#include "listing/conversion/writing.hpp"
#include "listing/doctor/mending.hpp"
#include "listing/doctor/warnings.hpp"

namespace typein::listing::doctor {
namespace {

// Damage makes a listing look less like its own machine's, so the runners-up are mended too, while they could win.
Mending mend_on_likeliest(std::vector<Candidate> &ranked) {
  constexpr int cost_of_mend = 2;
  const auto score = [](const Candidate &candidate, const Mending &mending) {
    const int caveat = candidate.transcript.has_caveats ? points(Weight::Mark) : 0;
    return candidate.evidence.total() - caveat - mending.lines_broken * points(Weight::Proof) -
           mending.lines_mended * cost_of_mend;
  };
  std::optional<Mending> best = mend(*ranked.front().reader, *ranked.front().source);
  for (auto rival = ranked.begin() + 1; rival != ranked.end(); ++rival) {
    // The C64 takes almost anything after PRINT, so even a listing that it finds clean can belong to another.
    const bool is_clean = best->lines_broken + best->lines_mended == 0;
    if (is_clean && !ranked.front().reader->language().is_commodore()) break;
    const int lead_needed = is_clean ? points(Weight::Sign) : 0;
    const bool could_win =
        rival->evidence.total() >= ranked.front().evidence.total() + lead_needed &&
        rival->evidence.total() - cost_of_mend * rival->transcript.misfits() > score(ranked.front(), *best);
    if (!could_win) continue;
    Mending mending = mend(*rival->reader, *rival->source);
    if (score(*rival, mending) <= score(ranked.front(), *best)) continue;
    best.emplace(std::move(mending));
    std::rotate(ranked.begin(), rival, rival + 1);
  }
  return std::move(*best);
}

std::vector<Remark> located(std::vector<Observation> observations, std::u32string_view text) {
  std::ranges::stable_sort(observations, {}, &Observation::place);
  std::vector<Finding> findings;
  findings.reserve(observations.size());
  for (Observation &each : observations) findings.push_back({each.severity, each.place, std::move(each.message)});
  std::vector<Remark> remarks;
  for (Diagnostic &diagnostic : locate(std::move(findings), text)) {
    Observation &observation = observations[remarks.size()];
    remarks.push_back({std::move(diagnostic), std::move(observation.readings), observation.is_mendable});
  }
  return remarks;
}

// A listing is not whole if its comments carry variables or lines, of which the doctor knows nothing.
Report examine_listing(std::vector<Candidate> candidates, bool is_whole) {
  std::vector<Candidate> ranked = rank_machines(std::move(candidates));
  Mending mending = mend_on_likeliest(ranked);
  Candidate &chosen = ranked.front();
  chosen.transcript.rows_taken = mending.rows_taken;
  chosen.transcript.lines_refused = mending.lines_broken;
  chosen.transcript.lines_unsound = 0;
  std::vector<Observation> &found = mending.observations;
  for (Finding &note : confirm_choice(ranked)) found.push_back({note.severity, note.place, std::move(note.message)});
  for (const auto warn : {warn_of_names, warn_of_numbers, warn_of_data})
    std::ranges::move(warn(mending.lines, mending.census), std::back_inserter(found));
  if (!is_whole) std::erase_if(found, [](const Observation &each) { return each.severity == Severity::Warning; });
  return {chosen.reader->name(), located(std::move(found), chosen.source->file), chosen.source->file};
}

// Nothing if the file is not text.
std::optional<Report> examine_text(const Input &input) {
  const bool may_have_notes = conversion::may_be_annotated(input.content) && owner_of(input.content) == nullptr;
  const auto notes = may_have_notes ? conversion::read_annotations(input.decode(input.content)) : std::nullopt;
  if (!notes) {
    auto candidates = listing_candidates(input);
    return candidates.empty() ? std::nullopt : std::optional(examine_listing(std::move(candidates), true));
  }
  const Reader &reader = reader_named(read_program(input.name, input.content, input.machine, input.decode).machine);
  const bool is_whole = notes->exact_lines.empty() && notes->document.part(conversion::variables_part).empty();
  Report report{reader.name(), {}};
  if (notes->has_rest)
    report = examine_listing({{&reader, std::make_shared<Source>(input.name, notes->rest)}}, is_whole);
  for (const Diagnostic &each : notes->document.diagnostics) report.remarks.push_back({each});
  return report;
}

// A machine's own file has met no scanner, and may have lines that no run is meant to reach, so what is found in its
// listing is only a warning, and nothing is mended.
std::vector<Remark> examine_saved(const Input &input) try {
  const conversion::Document document = conversion::open_document(input);
  const std::string text = conversion::write_text(document);
  const Bytes listing(text.begin(), text.end());
  std::vector<Remark> remarks;
  const Report report = examine_text({{}, listing, document.machine->name(), input.decode}).value_or(Report{});
  for (const Remark &each : report.remarks)
    if (each.diagnostic.severity != Severity::Note)
      remarks.push_back(
          {{Severity::Warning, 0, each.diagnostic.column, each.diagnostic.message, each.diagnostic.source}});
  return remarks;
} catch (const std::runtime_error &fault) {
  return {{{Severity::Note, 0, 0, std::string("its lines were not checked: ") + fault.what(), {}}}};
}

// What was read from a source with directives is not the file's text, so its mends can only be suggested.
Report with_mends_that_fit(Report report, ByteView content) {
  const auto own = report.mends().empty() ? std::nullopt : reader_named(report.machine).own_text(content);
  if (own && own->is_rewritten)
    for (Remark &remark : report.remarks) remark.is_mendable = false;
  return report;
}

} // namespace

std::vector<Edit> Report::mends() const {
  std::vector<Edit> edits;
  for (const Remark &remark : remarks)
    if (remark.is_mendable) std::ranges::copy(remark.readings.front().edits, std::back_inserter(edits));
  return edits;
}

Report examine(const Input &input) {
  if (auto report = examine_text(input)) return with_mends_that_fit(std::move(*report), input.content);
  Program program = read_program(input.name, input.content, input.machine, input.decode);
  Report report{program.machine, {}};
  for (Diagnostic &diagnostic : program.diagnostics) report.remarks.push_back({std::move(diagnostic)});
  if (program.start) std::ranges::move(examine_saved(input), std::back_inserter(report.remarks));
  return report;
}

} // namespace typein::listing::doctor
