#include "listing/doctor/mending.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/characters.hpp"
#include "core/contains.hpp"
#include "core/unicode.hpp"
#include "listing/doctor/examiner.hpp"
#include "listing/doctor/layout.hpp"
#include "listing/doctor/sketch.hpp"
#include "listing/doctor/wording.hpp"
#include "listing/text/prose.hpp"
#include "listing/text/wrapping.hpp"

namespace typein::listing::doctor {
namespace {

// What one mend shows may make another clear.
constexpr int max_rounds = 3;
constexpr int misread_for_each_star = 8;
constexpr int fewest_foreign_lines = 5;

// A line under examination.
struct Patient {
  Joining joining;
  std::size_t loose_rows = 0; // Directly after it, and not BASIC on their own.
  Verdict verdict = {};
  bool is_settled = false;

  // The likeliest reading of a broken line says more about the program than its text does.
  [[nodiscard]] bool is_read_otherwise() const {
    return verdict.is_sure() || (joining.line.parse.fault && !verdict.readings.empty());
  }
  [[nodiscard]] const Parse &best() const {
    return is_read_otherwise() ? verdict.readings.front().parse : joining.line.parse;
  }
};

// Whether damage that is found later could make this line odd.
bool could_lack_equals(const Parse &line) {
  return std::ranges::any_of(line.words, [](const Word &word) { return word.is("IF"); }) && contains(line.text, U'-');
}

class Ward {
public:
  Ward(const Reader &reader, const Source &source, std::size_t most_tried)
      : reader_(reader), rows_(source.rows),
        examiner_(reader.editor_for(rows_), reader.language(), most_tried), result_{{}, Census(reader.language()), {}} {
    if (source.is_numbered) result_.observations = mend_layout(rows_, examiner_.editor(), census().language());
    result_.lines_mended = static_cast<int>(result_.observations.size());
  }

  Mending mend() && {
    Transcript transcript = dissect(reader_, rows_);
    unwrapper_.emplace(rows_);
    context_.shows_wrapping = unwrapper_->shows_habit();
    admit(transcript.typed);
    for (int round = 0; round < max_rounds && treat_all(); ++round) {
    }
    for (const Patient &patient : patients_) discharge(patient);
    if (is_beyond_damage())
      for (Observation &each : result_.observations) each.is_mendable = false;
    for (Finding &finding : transcript.findings)
      if (finding.severity == Severity::Error || !is_in_joined_row(finding.place))
        result_.observations.push_back({finding.severity, finding.place, std::move(finding.message)});
    if (examiner_.is_spent())
      result_.observations.push_back(
          {Severity::Note, std::nullopt, "there is too much damage here to try to mend it all"});
    return std::move(result_);
  }

private:
  Census &census() { return result_.census; }

  void admit(std::span<const TypedLine> lines) {
    patients_.reserve(lines.size());
    for (std::size_t index = 0; index < lines.size(); ++index) {
      const auto &[first_row, gaps, entry] = lines[index];
      const auto rows = std::span(rows_).subspan(first_row, gaps.size() + 1);
      Joining joining = examiner_.join(rows, gaps, &entry);
      census().add(joining.line.parse);
      const std::size_t limit = index + 1 < lines.size() ? lines[index + 1].first_row : rows_.size();
      const std::size_t loose = joining.line.parse.number ? count_loose_rows(first_row + rows.size(), limit) : 0;
      patients_.push_back({std::move(joining), loose});
    }
  }

  [[nodiscard]] std::size_t count_loose_rows(std::size_t first, std::size_t limit) const {
    std::size_t end = first;
    for (; end < limit && end < first + max_wrapped_rows; ++end)
      if (const Row &row = rows_[end];
          row.after_gap || row.aside || reader_.is_comment(row.text()) || reads_as_sentence(row.text()))
        break;
    return end - first;
  }

