#include "arena/warnings.hpp"

#include <fmt/core.h>

#include "arena/instruction.hpp"
#include "arena/per_cell.hpp"

namespace typein::arena {
namespace {

bool acts(Operation operation) { return operation >= Operation::Attack && operation <= Operation::Destruct; }

void add_reachable(const Program &program, int cell, CellSet &cells) {
  if (cells.has(cell)) return;
  cells.set(cell);
  const Exits exits = exits_of(decode(program[cell]), cell);
  add_reachable(program, exits.yes, cells);
  add_reachable(program, exits.no, cells);
}

// A loop with no way out is a set of cells that each reach just that set. It is reported at its first cell.
bool starts_idle_loop(const Program &program, const PerCell<CellSet> &reach, int start) {
  for (int cell = 0; cell < program_cells; ++cell)
    if (reach[start].has(cell) &&
        (cell < start || reach[cell] != reach[start] || acts(decode(program[cell]).operation)))
      return false;
  return true;
}

} // namespace

std::vector<Warning> warnings_of(const Program &program) {
  PerCell<CellSet> reach;
  for (int cell = 0; cell < program_cells; ++cell) add_reachable(program, cell, reach[cell]);

  std::vector<Warning> warnings;
  for (int cell = 0; cell < program_cells; ++cell) {
    const Code code = program[cell];
    if (decode(code).operation == Operation::Unused)
      warnings.push_back(
          {Warning::Kind::UnusedCode, cell, fmt::format("code {} is unused, and goes home as 0 does", code)});
    if (!reach[home].has(cell)) {
      if (code != 0) warnings.push_back({Warning::Kind::Unreachable, cell, "this cell is unreachable from home"});
    } else if (starts_idle_loop(program, reach, cell)) {
      warnings.push_back({Warning::Kind::IdleLoop, cell, "this loop never acts, and has no way out"});
    }
  }
  return warnings;
}

} // namespace typein::arena
