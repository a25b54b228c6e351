// Where a quote could go back into a line that has an odd number of them.

#include <algorithm>

#include "core/characters.hpp"
#include "core/text.hpp"
#include "listing/doctor/changes/proposer.hpp"

namespace typein::listing::doctor {
namespace {

bool follows_name(const Sketch &sketch, std::size_t at, const Census &census) {
  std::size_t start = at;
  while (start > 0 && is_alphanumeric(sketch.at(start - 1)) && (start == at || !sketch.ends_keyword(start))) --start;
  return census.times_spelled(Span{start, at}.of(sketch.text())) > 0 && is_one_of(sketch.at(start - 1), U"\";");
}

bool could_open_string(const Sketch &sketch, std::size_t at, const Census &census) {
  const std::size_t end = trimmed_right(sketch.text().substr(0, at)).size();
  return is_one_of(sketch.before(at), U";,=(+<>'") || sketch.ends_keyword(end) ||
         (census.language().is_commodore() && end == at &&
          (is_one_of(sketch.at(at - 1), U")$") || follows_name(sketch, at, census)));
}

bool could_close_string(const Sketch &sketch, std::size_t at, const Census &census) {
  const auto rest = trimmed_left(sketch.text().substr(at));
  if (rest.empty()) return at == sketch.text().size();
  if (is_one_of(rest.front(), U";,:)+'=<>(")) return true;
  for (const auto *const keyword : {U"THEN", U"AND", U"OR", U"GOTO", U"CODE", U"LINE", U"DATA", U"SCREEN$", U"TO",
                                    U"STEP", U"TAB(", U"SPC(", U"CHR$("})
    if (sight(rest, 0, keyword, WordKind::Keyword)) return true;
  // On the C64 a variable may follow with nothing between.
  const auto name = rest.substr(0, rest.find_first_of(U"\";:("));
  return census.language().is_commodore() && rest.front() == sketch.at(at) && !is_alphanumeric(sketch.at(at - 1)) &&
         census.times_spelled(name) > 0;
}

} // namespace

void propose_quotes(const Proposer &proposer) {
  const Sketch &sketch = proposer.sketch;
  const Census &census = proposer.context.census;
  const std::u32string_view text = sketch.text();
  for (std::size_t at = sketch.body() + 1; sketch.has_odd_quotes() && at <= text.size(); ++at) {
    if (!sketch.is_code(at) && could_close_string(sketch, at, census)) proposer.add({{at, at}, U"\""});
    if (!sketch.is_code(at) || !could_open_string(sketch, at, census)) continue;
    // The less that it takes in, the likelier.
    const auto taken = text.substr(at, text.find(U'"', at) - at);
    const int taken_in = (taken.starts_with(U' ') ? 1 : 0) + 2 * static_cast<int>(std::ranges::count(taken, U';'));
    proposer.add({{at, at}, U"\"", cost::usual_slip + taken_in});
  }
}

} // namespace typein::listing::doctor
