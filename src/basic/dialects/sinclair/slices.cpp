// Parts of strings: a$(2 TO 4), on any string expression.

#include "basic/dialects/sinclair/grammar.hpp"

namespace typein::sinclair {
namespace {

// An empty slice is never out of range.
String between(String whole, int first, int last) {
  if (last < first) return {whole.address, 0};
  if (first < 1 || last > whole.length) stop(Report::SubscriptWrong);
  return {whole.address + first - 1, last - first + 1};
}

String one_character(Basic &basic, String whole, Number position) {
  const int index = basic.word_from(position);
  return between(whole, index, index);
}
String from_to(Basic &basic, String whole, Number first, Number last) {
  const int start = basic.word_from(first);
  return between(whole, start, basic.word_from(last));
}
String from(Basic &basic, String whole, Number first) { return between(whole, basic.word_from(first), whole.length); }
String up_to(Basic &basic, String whole, Number last) { return between(whole, 1, basic.word_from(last)); }

void bound(Compiler &c) {
  c.charge(c.costs.slice_bound);
  c.number();
}

} // namespace

void slice(Compiler &c, bool has_first_bound) {
  c.charge(c.costs.slice);
  const bool first = has_first_bound || (c.peek() != token::To && c.peek() != ')');
  if (first && !has_first_bound) bound(c);
  if (!c.accept(token::To)) {
    if (first) c.emit.call<one_character>();
  } else if (c.peek() == ')') {
    if (first) c.emit.call<from>();
  } else {
    bound(c);
    first ? c.emit.call<from_to>() : c.emit.call<up_to>();
  }
  c.expect(')');
  c.emit.set_type(Type::String);
}

void slices(Compiler &c) {
  while (c.emit.type() == Type::String && c.accept('(')) {
    c.emit.set_type(Type::Internal); // The original takes the string off its stack while it reads the bounds.
    slice(c, false);
  }
}

} // namespace typein::sinclair
