#include "games/sightlines/level_file.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "core/contains.hpp"
#include "core/file_lines.hpp"
#include "core/numerals.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "games/sightlines/solver.hpp"
#include "hardware/spectrum/charset.hpp"
#include "hardware/text_screen.hpp"

namespace typein::games::sightlines {
namespace {

constexpr std::u32string_view blanks = U" \t\u00A0";
constexpr std::string_view heading = "sightlines";
constexpr auto npos = std::u32string_view::npos;

// A part of a line, without the blanks round it, that knows where it is.
struct Text {
  std::u32string_view line;
  int number = 0;
  std::u32string_view part = line;

  [[nodiscard]] Text slice(std::size_t from, std::size_t length = npos) const {
    return {line, number, trimmed(part.substr(from, length), blanks)};
  }
  [[nodiscard]] Text character(std::size_t index) const { return {line, number, part.substr(index, 1)}; }
  [[nodiscard]] int column() const { return static_cast<int>(part.data() - line.data()) + 1; }
  [[nodiscard]] std::string lowered() const { return lower_case(to_utf8(part)); }
};

// Gives the lines that are neither empty nor comments.
class Lines {
public:
  explicit Lines(std::u32string_view text) : line_(text) {}

  std::optional<Text> next() {
    while (has_more_) {
      const Text text = Text{line_.text(), line_.number()}.slice(0);
      has_more_ = line_.advance();
      if (!text.part.empty() && !text.part.starts_with(U';')) return text;
    }
    return std::nullopt;
  }

private:
  FileLines line_;
  bool has_more_ = true;
};

bool is_heading(const std::optional<Text> &line) {
  return line && line->slice(0, line->part.find_first_of(blanks)).lowered() == heading;
}

// Undoes what a word processor or a web page does to text.
char32_t plain_form_of(char32_t character) {
  const std::size_t at = std::u32string_view(U"\t\u00A0‘’“”–").find(character);
  return at == npos ? character : std::u32string_view(U"  ''\"\"-")[at];
}

struct Order {
  Point facing; // Stays for a guard that keeps facing as it does.
  bool walks = false;
};

std::optional<Order> order_for(char32_t letter) {
  if (letter == U'.') return Order{};
  if (const std::size_t at = std::u32string_view(U"NESWnesw").find(letter); at != npos)
    return Order{straight_steps[at % 4], true};
  if (const std::size_t at = std::u32string_view(U"^>v<^>V<").find(letter); at != npos)
    return Order{straight_steps[at % 4], false};
  return std::nullopt;
}

class Reader {
public:
  LevelFile read(std::u32string_view text) && {
    Lines lines(text);
    if (read_heading(lines.next()))
      for (auto line = lines.next(); line && faults_.size() < max_level_faults; line = lines.next()) read_line(*line);
    if (!has_errors()) read_map();
    if (!has_errors()) post_guards();
    if (!has_errors() && is_watched(level_.start, level_, 0))
      fail(marks_.at(U'@').text, "the player starts in a guard's sight");
    return {has_errors() ? std::nullopt : std::optional(std::move(level_)), std::move(faults_)};
  }

private:
  struct Mark {
    Point square;
    Text text;
  };

  void fail(const Text &place, std::string message, Severity severity = Severity::Error) {
    if (faults_.size() < max_level_faults || !has_errors())
      faults_.push_back({severity, place.number, place.number == 0 ? 0 : place.column(), std::move(message),
                         std::u32string(place.line)});
  }
  [[nodiscard]] bool has_errors() const { return contains(faults_, Severity::Error, &Diagnostic::severity); }

  bool read_heading(const std::optional<Text> &line) {
    if (!is_heading(line))
      fail(line.value_or(Text{}), "a level starts with the line 'sightlines 1'");
    else if (const Text version = line->slice(heading.size()); version.part != U"1")
      fail(version, "expected version 1 of the level format, the only one that this Typein reads");
    return !has_errors();
  }

  void read_line(const Text &line) {
    const std::size_t colon = line.part.find(U':');
    if (colon == npos) return add_row(line);
    std::string key = line.slice(0, colon).lowered();
    std::erase(key, ' ');
    const Text value = line.slice(colon + 1);
    if (!fields_.emplace(key, value).second) return fail(line, "this has been given already");
    if (key == "name") return read_name(value);
    if (key == "tip") return read_tip(value);
    if (key == "pace") return read_pace(value);
    if (key.size() != 6 || !key.starts_with("guard") || key.back() < '1' || key.back() > '9')
      fail(line, "expected 'name:', 'tip:', 'pace:', or 'guard 1:' to 'guard 9:'");
  }

  void add_row(const Text &row) {
    if (size_of(rows_) == max_map_size.height) fail(row, fmt::format("a map has at most {} rows", max_map_size.height));
    if (size_of(rows_) <= max_map_size.height) rows_.push_back(row);
  }

  std::u32string shown(const Text &words) {
    std::u32string plain(words.part);
    std::ranges::transform(plain, plain.begin(), plain_form_of);
    const auto strange = std::ranges::find_if(plain, [](char32_t each) { return !spectrum::code_of(each); });
    if (strange != plain.end())
      fail(words.character(static_cast<std::size_t>(strange - plain.begin())),
           "the Spectrum lacks this character, and will show '?'", Severity::Warning);
    return plain;
  }

  void read_name(const Text &name) {
    level_.name = shown(name);
    if (size_of(name.part) > max_name_length)
      fail(name.character(max_name_length), fmt::format("a name has at most {} characters", max_name_length));
  }

