#include "listing/line_finder.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.hpp"
#include "listing/text/matching.hpp"
#include "listing/text/prose.hpp"
#include "listing/text/scanner.hpp"

namespace typein::listing {
namespace {

// The editor takes such a line, but nobody means to stop there.
bool ends_open(const Row &row) {
  if (row.text().ends_with(U',')) return starts_with_word(trimmed_left(row.text(), U"0123456789 "), U"DATA");
  return !has_odd_quotes(row.text()) && ends_with_any(row.text(), {U":", U"THEN", U"GOTO", U"GOSUB"});
}

// Whether the words after a number could be the middle of a statement or a string, and so not a damaged line.
bool could_be_midway(std::u32string_view words, const Row &above, const Row &row) {
  if (starts_with_infix(words)) return true;
  return has_odd_quotes(above.text()) && has_odd_quotes(row.text()) &&
         !starts_with_any(words, {U"PRINT", U"LET", U"IF", U"INPUT"});
}

std::size_t row_after_last_numbered(std::span<const Row> rows) {
  const auto last = std::find_if(rows.rbegin(), rows.rend(), [](const Row &row) {
    return row.number() && !row.aside && !reads_as_heading(row.text());
  });
  return static_cast<std::size_t>(rows.rend() - last);
}

} // namespace

LineFinder::LineFinder(const Reader &reader, std::span<const Row> rows)
    : reader_(reader), editor_(reader.editor_for(rows)), rows_(rows), unwrapper_(rows),
      end_of_program_(row_after_last_numbered(rows)) {}

Entry LineFinder::enter(std::u32string_view text) {
  typed_ += text.size();
  if (typed_ > max_typed_characters)
    throw BadFile(fmt::format("the listing is far too big for any machine: the limit is {} characters of BASIC",
                              max_typed_characters));
  return editor_(text);
}

Attempt LineFinder::attempt(Passage passage, std::size_t rows) {
  if (reader_.keeps_trailing_spaces()) passage.append_spaces(rows_[at_ + rows - 1].trailing_spaces);
  Entry entry = enter(passage.text());
  const auto *const accepted = std::get_if<Accepted>(&entry);
  const std::optional<Fault> fault = accepted ? accepted->caveat : std::get<Fault>(entry);
  const Place place = fault ? passage.place_of(fault->position) : 0;
  const Place mistake_place = passage.place_of(accepted && accepted->mistake ? accepted->mistake->position : 0);
  return {std::move(entry), rows, place, mistake_place};
}

Attempt LineFinder::line_from(std::size_t first_row) {
  at_ = first_row;
  Attempt best = attempt(rows_[at_].passage, 1);
  const bool complete = is_valid(best.entry) && !ends_open(rows_[at_]);
  for (std::size_t count = count_possible_rows(complete); count > 1; --count) {
    for (const bool is_tight : {false, true}) {
      auto gaps = unwrapper_.gaps(rows_.subspan(at_, count), is_tight);
      const Passage passage = listing::joined(rows_.subspan(at_, count), gaps);
      Attempt joined = attempt(passage, count);
      joined.gaps = std::move(gaps);
      if (is_valid(joined.entry)) return joined;
      const bool further = joined.place > best.place && joined.place < passage.place_of(passage.size());
      if (further && std::holds_alternative<Fault>(best.entry)) best = std::move(joined);
    }
  }
  return best;
}

std::size_t LineFinder::count_possible_rows(bool complete) {
  std::size_t count = 1;
  while (count < max_wrapped_rows && at_ + count < rows_.size() && could_continue(at_ + count, complete)) ++count;
  return count;
}

// Whether a row could be more of the current line, which may be complete without it.
bool LineFinder::could_continue(std::size_t index, bool complete) {
  const Row &row = rows_[index];
  if (row.after_gap) return false;
  const bool after_full_row = unwrapper_.is_full(rows_[index - 1]);
  if (reader_.is_comment(row.text()) && complete && !after_full_row) return false;
  if (row.number()) return could_digits_continue(index, complete, after_full_row);
  if (!complete) return true;
  if (has_garbled_number(row)) return false;
  if (reads_as_sentence(row.text()) && !after_full_row) return false;
  return index < end_of_program_ || row.text().starts_with(U':') || !is_valid(enter(row.text()));
}

// A line must not vanish into the one above, valid or damaged, so digits that could be its number need a reason.
bool LineFinder::could_digits_continue(std::size_t index, bool complete, bool after_full_row) {
  const bool in_sequence = is_in_sequence(index);
  const bool wanted = in_sequence ? !complete && index == at_ + 1 : !complete || after_full_row;
  Scanner scanner(rows_[index].text());
  scanner.take_number();
  if (scanner.at_end() || scanner.peek() == U':') return wanted; // These would pass as lines of their own.
  const bool punctuated = scanner.peek() != U' ' && !is_letter(scanner.peek());
  scanner.skip_spaces();
  const bool could_be_keyword = is_alphanumeric(scanner.peek()); // A scan has 5TOP for STOP.
  if (in_sequence && could_be_keyword && !could_be_midway(scanner.rest(), rows_[index - 1], rows_[index])) return false;
  return (wanted || punctuated) && !is_valid(enter(rows_[index].text()));
}

// Whether the row's number lies between those of the current line and the next.
bool LineFinder::is_in_sequence(std::size_t index) const {
  const auto later = rows_.subspan(index + 1, std::min(rows_.size() - index - 1, max_wrapped_rows));
  const auto next = std::ranges::find_if(later, [this](const Row &row) { return row.could_follow(rows_[at_]); });
  const auto number = rows_[index].number();
  return number > rows_[at_].number() && (next == later.end() || number < next->number());
}

bool LineFinder::has_garbled_number(const Row &row) {
  const auto rest = after_garbled_number(row.text());
  return !rest.empty() && is_valid(enter(rest));
}

} // namespace typein::listing
