#include "cli/table.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cli/messages.hpp"
#include "core/text.hpp"

namespace typein::cli {
namespace {

// fmt counts the columns that a terminal gives to text, but tells the count only through its padding.
std::size_t width_of(const std::string &text) {
  const std::size_t room = 2 * text.size() + 1;
  return room - (fmt::formatted_size("{:<{}}", text, room) - text.size());
}

std::string csv_field(std::string cell) {
  const std::size_t first = cell.find_first_not_of(' ');
  if (first != std::string::npos && cell.find_first_of("=+-@") == first) cell.insert(0, "'");
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  std::string field = "\"";
  for (const char character : cell) field.append(character == '"' ? 2 : 1, character);
  return field + '"';
}

} // namespace

std::string as_text(const Table &table, const std::set<std::size_t> &set_left) {
  std::vector<std::size_t> widths;
  for (const auto &row : table) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], width_of(printable(row[column])));
  }
  std::string text;
  for (const auto &row : table) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column)
      line += fmt::format(fmt::runtime(set_left.contains(column) ? "{:<{}}  " : "{:>{}}  "), printable(row[column]),
                          widths[column]);
    text.append(trimmed_right(line)) += '\n';
  }
  return text;
}

std::string as_csv(const Table &table) {
  std::string text;
  for (const auto &row : table) {
    for (std::size_t column = 0; column < row.size(); ++column)
      text += (column > 0 ? "," : "") + csv_field(printable(row[column]));
    text += '\n';
  }
  return text;
}

} // namespace typein::cli
