#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "core/characters.hpp"
#include "core/contains.hpp"
#include "listing/doctor/warnings.hpp"

namespace typein::listing::doctor {
namespace {

using Kind = Word::Kind;

// Counts the items that a program is sure to READ, as far as loops with constant limits and no way out show it.
class Appetite {
public:
  explicit Appetite(const Census &census) : census_(census) {}

  std::optional<Observation> weigh(std::span<const Line> lines) && {
    for (const Line &line : lines) {
      if (line.parse.fault) return std::nullopt;
      for (const Statement &statement : statements_of(line.parse.words)) follow(line, statement);
    }
    while (!loops_.empty()) leave_loop(1);
    // After RESTORE the same items serve again.
    const auto wanted = restores_ ? greatest_ : total_;
    if (is_trapped_ || !last_read_ || std::max<std::int64_t>(wanted, 1) <= items_) return std::nullopt;
    return Observation{
        Severity::Warning, place_of_shortage(),
        items_ == 0 ? "too little DATA: the program has READ, but no DATA at all"
                    : fmt::format("too little DATA: the program reads at least {} items, and has {}", wanted, items_)};
  }

private:
  // More than any machine could hold, and far from overflow.
  static constexpr std::int64_t most = 1'000'000;

  struct Loop {
    std::string name;
    std::int64_t turns = 1;
    std::int64_t reads = 0; // In each turn.
    std::optional<Place> first_read = {};
  };

  void follow(const Line &line, const Statement &statement) {
    const auto &[verb, operands, is_conditional] = statement;
    if (verb == "DATA") items_ += std::ssize(items_of(operands));
    if (verb == "TRAP") is_trapped_ = true;
    if (verb == "LET" && operands.size() == 3 && census_.uses_of(key(operands[0])).sets == 1)
      if (const auto value = operands[2].whole_number()) constants_[key(operands[0])] = *value;
    if (verb == "FOR" && !operands.empty())
      loops_.push_back({key(operands.front()), is_conditional ? 0 : turns_of(operands)});
    if (verb == "NEXT" && !is_conditional) end_loops(operands);
    if (verb == "READ" && !operands.empty())
      read(is_conditional ? 0 : std::ssize(items_of(operands)), line.passage.place_of(operands.front().span.begin));
    if (statement.is_any({"RESTORE", "RUN", "CLR"})) restores_ = true;
    const bool sets_counter =
        verb == "LET" && !operands.empty() && contains(loops_, key(operands.front()), &Loop::name);
    if (sets_counter || (verb == "NEXT" && is_conditional) ||
        statement.is_any({"RESTORE", "GOTO", "ON", "RETURN", "EXIT", "END", "STOP"}))
      for (Loop &loop : loops_) loop.turns = std::min<std::int64_t>(loop.turns, 1);
  }

  [[nodiscard]] std::string key(const Word &name) const { return key_of(name.text, census_.language()); }

  // A number or a constant, or the sum or difference of two.
  [[nodiscard]] std::optional<int> value_of(Words words) const {
    if (words.size() == 1) {
      const auto constant = words[0].kind == Kind::Name ? constants_.find(key(words[0])) : constants_.end();
      return constant == constants_.end() ? words[0].whole_number() : constant->second;
    }
    if (words.size() < 2 || words.size() > 3 || !words[words.size() - 2].is_any({"+", "-"})) return std::nullopt;
    const auto left = words.size() == 2 ? 0 : value_of(words.first(1));
    const auto right = value_of(words.last(1));
    if (!left || !right) return std::nullopt;
    return words[words.size() - 2].is("+") ? *left + *right : *left - *right;
  }

  // 0 if it is not known.
  [[nodiscard]] std::int64_t turns_of(Words loop) const {
    const auto to = std::ranges::find_if(loop, [](const Word &word) { return word.is("TO") && word.depth == 0; });
    const auto step = std::ranges::find_if(loop, [](const Word &word) { return word.is("STEP"); });
    if (to - loop.begin() < 2 || step <= to) return 0;
    const auto first = value_of({loop.begin() + 2, to});
    const auto last = value_of({to + 1, step});
    const auto stride = step == loop.end() ? 1 : value_of({step + 1, loop.end()});
    return first && last && stride && *stride != 0 ? std::clamp<std::int64_t>((*last - *first) / *stride + 1, 0, most)
                                                   : 0;
  }

  void end_loops(Words names) {
    for (const Words name : items_of(names)) {
      if (!name.empty() && !contains(loops_, key(name.front()), &Loop::name)) continue;
      while (!name.empty() && loops_.back().name != key(name.front())) leave_loop(1);
      if (!loops_.empty()) leave_loop(most);
    }
  }