  // The broken lines first, as they show how far the listing is to be trusted. Whether anything was learnt.
  bool treat_all() {
    bool has_changed = false;
    for (const bool is_broken : {true, false}) {
      take_stock();
      for (std::size_t index = 0; index < patients_.size(); ++index) {
        Patient &patient = patients_[index];
        if (patient.is_settled || patient.joining.line.parse.fault.has_value() != is_broken) continue;
        const std::u32string before = patient.best().text;
        census().remove(patient.best());
        treat(patient, index);
        census().add(patient.best());
        has_changed |= patient.best().text != before;
      }
    }
    return has_changed;
  }

  void take_stock() {
    context_.has_typed_constants = has_typed_constants(census());
    context_.lines_damaged = result_.lines_mended;
    int misread = 0;
    int stars = 0;
    for (const Patient &patient : patients_) {
      if (!patient.is_read_otherwise()) continue;
      ++context_.lines_damaged;
      for (const Change &change : patient.verdict.readings.front().changes) {
        context_.has_lost_equals |= change.text == U"=" && !change.is_rare;
        stars += change.text == U"*" && patient.verdict.is_sure() ? 1 : 0;
        misread += change.span.size() > 0 && std::ranges::any_of(change.text, is_alphanumeric) ? 1 : 0;
      }
    }
    context_.is_only_misread = misread >= misread_for_each_star * (stars + 1);
  }

  void treat(Patient &patient, std::size_t index) {
    if (patient.joining.line.passage.size() > max_mended_length) return;
    std::u32string neighbours;
    Context context = context_;
    if (index > 0) context.previous = patients_[index - 1].best().number;
    if (index + 1 < patients_.size()) context.next = patients_[index + 1].best().number;
    for (const std::size_t each : {index - 2, index - 1, index + 1})
      if (each < patients_.size()) neighbours += patients_[each].best().text.substr(0, max_mended_length) + U':';
    context.neighbours = neighbours;

    if (patient.loose_rows > 0 && take_loose_rows(patient, context)) return;
    examiner_.choose_gaps(patient.joining, context);
    const Draft line = judged(patient.joining.line.parse, context);
    Verdict verdict = examiner_.examine(patient.joining, line, context);
    if (!examiner_.is_spent()) patient.verdict = std::move(verdict);
    patient.is_settled = patient.verdict.readings.empty() && !line.parse.fault && line.oddities.empty() &&
                         !could_lack_equals(line.parse);
  }

  // Rows that would have been joined to the line, but for some other damage. Text must not be forced to fit.
  bool take_loose_rows(Patient &patient, const Context &context) {
    const bool needs_more = patient.joining.line.parse.fault.has_value();
    for (std::size_t count = patient.loose_rows; count > 0 && !examiner_.is_spent(); --count) {
      const std::span<const Row> rows(patient.joining.rows.data(), patient.joining.rows.size() + count);
      Joining joining = examiner_.join(rows, unwrapper_->gaps(rows, false));
      if (joining.line.parse.text.size() > max_mended_length) continue;
      examiner_.choose_gaps(joining, context);
      Verdict verdict = examiner_.examine(joining, judged(joining.line.parse, context), context);
      const auto is_forced = [needs_more](const Change &change) {
        return change.is_rare || (!needs_more && change.span.size() == 0);
      };
      if (joining.line.parse.fault
              ? verdict.readings.empty() || std::ranges::any_of(verdict.readings.front().changes, is_forced)
              : !needs_more)
        continue;
      patient = {std::move(joining), 0, std::move(verdict)};
      return true;
    }
    return false;
  }

  // Where most faults are like no slip, those that are like one are so by chance: it is some other BASIC, or none.
  [[nodiscard]] bool is_beyond_damage() const {
    const auto hopeless =
        std::ranges::count_if(patients_, [](const Patient &each) { return each.best().fault.has_value(); });
    return hopeless >= fewest_foreign_lines && hopeless > context_.lines_damaged;
  }

  void discharge(const Patient &patient) {
    const auto &[rows, gaps, line] = patient.joining;
    const bool is_sound = !line.parse.fault || patient.verdict.is_sure();
    result_.lines_mended += patient.verdict.is_sure() ? 1 : 0;
    result_.lines_broken += is_sound ? 0 : 1;
    result_.rows_taken += is_sound ? static_cast<int>(rows.size()) : 0;
    if (!gaps.empty()) report_wrapping(patient.joining, is_sound);
    if (line.parse.fault || !patient.verdict.readings.empty()) report_damage(patient);
    if (!patient.is_read_otherwise()) return result_.lines.push_back(line);
    const Draft &reading = patient.verdict.readings.front();
    result_.lines.push_back({changed(line.passage, reading.changes), reading.parse});
  }

