#include "listing/text/labels.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "core/diagnostic.hpp"
#include "core/numerals.hpp"
#include "core/unicode.hpp"
#include "listing/text/matching.hpp"
#include "listing/text/scanner.hpp"

namespace typein::listing {
namespace {

using Labels = std::map<std::u32string_view, int>;

// The @ that the text starts with and all after it that could be its name, or nothing.
std::u32string_view longest_label_at(std::u32string_view text) {
  constexpr std::size_t longest = 64; // zmakebas allows 16.
  return text.starts_with(U'@') ? text.substr(0, text.substr(0, longest).find_first_of(U" :")).substr(0, longest)
                                : std::u32string_view();
}

// A name may hold punctuation, so only the labels that there are can tell where one ends.
const Labels::value_type *label_at(std::u32string_view text, const Labels &labels) {
  for (auto name = longest_label_at(text); name.size() > 1; name.remove_suffix(1)) {
    const bool ends_word = name.size() == text.size() || !is_in_name(text[name.size()]);
    if (const auto found = ends_word ? labels.find(name) : labels.end(); found != labels.end()) return &*found;
  }
  return nullptr;
}

// What comes before a row's statements.
struct Head {
  std::optional<int> number{};
  std::optional<int> step{};
  std::u32string_view label{};
  std::size_t size = 0; // All of the row, if it belongs to the next one.
};

Head head_of(const Row &row) {
  Scanner scanner(row.text());
  Head head{scanner.take_number()};
  if (head.number && scanner.take(U"+")) head.step = scanner.take_number();
  scanner.skip_spaces();
  if (const auto label = longest_label_at(scanner.rest());
      label.size() > 1 && scanner.rest().substr(label.size()).starts_with(U':')) {
    head.label = label;
    scanner.take(label);
    scanner.take(U":");
  }
  head.size = scanner.position();
  return head;
}

// Calls `visit` with the index of each @ that could start a label, and whether it is in a string.
void for_each_mention(std::u32string_view text, std::size_t from, const auto &visit) {
  bool in_string = false;
  for (std::size_t at = from; at < text.size(); ++at) {
    const bool starts_word = at == from || !is_in_name(text[at - 1]);
    const auto rest = text.substr(at);
    if (!in_string && starts_word && starts_with_word(rest, U"REM") && (rest.size() == 3 || !is_in_name(rest[3])))
      return;
    in_string = in_string != (text[at] == U'"');
    if (text[at] == U'@') visit(at, in_string);
    if (rest.starts_with(U"\\@") || rest.starts_with(U"\\\\")) at += rest.starts_with(U"\\@@") ? 2 : 1;
  }
}

std::u32string digits_of(int number) { return from_utf8(std::to_string(number)); }

Row numbered(const Row &row, std::size_t from, int number, const Labels &labels) {
  Row result;
  result.after_gap = true;
  result.passage.append(digits_of(number) + U' ', row.passage.place_of(from));
  const auto text = row.text();
  std::size_t copied = from;
  const auto copy_until = [&](std::size_t end) {
    for (; copied < end; ++copied) result.passage.append(text.substr(copied, 1), row.passage.place_of(copied));
  };
  for_each_mention(text, from, [&](std::size_t at, bool in_string) {
    if (at < copied || labels.empty()) return;
    const auto *const label = label_at(text.substr(at), labels);
    if (!label && in_string) return;
    if (!label) throw BadFile("the label " + to_utf8(longest_label_at(text.substr(at))) + " is not defined");
    copy_until(at);
    result.passage.append(digits_of(label->second), row.passage.place_of(at));
    copied += label->first.size();
  });
  copy_until(text.size());
  return result;
}

// Counts lines, from any number that a row gives itself.
class Counter {
public:
  Counter(int first, int step) : next_(first), step_(step) {}

  // The number of the row or, if it has no statements, of the next that has.
  int number_of(const Head &head, bool has_statements) {
    if (head.number && *head.number <= last_)
      throw BadFile(fmt::format("line {} needs a number of {} or more, to leave one for each line above it",
                                *head.number, last_ + 1));
    constexpr int too_high = 1'000'000; // For any machine, and so that counting on cannot overflow.
    const int number = head.number.value_or(next_);
    step_ = std::max(head.step.value_or(step_), 1);
    next_ = has_statements ? std::min(number + step_, too_high) : number;
    if (has_statements) last_ = number;
    return number;
  }

private:
  int next_;
  int step_;
  int last_ = -1;
};

} // namespace

bool uses_labels(const std::vector<Row> &rows) {
  Labels labels;
  for (const Row &row : rows)
    if (const Head head = head_of(row); !head.label.empty() && !row.aside) labels.emplace(head.label, 0);
  bool is_used = false;
  for (auto row = rows.begin(); !labels.empty() && row != rows.end(); ++row)
    for_each_mention(row->text(), head_of(*row).size, [&](std::size_t at, bool /*in_string*/) {
      is_used |= label_at(row->text().substr(at), labels) != nullptr;
    });
  return is_used;
}

std::vector<Row> number_rows(const std::vector<Row> &rows) {
  Labels labels;
  Counter counter(first_line_number, line_number_step);
  std::vector<std::pair<const Row *, int>> lines;
  for (const Row &row : rows) {
    const Head head = head_of(row);
    const bool has_statements = head.size < row.text().size();
    const int number = counter.number_of(head, has_statements);
    if (!head.label.empty() && !labels.emplace(head.label, number).second)
      throw BadFile("the label " + to_utf8(head.label) + " is defined twice");
    if (has_statements) lines.emplace_back(&row, number);
  }
  std::vector<Row> result;
  result.reserve(lines.size());
  for (const auto &[row, number] : lines) result.push_back(numbered(*row, head_of(*row).size, number, labels));
  return result;
}

std::vector<Row> fill_in_numbers(const std::vector<Row> &rows) {
  std::vector<Row> result;
  Counter counter(0, 1);
  for (const Row &row : rows) {
    const bool has_statements = !std::ranges::all_of(row.text(), is_digit);
    const int number = counter.number_of({row.number()}, has_statements);
    if (has_statements) result.push_back(row.number() ? row : numbered(row, 0, number, {}));
  }
  return result;
}

} // namespace typein::listing
