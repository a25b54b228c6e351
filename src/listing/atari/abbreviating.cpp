#include "listing/atari/abbreviating.hpp"

#include <algorithm>

#include "basic/dialects/atari/keywords.hpp"
#include "basic/dialects/atari/syntax_scanner.hpp"
#include "core/numerals.hpp"
#include "listing/atari/names.hpp"
#include "listing/atari/tokens.hpp"

namespace typein::listing::xl {
namespace {

using conversion::Line;
namespace statement = atari::statement;

// A full stop stands for the rest of the first keyword that starts that way.
Bytes shortest_spelling(Byte keyword, atari::Dialect dialect) {
  const std::string_view whole = keywords(dialect)[keyword].spelling;
  for (std::size_t length = 0; length + 1 < whole.size(); ++length) {
    Bytes keys(whole.begin(), whole.begin() + length);
    keys.push_back('.');
    std::vector<atari::Name> names;
    if (atari::SyntaxScanner(keys, dialect, names).take_keyword() == keyword) return keys;
  }
  return {whole.begin(), whole.end()};
}

// A line of that statement alone.
Line alone(ByteView statement) {
  Line line{Line::direct, Bytes(1 + statement.size(), low_byte(line_header_size + 1 + statement.size()))};
  std::ranges::copy(statement, line.tokens.begin() + 1);
  return line;
}

// Spaces, the 0 of 0.5, and a quote at the very end. Whether each can really go is tried afterwards.
std::vector<std::size_t> needless_in(ByteView typed) {
  std::vector<std::size_t> places;
  bool quoted = false;
  for (std::size_t at = 1; at < typed.size(); ++at) {
    const bool is_last = at + 1 == typed.size();
    quoted = quoted != (typed[at] == '"');
    const bool is_leading_zero = typed[at] == '0' && !is_last && typed[at + 1] == '.' && !is_digit(typed[at - 1]);
    if (!quoted && (typed[at] == ' ' || is_leading_zero || (is_last && typed[at] == '"'))) places.push_back(at);
  }
  return places;
}

} // namespace

Abbreviator::Abbreviator(atari::Dialect dialect, std::vector<atari::Name> names)
    : dialect_(dialect), names_(std::move(names)) {
  for (std::size_t keyword = 0; keyword < keywords(dialect).size(); ++keyword)
    keywords_.push_back(shortest_spelling(low_byte(keyword), dialect));
}

conversion::Brief Abbreviator::operator()(const Line &line) {
  Line brief = with_plainer_keywords(line);
  const auto enters = [&](ByteView typed) { return enters_as(typed, brief, dialect_, names_); };
  const Bytes typed = with_short_keywords(brief);
  brief.typed =
      enters(typed) ? conversion::without_needless(typed, needless_in(typed), enters) : listed(brief, dialect_, names_);
  // Editors trim spaces that no quote protects.
  if (brief.typed.back() == ' ' && typed.back() == '"') brief.typed.push_back('"');
  if (!line.typed.empty() && line.typed.size() < brief.typed.size()) brief = line; // Its author may have written 1E3.
  return {brief, brief.typed.size(), brief.typed.size()};
}

Bytes Abbreviator::with_short_keywords(const Line &line) const {
  const std::string number = std::to_string(line.number) + ' ';
  Bytes typed(number.begin(), number.end());
  for (const ByteView statement : statements_in(line.tokens)) {
    const Byte keyword = statement.front();
    if (keyword >= keywords_.size()) continue;
    const Bytes spelled = listed(alone(statement), dialect_, names_);
    append(typed, keywords_[keyword]);
    append(typed, ByteView(spelled).subspan(std::min(keywords(dialect_)[keyword].spelling.size(), spelled.size())));
  }
  return typed;
}

// These have tokens of their own that do the same. LET must stay before a name that starts like a keyword.
Line Abbreviator::with_plainer_keywords(const Line &line) {
  Line plainer{line.number, line.tokens};
  for (const ByteView each : statements_in(line.tokens)) {
    Byte &keyword = plainer.tokens[static_cast<std::size_t>(each.data() - line.tokens.data())];
    if (keyword == statement::Print) keyword = statement::QuestionMark;
    if (keyword == statement::GoSpaceTo) keyword = statement::GoTo;
    if (keyword != statement::Let) continue;
    Line implied = alone(each);
    implied.tokens[1] = statement::ImpliedLet;
    implied.tokens.back() = atari::token::EndOfLine;
    if (enters_as(listed(implied, dialect_, names_), implied, dialect_, names_)) keyword = statement::ImpliedLet;
  }
  return plainer;
}

} // namespace typein::listing::xl
