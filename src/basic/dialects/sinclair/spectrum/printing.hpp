#pragma once

#include "basic/dialects/sinclair/grammar.hpp"

// The parts of PRINT that INPUT and the drawing statements also take.
namespace typein::sinclair {

// Each is false unless one comes next.
bool colour_item(Compiler &c);
bool print_separator(Compiler &c);

void print_item(Compiler &c);
// Up to the end of the statement or a closing bracket.
void print_items(Compiler &c);

} // namespace typein::sinclair
