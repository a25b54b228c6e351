#include "arena/editor/dialogs.hpp"

#include <fmt/core.h>

#include "arena/view/names.hpp"
#include "core/text.hpp"

namespace typein::arena {
namespace {

constexpr int wide = 75; // With its frame, it fits a standard terminal.

void draw_picker(const Pane &screen, const Picker &picker) {
  constexpr int column_width = 20;
  constexpr int list_rows = 12;
  constexpr std::array<KeyHelp, 3> keys{{{"Arrows or letters", "find"}, {"Return", "takes it"}, {"Esc", "cancels"}}};
  const Pane dialog = screen.open_dialog({wide, list_rows + 5}, "Instruction");
  for (int left = 0; const Family &family : families()) {
    dialog.write(left, 0, family.heading, Tint::Cyan);
    for (int row = 1; const Operation operation : family.members) {
      const Naming &naming = naming_of(operation);
      const Pane item = dialog.part({left, row++, column_width - 1, 1});
      const bool is_chosen = operation == picker.choice() && picker.matches(operation);
      const Tint paper = is_chosen ? Tint::Yellow : Tint::Night;
      const Tint ink = picker.matches(operation) ? Tint::White : Tint::Steel;
      item.fill(paper);
      item.put(0, 0, U' ', Tint::White, naming.paper);
      item.write(2, 0, naming.title, is_chosen ? Tint::Night : ink, paper);
    }
    left += column_width;
  }
  const Naming &chosen = naming_of(picker.choice());
  dialog.write(0, list_rows + 1, chosen.help, Tint::White);
  const std::string_view cost = is_quick(picker.choice()) ? "" : "It takes one turn. ";
  const int end =
      dialog.write(dialog.write(0, list_rows + 2, cost, Tint::Grey), list_rows + 2, "On the map: ", Tint::Grey);
  dialog.put(end, list_rows + 2, chosen.symbol, Tint::White, chosen.paper);
  dialog.line(list_rows + 4).write_keys(keys);
  if (!picker.search().empty()) dialog.write_at_right(list_rows + 4, picker.search() + '_', Tint::Cyan);
}

void draw_opponent(const Pane &line, const Scoreboard::Row &row, bool is_chosen) {
  if (is_chosen) line.put(0, 0, U'▶', Tint::Yellow);
  line.part({2, 0, 20, 1}).write(0, 0, row.opponent.name, is_chosen ? Tint::Yellow : Tint::White);
  if (row.tally.fights() == 0) return;
  const Rate wins = row.tally.rate(Scoreboard::own_team);
  line.part({23, 0, 25, 1}).draw_bar(static_cast<int>(wins.count), static_cast<int>(wins.fights), Tint::Green);
  line.write_at_right(0,
                      fmt::format("{:>8}{:>8}{:>8}", as_percent(wins.value()),
                                  as_percent(row.tally.rate(no_team).value()),
                                  as_percent(row.tally.rate(Scoreboard::other_team).value())),
                      Tint::White);
}

void draw_opponents(const Pane &screen, const Scoreboard &scores) {
  constexpr std::array<KeyHelp, 3> keys{{{"Up Down", "choose"}, {"t", "size of teams"}, {"Return", "done"}}};
  const int shown = std::min(size_of(scores.rows()), screen.height() - 7);
  const int first = std::max(scores.chosen() + 1 - shown, 0);
  const Pane dialog = screen.open_dialog({wide, shown + 3}, "Opponents");
  dialog.write(2, 0, fmt::format("{0} against {0}", scores.team_size()), Tint::Cyan);
  dialog.write_at_right(0, "won   drawn    lost", Tint::Cyan);
  for (int row = first; row < first + shown; ++row)
    draw_opponent(dialog.line(1 + row - first), scores.rows()[static_cast<std::size_t>(row)], row == scores.chosen());
  dialog.line(shown + 2).write_keys(keys);
}

void ask(const Pane &screen, std::string_view title, std::string_view text, std::initializer_list<KeyHelp> keys) {
  // Low down, so that the program in question stays in view.
  const Pane dialog = screen.part({0, screen.height() - 7, screen.width(), 7}).open_dialog({wide, 3}, title);
  dialog.write(0, 0, text, Tint::White);
  dialog.line(2).write_keys(keys);
}

} // namespace

void draw_dialog(const Pane &screen, const Workshop &workshop) {
  if (workshop.editor().mode() == Editor::Mode::Picking) draw_picker(screen, workshop.editor().picker());
  switch (workshop.dialog()) {
  case Workshop::Dialog::None: return;
  case Workshop::Dialog::Opponents: return draw_opponents(screen, workshop.scoreboard());
  case Workshop::Dialog::Recovering:
    return ask(screen, "Unsaved work", "This is how you left the robot, without saving it.",
               {{"Return", "carry on with it"}, {"d", "discard it"}});
  case Workshop::Dialog::Overwriting:
    return ask(screen, "Overwrite?", "Something else has changed the file since it was opened.",
               {{"y", "overwrite it"}, {"Esc", "leave it"}});
  case Workshop::Dialog::Leaving:
    return ask(screen, "Quit", "The robot has changes that are not saved.",
               {{"s", "save"}, {"q", "keep them for next time"}, {"d", "discard them"}, {"Esc", "stay"}});
  }
}

} // namespace typein::arena