  void report_wrapping(const Joining &joining, bool is_sound) {
    std::vector<Edit> edits;
    for (std::size_t index = 0; index < joining.gaps.size(); ++index) {
      const Passage &above = joining.rows[index].passage;
      const Passage &below = joining.rows[index + 1].passage;
      const Place end = above.place_of(above.size());
      edits.push_back({end, below.place_of(0) - end, std::u32string(joining.gaps[index], U' ')});
      joined_rows_.push_back({below.place_of(0), below.place_of(below.size())});
    }
    const Place place = edits.front().place;
    result_.observations.push_back(
        {Severity::Warning,
         place,
         fmt::format("line {} is wrapped, and goes on in the next row", joining.line.parse.number.value_or(0)),
         {{joining.line.parse.text, std::move(edits)}},
         is_sound});
  }

  [[nodiscard]] bool is_in_joined_row(std::optional<Place> place) const {
    const auto row = std::ranges::lower_bound(joined_rows_, place.value_or(0), {}, &Span::end);
    return place && row != joined_rows_.end() && row->begin <= place;
  }

  void report_damage(const Patient &patient) {
    const auto &[passage, parsed] = patient.joining.line;
    const std::vector<Draft> &readings = patient.verdict.readings;
    Observation found{parsed.fault ? Severity::Error : Severity::Warning, {}, {}, {}, patient.verdict.is_sure()};
    for (const Draft &reading : readings)
      found.readings.push_back({reading.parse.text, edits_for(passage, reading.changes)});
    found.place =
        passage.place_of(patient.verdict.is_sure() || !parsed.fault ? readings.front().changes.front().span.begin
                                                                    : parsed.fault->position);
    found.message = (parsed.fault ? explain_fault(reader_, parsed, !readings.empty()) : patient.verdict.complaint) +
                    suggestion(readings);
    result_.observations.push_back(std::move(found));
    if (parsed.fault && readings.empty()) report_further_faults(patient.joining.line);
  }

  // The statements after a fault, each put to the editor as if it began the line.
  void report_further_faults(const Line &line) {
    const std::u32string &text = line.parse.text;
    if (!line.parse.fault || text.size() > max_mended_length) return;
    const Sketch sketch(text, census().language());
    for (std::size_t fault = line.parse.fault->position; !sketch.has_odd_quotes() && !examiner_.is_spent();) {
      const std::size_t start = sketch.statement_around(fault).end + 1;
      if (start >= text.size() || sketch.body() == 0 || is_digit(sketch.from(start))) return;
      const Parse rest = examiner_.parse(
          std::u32string(text).replace(sketch.body(), start - sketch.body(), start - sketch.body(), U' '));
      if (!rest.fault || rest.fault->position < start) return;
      fault = rest.fault->position;
      result_.observations.push_back(
          {Severity::Error, line.passage.place_of(fault), explain_fault(reader_, rest, false)});
    }
  }

  const Reader &reader_;
  std::vector<Row> rows_;
  Examiner examiner_;
  Mending result_;
  std::optional<Unwrapper> unwrapper_;
  std::vector<Patient> patients_;
  std::vector<Span> joined_rows_;   // As places, in order.
  Context context_{result_.census}; // What is the same for every line.
};

} // namespace

Mending mend(const Reader &reader, const Source &source, std::size_t most_tried) {
  return Ward(reader, source, most_tried).mend();
}

bool has_typed_constants(const Census &census) {
  constexpr int fewest = 2;
  return std::ranges::count_if(census.variables(), [&census](const auto &variable) {
           const auto &[key, uses] = variable;
           return key.size() == 1 && uses.reads > 0 && uses.sets == 0 && !census.may_be_set(key) &&
                  !contains(std::string_view("OILSB"), key);
         }) >= fewest;
}

} // namespace typein::listing::doctor
