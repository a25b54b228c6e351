#include "listing/typing.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "listing/text/prose.hpp"

namespace typein::listing {
namespace {

class Typist {
public:
  Typist(const Reader &reader, std::span<const Row> rows, bool is_dissecting)
      : reader_(reader), rows_(rows), finder_(reader, rows), is_dissecting_(is_dissecting) {}

  Transcript type_all(std::optional<int> misfit_limit) && {
    while (at_ < rows_.size() && (is_dissecting_ || (!result_.too_big && result_.lines_refused < max_refused_lines))) {
      if (misfit_limit && result_.misfits() >= *misfit_limit) break;
      if (rows_[at_].number() && !rows_[at_].aside)
        type_numbered_line();
      else
        type_unnumbered_row();
    }
    report_skipped();
    if (!is_dissecting_) report_totals();
    for (auto &[number, line] : program_) result_.lines.push_back(std::move(line));
    std::ranges::move(commands_, std::back_inserter(result_.lines));
    return std::move(result_);
  }

private:
  // Whether the numbered row is a title, or part of the text after the listing, rather than a damaged line.
  [[nodiscard]] bool is_heading(const Row &row) const {
    return reads_as_heading(row.text()) &&
           (!last_number_ || row.number() < last_number_ || (at_ >= finder_.end_of_program() && row.after_gap));
  }

  void type_numbered_line() {
    const Row &row = rows_[at_];
    Attempt line = finder_.line_from(at_);
    if (!is_valid(line.entry) && is_heading(row)) {
      note(Severity::Warning, row, "skipped: this starts with a number, but reads as text and is not BASIC");
      ++at_;
      return;
    }
    if (std::holds_alternative<Accepted>(line.entry))
      accept(line);
    else if (is_dissecting_)
      ++result_.lines_refused;
    else
      refuse(line.place, describe_fault(reader_, row.number().value_or(0), std::get<Fault>(line.entry), false));
    if (is_dissecting_) result_.typed.push_back({at_, std::move(line.gaps), std::move(line.entry)});
    at_ += line.rows;
  }

  void accept(Attempt &attempt) {
    const Row &row = rows_[at_];
    auto &[line, is_sound, caveat, mistake, symbols] = std::get<Accepted>(attempt.entry);
    if (attempt.rows > 1 && ++lines_joined_ == 1) first_joined_ = rows_[at_ + 1].passage.place_of(0);
    if (caveat && !std::exchange(result_.has_caveats, true))
      result_.findings.push_back({Severity::Note, attempt.place, std::move(caveat->message)});
    if (is_sound) {
      result_.rows_taken += static_cast<int>(attempt.rows);
    } else {
      ++result_.lines_unsound;
      if (!is_dissecting_)
        note(Severity::Warning, attempt.mistake_place,
             describe_fault(reader_, line.number.value_or(0), mistake.value_or(Fault{}), true));
    }
    last_number_ = row.number();
    store(line, row);
  }

  void refuse(Place place, std::string message) {
    ++result_.lines_refused;
    result_.findings.push_back({Severity::Error, place, std::move(message)});
  }

  void store(StoredLine line, const Row &row) {
    const int number = line.number.value_or(0);
    if (const auto earlier = program_.extract(number)) {
      size_ -= reader_.size_of(earlier.mapped());
      if (!is_dissecting_)
        note(Severity::Note, row,
             fmt::format("this {} the earlier line {}", line.bytes.empty() ? "deletes" : "replaces", number));
    }
    if (line.bytes.empty()) return;
    size_ += reader_.size_of(line);
    program_.emplace(number, std::move(line));
    if (size_ <= reader_.capacity() || std::exchange(result_.too_big, true)) return;
    result_.findings.push_back(
        {Severity::Error, row.passage.place_of(0),
         fmt::format("the program is too big for the {}: line {} brings it to {} bytes, and there is room for {}",
                     reader_.title(), number, size_, reader_.capacity())});
  }

