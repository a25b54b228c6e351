#include "listing/doctor/layout.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/unicode.hpp"
#include "listing/doctor/sketch.hpp"
#include "listing/text/matching.hpp"
#include "listing/text/prose.hpp"
#include "listing/text/scanner.hpp"
#include "listing/typing.hpp"

namespace typein::listing::doctor {
namespace {

constexpr std::size_t longest_line_number = 5;
// How far to look for the next line, past wrapped rows and garbled numbers.
constexpr std::size_t rows_ahead = 12;

std::vector<Change> entities_in(std::u32string_view text) {
  static constexpr auto entities =
      std::to_array<std::pair<std::u32string_view, std::u32string_view>>({{U"&lt;", U"<"},
                                                                          {U"&gt;", U">"},
                                                                          {U"&quot;", U"\""},
                                                                          {U"&amp;", U"&"},
                                                                          {U"&nbsp;", U" "},
                                                                          {U"&#39;", U"'"},
                                                                          {U"&#34;", U"\""},
                                                                          {U"&#60;", U"<"},
                                                                          {U"&#62;", U">"}});
  std::vector<Change> changes;
  for (auto at = text.find(U'&'); at != std::u32string_view::npos; at = text.find(U'&', at + 1))
    for (const auto &[entity, character] : entities)
      if (text.substr(at).starts_with(entity)) changes.push_back({{at, at + entity.size()}, std::u32string(character)});
  return changes;
}

// As much of the start of the text as could be a line's number, with digits for its look-alikes.
std::u32string head_of(std::u32string_view text) {
  std::u32string digits;
  for (const char32_t c : text.substr(0, longest_line_number)) {
    const auto digit = is_digit(c) ? c : digit_like(c);
    if (!digit) break;
    digits += *digit;
  }
  return digits;
}

// The index after the digits that the row starts with.
std::size_t end_of_number(const Row &row) {
  return std::min(row.text().find_first_not_of(U"0123456789"), row.text().size());
}

bool has_spaced_number(const Row &row) {
  return row.number() && row.text().substr(end_of_number(row)).starts_with(U' ');
}

class Layout {
public:
  Layout(std::vector<Row> &rows, const Editor &editor, const Language &language)
      : rows_(rows), editor_(editor), language_(language) {}

  std::vector<Observation> mend() && {
    mend_entities();
    const auto numbered = std::ranges::count_if(rows_, [](const Row &row) { return row.number().has_value(); });
    spaces_numbers_ = std::ranges::count_if(rows_, has_spaced_number) * 2 > numbered;
    std::vector<Row> mended;
    mended.reserve(rows_.size());
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      Row row = std::move(rows_[index]);
      if (!row.aside) mend_number(row, index);
      if (!row.aside && row.number() && (starts_line(row) || row.number() > previous_)) {
        if (starts_line(row)) previous_ = row.number();
        split(row, index, mended);
      }
      mended.push_back(std::move(row));
    }
    rows_ = std::move(mended);
    return std::move(found_);
  }

private:
  [[nodiscard]] bool parses(std::u32string_view text) const {
    typed_ += text.size();
    if (typed_ > max_typed_characters) return false;
    const Entry entry = Editor(editor_)(text);
    const auto *const accepted = std::get_if<Accepted>(&entry);
    return accepted != nullptr && accepted->is_sound && !accepted->line.bytes.empty();
  }

  static bool starts_line(const Row &row) {
    Scanner scanner(row.text());
    if (!scanner.take_number()) return false;
    scanner.skip_spaces();
    return is_letter(scanner.peek()) || scanner.peek() == U'?';
  }

  void record(Row &row, std::span<const Change> changes, std::string message) {
    std::vector<Edit> edits = edits_for(row.passage, changes);
    row.passage = changed(row.passage, changes);
    const Place place = edits.front().place;
    found_.push_back(
        {Severity::Error, place, std::move(message), {{std::u32string(row.text()), std::move(edits)}}, true});
  }

  // One that breaks a line shows that those in strings are entities too.
  void mend_entities() {
    const auto is_spoilt = [this](const Row &row) {
      if (!row.number() || entities_in(row.text()).empty()) return false;
      return Sketch(row.text(), language_).is_code(entities_in(row.text()).front().span.begin) && !parses(row.text());
    };
    if (std::ranges::none_of(rows_, is_spoilt)) return;
    for (Row &row : rows_)
      if (const auto changes = entities_in(row.text()); !changes.empty() && !row.aside)
        record(row, changes,
               fmt::format("{} is how a web page writes '{}'", to_utf8(changes.front().span.of(row.text())),
                           to_utf8(changes.front().text)));
  }

  [[nodiscard]] bool is_in_order(std::optional<int> number, std::size_t index) const {
    if (number <= previous_) return false;
    for (std::size_t later = index + 1; later < std::min(rows_.size(), index + rows_ahead); ++later) {
      const Row &row = rows_[later];
      const bool is_plain = !spaces_numbers_ || has_spaced_number(row);
      if (starts_line(row) && is_plain && row.number() > previous_) return number < row.number();
    }
    return true;
  }

