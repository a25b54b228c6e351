#include "basic/dialects/sinclair/grammar.hpp"

namespace typein::sinclair {
namespace {

Grammar grammar_with(std::initializer_list<void (*)(Grammar &)> own_families) {
  Grammar grammar;
  for (const auto add : {add_literals, add_operators, add_functions, add_variables, add_flow}) add(grammar);
  for (const auto add : own_families) add(grammar);
  return grammar;
}

} // namespace

const Grammar &grammar_of(Model model) {
  static const Grammar zx81 = grammar_with({add_zx81_statements, add_zx81_tape});
  static const Grammar spectrum = grammar_with({add_spectrum_statements, add_spectrum_printing, add_spectrum_input,
                                                add_spectrum_graphics, add_spectrum_definitions, add_spectrum_tape});
  return model == Model::Zx81 ? zx81 : spectrum;
}

void two_numbers(Compiler &c) {
  c.number();
  c.expect(',');
  c.number();
}

bool at_end_of_items(Compiler &c) { return c.at_end_of_statement() || c.peek() == ')'; }

bool separated_items(Compiler &c, void (*item)(Compiler &), bool (*separator)(Compiler &)) {
  do {
    if (separator(c)) continue;
    item(c);
    if (!separator(c)) return false;
  } while (!at_end_of_items(c));
  return true;
}

void optional_number(Compiler &c) {
  if (c.at_end_of_statement())
    c.push_number({});
  else
    c.number();
}

} // namespace typein::sinclair