  void type_unnumbered_row() {
    const std::size_t index = at_++;
    const Row &row = rows_[index];
    const bool begun = last_number_ || result_.lines_refused > 0;
    if (reader_.is_comment(row.text()) || (!begun && reader_.is_preamble(row.text()))) return;
    if (row.aside || reads_as_sentence(row.text())) return skip(index);
    if (finder_.has_garbled_number(row)) return refuse(row.passage.place_of(0), "a line number can have only digits");
    Entry entry = finder_.enter(row.text());
    if (!is_valid(entry)) return skip(index);
    if (index < finder_.end_of_program())
      return note(Severity::Warning, row,
                  "skipped: this has no line number, and direct commands run only after the program");
    commands_.push_back(std::get<Accepted>(entry).line);
    if (is_dissecting_) result_.typed.push_back({index, {}, std::move(entry)});
    ++result_.rows_taken;
  }

  // Neighbouring rows of prose share one note.
  void skip(std::size_t index) {
    if (index != first_skipped_ + skipped_ || (is_dissecting_ && index < finder_.end_of_program() && last_number_))
      report_skipped();
    if (skipped_++ == 0) first_skipped_ = index;
  }

  void report_skipped() {
    if (skipped_ == 0) return;
    note(Severity::Note, rows_[first_skipped_],
         skipped_ == 1 ? "skipped as text: this line is not BASIC"
                       : fmt::format("skipped as text: the {} lines that start here are not BASIC", skipped_));
    skipped_ = 0;
  }

  void note(Severity severity, const Row &row, std::string message) {
    note(severity, row.passage.place_of(0), std::move(message));
  }

  void note(Severity severity, Place place, std::string message) {
    if (++notes_ <= max_notes || is_dissecting_) result_.findings.push_back({severity, place, std::move(message)});
  }

  void report_totals() {
    const auto add = [this](std::optional<Place> place, std::string message) {
      result_.findings.push_back({Severity::Note, place, std::move(message)});
    };
    if (lines_joined_ == 1) add(first_joined_, "read as the rest of the line above");
    if (lines_joined_ > 1)
      add(first_joined_,
          fmt::format("read as the rest of the line above; {} wrapped lines were joined in all", lines_joined_));
    if (notes_ > max_notes)
      add(std::nullopt, fmt::format("text was skipped, or a line replaced or faulty, in {} more places than are listed",
                                    notes_ - max_notes));
    if (result_.lines_refused == max_refused_lines && at_ < rows_.size())
      add(rows_[at_].passage.place_of(0),
          fmt::format("stopped reading here, after {} refused lines", max_refused_lines));
  }

  const Reader &reader_;
  std::span<const Row> rows_;
  LineFinder finder_;
  bool is_dissecting_;
  std::size_t at_ = 0;

  std::map<int, StoredLine> program_;
  std::vector<StoredLine> commands_;
  std::size_t size_ = 0;
  std::optional<int> last_number_;

  Transcript result_;
  int notes_ = 0;
  int lines_joined_ = 0;
  Place first_joined_ = 0;
  std::size_t first_skipped_ = 0;
  std::size_t skipped_ = 0;
};

} // namespace

Transcript type_in(const Reader &reader, std::span<const Row> rows, std::optional<int> misfit_limit) {
  return Typist(reader, rows, false).type_all(misfit_limit);
}

Transcript dissect(const Reader &reader, std::span<const Row> rows) { return Typist(reader, rows, true).type_all({}); }

std::string describe_fault(const Reader &reader, int number, const Fault &fault, bool is_stored) {
  if (!is_stored) return fmt::format("the {} refuses line {}: {}", reader.title(), number, fault.message);
  return fmt::format("line {} has a mistake, which stops the {} if it is reached: {}", number, reader.title(),
                     fault.message);
}

} // namespace typein::listing