  void leave_loop(std::int64_t most_turns) {
    const Loop loop = std::move(loops_.back());
    loops_.pop_back();
    if (loop.first_read) read(std::min(loop.reads * std::min(loop.turns, most_turns), most), *loop.first_read);
  }

  void read(std::int64_t count, Place place) {
    last_read_ = place;
    if (loops_.empty()) {
      total_ += count;
      greatest_ = std::max(greatest_, count);
      meals_.emplace_back(place, count);
      return;
    }
    loops_.back().reads += count;
    loops_.back().first_read = loops_.back().first_read.value_or(place);
  }

  [[nodiscard]] std::optional<Place> place_of_shortage() const {
    std::int64_t eaten = 0;
    for (const auto &[place, count] : meals_) {
      eaten = restores_ ? count : eaten + count;
      if (eaten > items_) return place;
    }
    return last_read_;
  }

  const Census &census_;
  std::map<std::string, int> constants_;
  std::vector<Loop> loops_;
  std::vector<std::pair<Place, std::int64_t>> meals_; // Each READ outside a loop, and each outermost loop.
  std::optional<Place> last_read_;
  std::int64_t items_ = 0;
  std::int64_t total_ = 0;
  std::int64_t greatest_ = 0;
  bool restores_ = false;
  bool is_trapped_ = false;
};

// A line that is one item of DATA.
struct PictureRow {
  const Line *line;
  Span span; // Without any quotes.

  [[nodiscard]] std::u32string_view text() const { return span.of(line->parse.text); }
};

std::optional<PictureRow> picture_row(const Line &line) {
  const Words words = line.parse.words;
  if (words.size() != 2 || !words[0].is("DATA") || words[1].is_open_string()) return std::nullopt;
  const Span span = words[1].span;
  if (words[1].kind == Kind::String) return PictureRow{&line, {span.begin + 1, span.end - 1}};
  return words[1].kind == Kind::Datum ? std::optional(PictureRow{&line, span}) : std::nullopt;
}

// A web page shows any run of spaces as one. The rows of a picture, unlike words, use few characters many times.
std::optional<Observation> warn_of_collapse(std::span<const PictureRow> rows) {
  constexpr std::size_t fewest_rows = 3;
  constexpr std::size_t uses_of_each = 5;
  if (rows.size() < fewest_rows) return std::nullopt;
  std::u32string all;
  for (const PictureRow &row : rows) all += row.text();
  if (std::ranges::any_of(rows, [](const PictureRow &row) { return contains(row.text(), U"  "); }) ||
      contains(all, U"\\") || contains(all, U"{"))
    return std::nullopt;
  const auto letters = static_cast<std::size_t>(std::ranges::count_if(all, is_letter));
  const std::size_t length = all.size();
  std::ranges::sort(all);
  const auto kinds = static_cast<std::size_t>(std::unique(all.begin(), all.end()) - all.begin());
  if (kinds * uses_of_each > length || (letters * 2 > length && kinds > uses_of_each)) return std::nullopt;

  const std::size_t width =
      std::ranges::max(rows, {}, [](const PictureRow &row) { return row.span.size(); }).span.size();
  std::vector<PictureRow> narrow;
  std::ranges::copy_if(rows, std::back_inserter(narrow),
                       [width](const PictureRow &row) { return row.span.size() < width; });
  if (narrow.empty() || !std::ranges::all_of(narrow, [](const PictureRow &row) { return contains(row.text(), U" "); }))
    return std::nullopt;
  const PictureRow &first = narrow.front();
  return Observation{
      Severity::Warning, first.line->passage.place_of(first.span.begin),
      fmt::format("the DATA rows from line {} to line {} look collapsed: {} short of the full {} characters, and no "
                  "row has two spaces together; a web page may have lost them, so count them in the original",
                  first.line->parse.number.value_or(0), narrow.back().line->parse.number.value_or(0),
                  narrow.size() == 1 ? "one is" : fmt::format("{} are", narrow.size()), width)};
}

} // namespace

std::vector<Observation> warn_of_data(std::span<const Line> lines, const Census &census) {
  std::vector<Observation> found;
  if (auto shortage = Appetite(census).weigh(lines)) found.push_back(std::move(*shortage));
  std::vector<PictureRow> rows;
  const auto end_picture = [&] {
    if (auto collapse = warn_of_collapse(rows)) found.push_back(std::move(*collapse));
    rows.clear();
  };
  for (const Line &line : lines) {
    if (const auto row = picture_row(line))
      rows.push_back(*row);
    else
      end_picture();
  }
  end_picture();
  return found;
}

} // namespace typein::listing::doctor
