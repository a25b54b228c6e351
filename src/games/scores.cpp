#include "games/scores.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/numerals.hpp"

namespace typein::games {
namespace {

constexpr const char *file_name = "scores.txt";
constexpr std::string_view version = "1";
constexpr std::string_view end_mark = "."; // A record that was cut short has none.

std::vector<std::string_view> fields_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; (start = text.find_first_not_of(separators, start)) != std::string_view::npos;) {
    parts.push_back(text.substr(start, text.find_first_of(separators, start) - start));
    start += parts.back().size();
  }
  return parts;
}

} // namespace

Scores::Scores(Disk &disk, Complain complain) : disk_(disk), complain_(std::move(complain)) { refresh(); }

void Scores::refresh() {
  try {
    const Bytes content = disk_.read(file_name).value_or(Bytes{});
    const std::string text = std::string(content.begin(), content.end()) + unsaved_;
    tables_.clear();
    for (const std::string_view line : fields_of(text, "\r\n")) take_line(line);
  } catch (const DiskError &error) {
    complain_(fmt::format("the high scores cannot be read: {}", error.what()));
  }
}

void Scores::submit(const std::string &table, std::uint32_t game, int score) {
  refresh();
  const std::vector<int> best = highest(table);
  const auto is_as_good = [&](const Record &old) { return old.game == game && old.values.front() >= score; };
  if (score <= (best.size() < table_length ? 0 : best.back()) || std::ranges::any_of(records_of(table), is_as_good))
    return;
  add(table, {game, {score}});
}

std::vector<int> Scores::highest(const std::string &table) const {
  std::map<std::uint32_t, int> by_game;
  for (const Record &record : records_of(table))
    by_game[record.game] = std::max(by_game[record.game], record.values.front());
  std::vector<int> scores;
  scores.reserve(by_game.size());
  for (const auto &[game, score] : by_game) scores.push_back(score);
  std::ranges::sort(scores, std::greater{});
  scores.resize(std::min(scores.size(), table_length));
  return scores;
}

void Scores::submit_lowest(const std::string &table, int score) {
  refresh();
  if (const auto best = lowest(table); !best || score < *best) add(table, {.values = {score}});
}

std::optional<int> Scores::lowest(const std::string &table) const {
  std::optional<int> best;
  for (const Record &record : records_of(table))
    if (!best || record.values.front() < *best) best = record.values.front();
  return best;
}

void Scores::remember(const std::string &table, const std::vector<int> &values) {
  if (!values.empty() && values != recall(table)) add(table, {.values = values});
}

std::vector<int> Scores::recall(const std::string &table) const {
  const auto records = records_of(table);
  return records.empty() ? std::vector<int>{} : records.back().values;
}

// What is not a whole record of this version is passed over, and stays in the file.
void Scores::take_line(std::string_view line) {
  const auto words = fields_of(line, " \t");
  if (words.size() < 5 || words.front() != version || words.back() != end_mark) return;
  const auto game = number_in<std::uint32_t>(words[2]);
  if (!game) return;
  Record record{*game};
  for (const std::string_view word : std::span(words).subspan(3, words.size() - 4)) {
    const auto value = number_in<int>(word);
    if (!value) return;
    record.values.push_back(*value);
  }
  tables_[std::string(words[1])].push_back(std::move(record));
}

void Scores::add(const std::string &table, const Record &record) {
  // The line break comes first, so that it parts this record from one that was cut short.
  const std::string line =
      fmt::format("\n{} {} {} {} {}", version, table, record.game, fmt::join(record.values, " "), end_mark);
  tables_[table].push_back(record);
  try {
    disk_.append(file_name, Bytes(line.begin(), line.end()));
  } catch (const DiskError &error) {
    unsaved_ += line;
    complain_(fmt::format("the high scores cannot be saved: {}", error.what()));
  }
}

std::span<const Scores::Record> Scores::records_of(const std::string &table) const {
  const auto found = tables_.find(table);
  return found == tables_.end() ? std::span<const Record>{} : found->second;
}

} // namespace typein::games
