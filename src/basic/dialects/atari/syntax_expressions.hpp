#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "basic/dialects/atari/syntax_scanner.hpp"

namespace typein::atari {

// Checks expressions as it writes them. They are stored in the order typed, so precedence plays no part here.
// Each function gives false if its thing is not there. Notes of what was wanted make the message for a fault.
class ExpressionSyntax {
public:
  explicit ExpressionSyntax(SyntaxScanner &scanner) : scanner_(scanner) {}

  bool number();
  bool string();
  bool item();
  bool element();
  bool slice();
  bool dimension();
  bool need(Byte token, Byte stored_as);
  bool need(Byte token) { return need(token, token); }

  // Notes that this was wanted here, and gives false.
  bool missing(std::string_view wanted) { return missing(wanted, scanner_.position()); }
  bool missing(std::string_view wanted, int position);
  // At the furthest place where anything was wanted.
  [[nodiscard]] Line::Fault fault() const;

private:
  bool attempt(bool (ExpressionSyntax::*parse)());
  bool nested(int cost, const auto &parse);
  bool term();
  bool sign();
  bool operand();
  bool binary_operator();
  bool function();
  bool string_function();
  bool arguments(bool (ExpressionSyntax::*parse)());
  bool usr_arguments();
  bool instr_arguments();
  bool subscripts(Byte stored_as);
  bool array_subscripts(Byte stored_as);
  bool comparison_of_strings();
  bool plain_string();

  SyntaxScanner &scanner_;
  int nesting_ = 0;
  // NOTA$( is tried with and without its NOT, which would double the work at every level of a faulty line.
  std::set<int> no_slice_at_;
  int wanted_at_ = 0;
  std::vector<std::string_view> wanted_;
};

} // namespace typein::atari
