#include "arena/editor/editor_screen.hpp"

#include <fmt/core.h>

#include "arena/editor/dialogs.hpp"
#include "arena/view/names.hpp"
#include "arena/warnings.hpp"
#include "core/text.hpp"

namespace typein::arena {
namespace {

using Mode = Editor::Mode;

constexpr int whole_chart_rows = 28;
constexpr int tall_header_rows = 3;
constexpr int least_footer_rows = 3;

// The most useful come first, since a narrow screen shows only those.
constexpr auto browsing_keys = std::to_array<KeyHelp>({
    {"Return", "write"},   {"Space", "arrow"},     {"z", "undo"},         {"w", "watch"}, {"o", "opponent"},
    {"b", "block"},        {"s", "save"},          {"q", "quit"},         {"y", "redo"},  {"Del", "clear"},
    {"l", "watch a loss"}, {"i", "insert column"}, {"j", "insert row"},   {"m", "move"},  {"c", "copy"},
    {"x", "cut"},          {"v", "paste"},         {"n", "next warning"}, {"Tab", "map"},
});
constexpr auto marking_keys = std::to_array<KeyHelp>(
    {{"Arrows", "mark"}, {"m", "move"}, {"c", "copy"}, {"x", "cut"}, {"Del", "clear"}, {"Esc", "cancel"}});
constexpr auto aiming_keys =
    std::to_array<KeyHelp>({{"Arrows", "that way"}, {"Return", "as shown"}, {"Esc", "cancel"}});
constexpr auto placing_keys = std::to_array<KeyHelp>({{"Arrows", "move"}, {"Return", "here"}, {"Esc", "cancel"}});

std::span<const KeyHelp> keys_of(const Editor &editor) {
  if (editor.mode() == Mode::Aiming) return aiming_keys;
  if (editor.mode() == Mode::Jumping || editor.mode() == Mode::Carrying) return placing_keys;
  if (editor.is_marking()) return marking_keys;
  return browsing_keys;
}

std::string_view question_of(const Editor &editor) {
  switch (editor.mode()) {
  case Mode::Aiming:
    return is_test(editor.pending().operation) ? "Which way for yes: right or down?"
                                               : "Which way does the cursor go next?";
  case Mode::Jumping: return "Where does it jump to?";
  case Mode::Carrying: return "Where does the block go?";
  default: return "";
  }
}

void draw_title(const Pane &line, const Workshop &workshop) {
  const int end = line.part({0, 0, line.width() - 8, 1}).write(1, 0, workshop.keeper().name(), Tint::White);
  const std::string_view state = workshop.keeper().has_file() ? "" : "new";
  line.write(std::min(end, line.width() - 8) + 1, 0, workshop.is_modified() ? "unsaved" : state, Tint::Orange);
}

void draw_score(const Pane &line, const Scoreboard &scores) {
  const Scoreboard::Row &row = scores.chosen_row();
  if (row.tally.fights() == 0) return;
  const Rate wins = row.tally.rate(Scoreboard::own_team);
  const bool is_complete = scores.is_complete(row);
  const int bar = line.width() / 6;
  line.part({0, 0, bar, 1}).draw_bar(static_cast<int>(wins.count), static_cast<int>(wins.fights), Tint::Green);
  int next = line.write(bar + 1, 0, "Wins " + as_percent(wins.value()), is_complete ? Tint::White : Tint::Steel);
  if (is_complete && row.earlier && row.earlier->count != wins.count) {
    const double gain = 100 * (wins.value() - row.earlier->value());
    next = line.write(next, 0, fmt::format(" {:+.1f}", gain), gain > 0 ? Tint::Green : Tint::Red);
  }
  if (scores.team_size() > 1) next = line.write(next, 0, fmt::format(" {0} on {0}", scores.team_size()), Tint::Grey);
  line.write(line.write(next, 0, " against ", Tint::Grey), 0, row.opponent.name, Tint::Cyan);
}

// Those that it beats more often than not are green.
void draw_ladder(const Pane &line, const Scoreboard &scores) {
  int next = 0;
  for (const Scoreboard::Row &row : scores.rows()) {
    const Rate wins = row.tally.rate(Scoreboard::own_team);
    const std::string text = scores.is_complete(row) ? fmt::format("{} {:<3.0f}", row.opponent.name, 100 * wins.value())
                                                     : row.opponent.name + " .. ";
    if (next + size_of(text) > line.width()) return;
    const bool is_beaten = scores.is_complete(row) && 2 * wins.count > wins.fights;
    next = line.write(next, 0, text, is_beaten ? Tint::Green : Tint::Steel) + 1;
  }
}

Chart chart_of(const Editor &editor, const Program &program, std::span<const Warning> warnings) {
  Chart chart{.program = program, .focus = editor.cursor(), .frame = editor.selection()};
  const Instruction current = decode(program[editor.cursor()]);
  if (editor.mode() == Mode::Browsing && current.operation == Operation::GoTo) chart.marked.set(current.target);
  if (editor.mode() != Mode::Carrying) chart.lit.set(editor.cursor());
  for (int cell = 0; cell < program_cells; ++cell)
    if (is_within(cell, editor.selection())) chart.marked.set(cell);
  for (const Warning &warning : warnings)
    if (warning.kind == Warning::Kind::Unreachable) chart.faded.set(warning.cell);
  return chart;
}

void draw_cell_line(const Pane &line, const Program &program, int cell, std::span<const Warning> warnings) {
  const int end = line.write(0, 0, describe_cell(program, cell), Tint::White);
  line.write(end + 2, 0, fmt::format("code {}", program[cell]), Tint::Steel);
  if (!warnings.empty()) line.write_at_right(0, fmt::format("n: warnings ({})", warnings.size()), Tint::Orange);
}

void draw_help_line(const Pane &line, const Workshop &workshop, const Program &program,
                    std::span<const Warning> warnings) {
  const Editor &editor = workshop.editor();
  const auto warning = std::ranges::find(warnings, editor.cursor(), &Warning::cell);
  if (const std::string_view question = question_of(editor); !question.empty())
    line.write(0, 0, fmt::format(" {} ", question), Tint::Night, Tint::Cyan);
  else if (!workshop.remark().empty())
    line.write(0, 0, workshop.remark(), Tint::Cyan);
  else if (warning != warnings.end())
    line.write(0, 0, "Warning: " + warning->message, Tint::Orange);
  else
    line.write(0, 0, naming_of(decode(program[editor.cursor()]).operation).help, Tint::Grey);
}

} // namespace

void draw_editor(const Pane &screen, const Workshop &workshop) {
  const Editor &editor = workshop.editor();
  const Program program = editor.preview();
  const std::vector<Warning> warnings = warnings_of(program);
  const int title_width = screen.width() / 3;
  draw_title(screen.part({0, 0, title_width, 1}), workshop);
  draw_score(screen.part({title_width + 1, 0, screen.width(), 1}), workshop.scoreboard());

  const bool is_tall = screen.height() >= tall_header_rows + whole_chart_rows + least_footer_rows;
  if (is_tall) draw_ladder(screen.part({1, 1, screen.width(), 1}), workshop.scoreboard());
  const int top = is_tall ? tall_header_rows : 1;
  const Pane room =
      screen.part({0, top, screen.width(), std::min(screen.height() - top - least_footer_rows, whole_chart_rows)});
  const Chart chart = chart_of(editor, program, warnings);
  if (workshop.shows_map())
    draw_map(room.part({1, 1, room.width(), room.height()}), chart);
  else
    draw_chart(room, chart);

  const Pane footer = screen.part({1, top + room.height(), screen.width() - 1, screen.height()});
  draw_cell_line(footer.line(0), program, editor.cursor(), warnings);
  draw_help_line(footer.line(1), workshop, program, warnings);
  footer.part({0, 2, footer.width(), footer.height()}).write_keys(keys_of(editor));
  draw_dialog(screen, workshop);
}

} // namespace typein::arena
