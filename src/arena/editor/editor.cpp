#include "arena/editor/editor.hpp"

#include <algorithm>

#include "arena/view/chart.hpp"
#include "arena/warnings.hpp"

namespace typein::arena {
namespace {

constexpr char32_t code_of(Key key) { return static_cast<char32_t>(key); }

bool can_leave(Operation operation, Direction direction) {
  return has_four_ways(operation) || direction == Direction::Right || direction == Direction::Down;
}

Instruction turned(Instruction instruction) {
  do instruction.direction = turned_right(instruction.direction);
  while (!can_leave(instruction.operation, instruction.direction));
  return instruction;
}

} // namespace

void Editor::on_key(Key key) {
  remark_.clear();
  if (key == Key::Break) {
    if (mode_ != Mode::Browsing) cursor_ = origin_;
    mode_ = Mode::Browsing;
    anchor_.reset();
    return;
  }
  switch (mode_) {
  case Mode::Browsing: return browse(key);
  case Mode::Picking: return pick(key);
  case Mode::Aiming: return aim(key);
  case Mode::Jumping: return jump(key);
  case Mode::Carrying: return carry(key);
  }
}

Program Editor::preview() const {
  if (mode_ == Mode::Carrying) return with_block(program(), carried_, cursor_);
  Program changed = program();
  if (mode_ == Mode::Aiming || mode_ == Mode::Jumping) changed[origin_] = encode(pending_);
  return changed;
}

Box Editor::selection() const {
  return mode_ == Mode::Carrying ? landing_area(carried_, cursor_) : cells_between(anchor_.value_or(cursor_), cursor_);
}

void Editor::browse(Key key) {
  cursor_ = cell_after_key(cursor_, key);
  origin_ = cursor_;
  switch (code_of(key)) {
  case code_of(Key::Return):
    anchor_.reset();
    picker_ = Picker(decode(program()[cursor_]).operation);
    mode_ = Mode::Picking;
    return;
  case code_of(Key::Home): cursor_ = home; return;
  case code_of(Key::Backspace): return erase();
  case U' ': return turn_arrow();
  case U'b': anchor_ = anchor_ ? std::nullopt : std::optional(cursor_); return;
  case U'c': copy(); return anchor_.reset();
  case U'x': copy(); return erase();
  case U'm': return lift({program(), selection(), true});
  case U'v':
    if (clipboard_) return lift(*clipboard_);
    remark_ = "Nothing has been copied";
    return;
  case U'i': return insert(Direction::Right);
  case U'j': return insert(Direction::Down);
  case U'z': return go_to_change(history_.undo(), "Nothing to undo");
  case U'y': return go_to_change(history_.redo(), "Nothing to redo");
  case U'n': return go_to_next_warning();
  default: return;
  }
}

void Editor::pick(Key key) {
  if (key != Key::Return) return picker_.on_key(key);
  const Operation operation = picker_.choice();
  if (!picker_.matches(operation)) return;
  const Instruction old = decode(program()[cursor_]);
  pending_ = {operation, is_test(operation) ? Direction::Down : Direction::Right};
  if (has_arrow(old.operation) && can_leave(operation, old.direction)) pending_.direction = old.direction;
  mode_ = operation == Operation::GoTo ? Mode::Jumping : Mode::Aiming;
  if (operation == Operation::GoTo)
    cursor_ = pending_.target = old.operation == Operation::GoTo ? old.target : origin_;
  else if (!has_arrow(operation))
    commit();
}

// The cursor goes the way that the arrow points, which is where the next instruction belongs.
void Editor::aim(Key key) {
  if (key == Key::Return) return commit();
  const auto direction = direction_of(key);
  if (!direction || !can_leave(pending_.operation, *direction)) return;
  pending_.direction = *direction;
  commit();
  cursor_ = cell_after_key(cursor_, key);
}

void Editor::jump(Key key) {
  cursor_ = pending_.target = key == Key::Home ? home : cell_after_key(cursor_, key);
  if (key != Key::Return) return;
  cursor_ = origin_;
  commit();
}

void Editor::carry(Key key) {
  const Box landing = landing_area(carried_, cell_after_key(cursor_, key));
  cursor_ = cell_at(landing.left, landing.top);
  if (key == Key::Return) commit();
}

void Editor::commit() {
  replace(preview());
  mode_ = Mode::Browsing;
}

void Editor::turn_arrow() {
  Program changed = program();
  if (const Instruction instruction = decode(changed[cursor_]); has_arrow(instruction.operation))
    changed[cursor_] = encode(turned(instruction));
  else
    remark_ = "This cell has no arrow to turn";
  replace(changed);
}

void Editor::copy() {
  clipboard_ = Block{program(), selection()};
  remark_ = "Copied: v pastes it";
}

void Editor::erase() {
  replace(without(program(), selection()));
  anchor_.reset();
}

void Editor::lift(const Block &block) {
  carried_ = block;
  const Box start = block.is_lifted ? block.area : landing_area(block, cursor_);
  cursor_ = cell_at(start.left, start.top);
  anchor_.reset();
  mode_ = Mode::Carrying;
}

void Editor::insert(Direction direction) {
  if (const auto changed = with_gap(program(), cursor_, direction))
    replace(*changed);
  else
    remark_ = direction == Direction::Right ? "The last column is in use" : "The last row is in use";
}

void Editor::go_to_change(std::optional<int> cell, std::string_view otherwise) {
  cursor_ = cell.value_or(cursor_);
  if (!cell) remark_ = otherwise;
}

void Editor::go_to_next_warning() {
  const std::vector<Warning> warnings = warnings_of(program());
  if (warnings.empty()) {
    remark_ = "There are no warnings";
    return;
  }
  const auto next = std::ranges::upper_bound(warnings, cursor_, {}, &Warning::cell);
  cursor_ = next == warnings.end() ? warnings.front().cell : next->cell;
}

} // namespace typein::arena
