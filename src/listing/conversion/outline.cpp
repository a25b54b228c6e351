#include "listing/conversion/outline.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "core/contains.hpp"
#include "listing/conversion/scribe.hpp"
#include "listing/reader.hpp"

namespace typein::listing::conversion {
namespace {

// On the machines whose programs have a fixed address.
constexpr int header_size = 4;
int size_in_memory(const Line &line) { return header_size + size_of(line.tokens) + 1; }

int size_in_memory(std::span<const Line> lines) {
  return std::accumulate(lines.begin(), lines.end(), 0,
                         [](int sum, const Line &line) { return sum + size_in_memory(line); });
}

std::string place_of(int number) {
  return number == Line::direct ? "a direct command" : fmt::format("line {}", number);
}

bool is_remark(const Group &group) {
  return std::ranges::all_of(group.statements,
                             [](const Statement &each) { return each.kind == Statement::Kind::Blank; });
}

} // namespace

Outline::Outline(const Document &document) : document_(document), facts_(document.machine->syntax().facts()) {
  if (document.parts.contains(unlisted_part)) throw Refused("part of the program is not made of lines");
  const auto disorder = std::ranges::adjacent_find(document.lines, std::greater_equal{}, &Line::number);
  if (disorder != document.lines.end())
    throw Refused(fmt::format("line {} comes after line {}, so where jumps lead depends on the order in memory",
                              disorder[1].number, disorder->number));
  const Syntax &syntax = document.machine->syntax();
  for (const Line &line : document.lines) {
    groups_.push_back({syntax.split(line.tokens), line.number, {line.number}});
    for (const Statement &statement : groups_.back().statements) survey(statement, line.number);
  }
  for (const Line &command : document.commands)
    for (const Statement &statement : syntax.split(command.tokens)) survey(statement, Line::direct);
  if (const auto start = destination_of({.line = document.start, .otherwise = Jump::Otherwise::Later}))
    destinations_.insert(*start);
  fix_addressed_lines();
}

std::optional<int> Outline::destination_of(const Jump &jump) const {
  if (!jump.line) return std::nullopt;
  const auto &lines = document_.lines;
  const auto found = std::ranges::lower_bound(lines, *jump.line, {}, &Line::number);
  if (found != lines.end() && (found->number == jump.line || jump.otherwise == Jump::Otherwise::Later))
    return found->number;
  if (found != lines.begin() && jump.otherwise == Jump::Otherwise::Earlier) return found[-1].number;
  return std::nullopt;
}

void Outline::survey(const Statement &statement, int number) {
  if (!statement.depends_on_lines.empty())
    throw Refused(fmt::format("{} uses {}, which depends on how the lines are numbered", place_of(number),
                              statement.depends_on_lines));
  calls_machine_code_ |= statement.calls_machine_code;
  for (const Jump &jump : statement.jumps) {
    if (!jump.line)
      throw Refused(
          fmt::format("{} has a computed jump, so the lines that it can reach are not known", place_of(number)));
    if (const auto destination = destination_of(jump)) destinations_.insert(*destination);
  }
  for (const int address : statement.addresses) {
    if (contains(facts_.line_pointers, address))
      throw Refused(fmt::format("{} uses the address {}, where the machine keeps track of the program's lines",
                                place_of(number), address));
    addresses_.emplace(address, number);
  }
  // A loop that reads through the program, or a REM, starts from such a number.
  constexpr int first_bytes = 16;
  for (const int each : statement.numbers) {
    numbers_.insert(each);
    if (facts_.address && each >= facts_.address && each < *facts_.address + first_bytes)
      addresses_.emplace(each, number);
  }
}

// Machine code and data are often kept in a REM. That must stay where it is, and so must the remarks next to it,
// into which the code may run on.
void Outline::fix_addressed_lines() {
  if (!facts_.address) return;
  // To save memory, its address may be only in a variable that was saved with the program.
  const bool may_call_first_line = calls_machine_code_ && document_.parts.contains(variables_part);
  std::size_t fixed = 0;
  int start = *facts_.address;
  for (std::size_t index = 0; index < groups_.size(); ++index) {
    const int end = start + size_in_memory(document_.lines[index]);
    const auto used = addresses_.lower_bound(start);
    const bool is_used = used != addresses_.end() && used->first < end;
    if (is_used && !is_remark(groups_[index]))
      throw Refused(fmt::format("{} uses the address {}, which is inside line {}", place_of(used->second), used->first,
                                document_.lines[index].number));
    const bool is_next = fixed == index && (fixed > 0 || may_call_first_line);
    if (is_remark(groups_[index]) && (is_used || is_next || numbers_.contains(start + header_size + 1)))
      fixed = index + 1;
    start = end;
  }
  for (std::size_t index = 0; index < fixed; ++index) groups_[index].is_fixed = true;
}

void Outline::check_memory(std::span<const Line> lines) const {
  for (std::size_t index = 0; index < groups_.size() && groups_[index].is_fixed; ++index)
    if (lines[index].tokens.size() != document_.lines[index].tokens.size())
      throw Refused(fmt::format("line {} would change its length, and so move a REM that the program addresses",
                                document_.lines[index].number));
  const int old_size = size_in_memory(document_.lines);
  const int size = size_in_memory(lines);
  // In a small ZX81 program it often has the address of the screen, which follows the last line.
  if (size != old_size && calls_machine_code_ && !groups_.empty() && groups_.front().is_fixed)
    throw Refused("the program would change its size, and the machine code in its REM may count on what lies after it");
  if (size <= old_size || !facts_.address) return;
  const auto used = addresses_.lower_bound(*facts_.address + old_size);
  if (used != addresses_.end() && used->first < *facts_.address + size)
    throw Refused(fmt::format("the program would grow as far as the address {}, which {} uses", used->first,
                              place_of(used->second)));
}

} // namespace typein::listing::conversion
