#include "listing/text/labels.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "core/diagnostic.hpp"
#include "core/unicode.hpp"
#include "listing/text/characters.hpp"

namespace typein::listing {
namespace {

using Labels = std::map<std::u32string_view, int>;

// The @ and the name that the text starts with, or nothing.
std::u32string_view label_at(std::u32string_view text) {
  if (!text.starts_with(U'@')) return {};
  const auto in_name = [](char32_t c) { return is_letter(c) || is_digit(c) || c == U'_' || c == U'.'; };
  return {text.begin(), std::find_if_not(text.begin() + 1, text.end(), in_name)};
}

std::u32string_view label_defined_by(const Row &row) {
  const auto label = label_at(row.text());
  return row.text().substr(label.size()).starts_with(U':') ? label : std::u32string_view();
}

// The row's size if it is only a label, which then belongs to the next line.
std::size_t start_of_statements(const Row &row) {
  const auto label = label_defined_by(row);
  return label.empty() ? 0 : label.size() + 1;
}

std::u32string digits_of(int number) { return from_utf8(std::to_string(number)); }

Row numbered(const Row &row, int number, const Labels &labels) {
  Row result;
  result.after_gap = true;
  std::size_t at = start_of_statements(row);
  result.passage.append(digits_of(number) + U' ', row.passage.place_of(at));
  for (bool in_string = false; at < row.text().size();) {
    const auto rest = row.text().substr(at);
    in_string = in_string != (rest.front() == U'"');
    const auto label = in_string ? labels.end() : labels.find(label_at(rest));
    const bool known = label != labels.end();
    result.passage.append(known ? digits_of(label->second) : rest.substr(0, 1), row.passage.place_of(at));
    at += known ? label->first.size() : 1;
  }
  return result;
}

} // namespace

std::vector<Row> number_rows(const std::vector<Row> &rows) {
  Labels labels;
  std::vector<std::pair<const Row *, int>> lines;
  for (const Row &row : rows) {
    const int number = first_line_number + static_cast<int>(lines.size()) * line_number_step;
    if (const auto label = label_defined_by(row); !label.empty() && !labels.emplace(label, number).second)
      throw BadFile("the label " + to_utf8(label) + " is defined twice");
    if (start_of_statements(row) < row.text().size()) lines.emplace_back(&row, number);
  }
  std::vector<Row> result;
  result.reserve(lines.size());
  for (const auto &[row, number] : lines) result.push_back(numbered(*row, number, labels));
  return result;
}

std::vector<Row> fill_in_numbers(const std::vector<Row> &rows) {
  std::vector<Row> result;
  int next = 0;
  for (const Row &row : rows) {
    const auto own = row.number();
    if (own && *own < next)
      throw BadFile(
          fmt::format("line {} needs a number of {} or more, to leave one for each line above it", *own, next));
    next = own.value_or(next);
    if (std::ranges::all_of(row.text(), is_digit)) continue; // It belongs to the line below.
    result.push_back(own ? row : numbered(row, next, {}));
    ++next;
  }
  return result;
}

} // namespace typein::listing