  void mend_number(Row &row, std::size_t index) {
    const auto text = row.text();
    for (std::u32string digits = head_of(text); !digits.empty() && !text.starts_with(digits); digits.pop_back()) {
      const auto rest = text.substr(digits.size());
      if (rest.empty() || is_digit(rest.front()) || (digits.size() > 1 && digits.front() == U'0')) continue;
      if (!is_garbled(row, index, digits)) continue;
      const std::string message = fmt::format("a line number can have only digits; did you mean {}?", to_utf8(digits));
      const auto sighting = sight(text, 0, digits, WordKind::Name);
      if (sighting && sighting->change) record(row, {&*sighting->change, 1}, message);
      return;
    }
  }

  [[nodiscard]] bool has_keyword_at(std::u32string_view text, std::size_t index) const {
    return Sketch(text, language_).starts_keyword(std::min(text.find_first_not_of(U' ', index), text.size()));
  }

  // Whether the row is a line that should start with these digits.
  [[nodiscard]] bool is_garbled(const Row &row, std::size_t index, const std::u32string &digits) const {
    const auto text = row.text();
    const auto rest = text.substr(digits.size());
    const bool is_set_off = rest.front() == U' ';
    if ((spaces_numbers_ && !is_set_off) || reads_as_sentence(text)) return false;
    // As 10IFA THEN20 does, in a listing with no spaces.
    const bool may_fit = !spaces_numbers_ && row.number() && is_in_order(row.number(), index);
    if (may_fit && (parses(text) || has_keyword_at(text, end_of_number(row)))) return false;

    const std::u32string mended = digits + std::u32string(rest);
    const bool has_digit = std::ranges::any_of(text.substr(0, digits.size()), is_digit);
    const bool has_keyword = has_keyword_at(mended, digits.size());
    if (!is_in_order(Scanner(digits).take_number(), index))
      return has_digit && is_set_off && has_keyword && !parses(text) && parses(mended);
    if (parses(mended)) return true;
    // The rest of the line is damaged too, or it is prose, such as "I think".
    if (!has_digit) return is_set_off && has_keyword && std::ranges::none_of(rest, is_small);
    return has_keyword || (is_set_off && previous_ && is_alphanumeric(Sketch(mended, language_).from(digits.size())));
  }

  // Moves all but the last of the lines in a row to `before`.
  void split(Row &row, std::size_t index, std::vector<Row> &before) {
    while (const auto at = start_of_second_line(row, index)) {
      Row first = row;
      first.passage.truncate(*at);
      first.trailing_spaces = 0;
      const Place place = row.passage.place_of(*at);
      Passage rest;
      rest.append(row.passage, *at + 1);
      row.passage = std::move(rest);
      previous_ = row.number();
      found_.push_back({Severity::Error,
                        place + 1,
                        fmt::format("line {} is run together with the one before it", previous_.value_or(0)),
                        {{std::u32string(first.text()), {{place, 1, U"\n"}}}},
                        true});
      before.push_back(std::move(first));
    }
  }

  // The space before its number.
  [[nodiscard]] std::optional<std::size_t> start_of_second_line(const Row &row, std::size_t index) const {
    constexpr std::size_t longest_line = 512;
    const auto text = row.text().substr(0, longest_line);
    for (auto at = text.find(U' ', 1); at != std::u32string_view::npos; at = text.find(U' ', at + 1)) {
      Scanner scanner(text.substr(at + 1));
      const auto number = scanner.take_number();
      if (number <= row.number() || !scanner.take(U" ") || !is_letter(scanner.peek()) || !is_in_order(number, index))
        continue;
      if (starts_with_infix(scanner.rest())) continue;
      const bool is_code = Sketch(text.substr(0, at), language_).is_code(at);
      if (is_code && parses(text.substr(0, at)) && !parses(row.text()) && !could_take_number(text.substr(0, at)))
        return at;
    }
    return std::nullopt;
  }

  // PRINT 20 GOTO 10 has more likely lost a colon than the end of a line.
  static bool could_take_number(std::u32string_view text) {
    return ends_with_any(text, {U"PRINT", U"THEN", U"GOTO", U"GO TO", U"GOSUB", U"GO SUB", U"RESTORE", U"RUN", U"CLEAR",
                                U"RANDOMIZE", U"DATA", U";", U",", U"?", U":"});
  }

  std::vector<Row> &rows_;
  const Editor &editor_;
  const Language &language_;
  mutable std::size_t typed_ = 0;
  bool spaces_numbers_ = false;
  std::optional<int> previous_;
  std::vector<Observation> found_;
};

} // namespace

std::vector<Observation> mend_layout(std::vector<Row> &rows, const Editor &editor, const Language &language) {
  return Layout(rows, editor, language).mend();
}

} // namespace typein::listing::doctor