  void read_tip(const Text &tip) {
    level_.tip = shown(tip);
    if (size_of(wrap(level_.tip, max_map_size.width)) > max_tip_rows)
      fail(tip, fmt::format("a tip must fit in {} rows of {} characters", max_tip_rows, max_map_size.width));
  }

  void read_pace(const Text &pace) {
    level_.pace = number_in<int>(pace.lowered()).value_or(0);
    if (level_.pace < 1 || level_.pace > max_pace)
      fail(pace, fmt::format("the pace is a whole number from 1 to {}", max_pace));
  }

  void read_map() {
    if (rows_.empty()) return fail({}, "the level has no map");
    const std::size_t width = rows_.front().part.size();
    if (width > max_map_size.width)
      return fail(rows_.front().character(max_map_size.width),
                  fmt::format("a map has at most {} columns", max_map_size.width));
    level_.ground = Grid<Ground>({static_cast<int>(width), size_of(rows_)}, Ground::Floor);
    for (int row = 0; const Text &text : rows_) read_row(text, row++);
    if (has_errors()) return;
    if (!marks_.contains(U'@')) fail(rows_.front(), "the map has no '@' to show where the player starts");
    if (!marks_.contains(U'X')) fail(rows_.front(), "the map has no 'X' for the exit");
  }

  void read_row(const Text &text, int row) {
    if (const int width = level_.ground.size().width; size_of(text.part) != width)
      return fail(text.character(std::min(text.part.size(), static_cast<std::size_t>(width))),
                  fmt::format("this row has {} squares, but the map's first has {}", text.part.size(), width));
    for (std::size_t column = 0; column < text.part.size(); ++column)
      read_square({{static_cast<int>(column), row}, text.character(column)});
  }

  void read_square(const Mark &mark) {
    const char32_t sign = mark.text.part == U"x" ? U'X' : mark.text.part.front();
    if (sign == U' ' || sign == U'\u00A0' || sign == U'.') return;
    if (sign == U'#') {
      level_.ground[mark.square] = Ground::Wall;
    } else if (sign == U'$') {
      level_.gems.push_back(mark.square);
      if (size_of(level_.gems) == max_gems + 1) fail(mark.text, fmt::format("a level has at most {} gems", max_gems));
    } else if (sign == U'@' || sign == U'X' || (sign >= U'1' && sign <= U'9')) {
      if (!marks_.emplace(sign, mark).second) fail(mark.text, "the map has one of these already");
      if (sign == U'@') level_.start = mark.square;
      if (sign == U'X') level_.exit = mark.square;
    } else {
      fail(mark.text, "expected '#' for a wall, a space or '.' for floor, '@', '$', 'X', or a guard from 1 to 9");
    }
  }

  void post_guards() {
    for (char digit = '1'; digit <= '9'; ++digit) {
      const auto mark = marks_.find(static_cast<char32_t>(digit));
      const auto patrol = fields_.find(fmt::format("guard{}", digit));
      if (mark != marks_.end() && patrol != fields_.end())
        read_patrol(mark->second.square, patrol->second);
      else if (mark != marks_.end())
        fail(mark->second.text, fmt::format("this guard needs a line such as 'guard {}: WWEE'", digit));
      else if (patrol != fields_.end())
        fail(patrol->second, fmt::format("the map has no guard {}", digit));
    }
  }

  void read_patrol(Point post, const Text &patrol) {
    std::vector<Pose> poses{{post, stay}};
    for (std::size_t index = 0; index < patrol.part.size(); ++index) {
      if (contains(blanks, patrol.part[index])) continue;
      const Text letter = patrol.character(index);
      const auto order = order_for(patrol.part[index]);
      if (!order) return fail(letter, "expected N, S, E or W to walk, ^, v, > or < to look, or '.' to wait");
      if (size_of(poses) > max_patrol_length)
        return fail(letter, fmt::format("a patrol has at most {} letters", max_patrol_length));
      Pose pose = poses.back();
      if (order->facing != stay) pose.facing = order->facing;
      if (order->walks) pose.square = pose.square + pose.facing;
      if (!level_.is_floor(pose.square)) return fail(letter, "this step takes the guard into a wall");
      poses.push_back(pose);
    }
    if (poses.back().facing == stay) return fail(patrol, "the patrol never says which way the guard faces");
    if (poses.back().square != post)
      return fail(patrol.character(patrol.part.size()), "the patrol must end where it began, as it repeats");
    // Waits at the start face as the patrol's end leaves them, and the guard starts out as its first letter faces.
    for (Pose &pose : poses)
      if (pose.facing == stay) pose.facing = poses.back().facing;
    poses[0].facing = poses[1].facing;
    level_.guards.push_back({std::move(poses)});
  }

  Level level_;
  std::vector<Text> rows_;
  std::map<std::string, Text> fields_;
  std::map<char32_t, Mark> marks_;
  std::vector<Diagnostic> faults_;
};

} // namespace

LevelFile read_level(std::u32string_view text) { return Reader().read(text); }

std::vector<Diagnostic> check_level(std::u32string_view text) {
  LevelFile file = read_level(text);
  if (file.level) file.diagnostics.push_back(judge(*file.level));
  return std::move(file.diagnostics);
}

std::vector<Level> built_in_levels() {
  std::vector<Level> levels;
  for (const std::u32string_view text : built_in_level_texts()) levels.push_back(read_level(text).level.value());
  return levels;
}

} // namespace typein::games::sightlines
