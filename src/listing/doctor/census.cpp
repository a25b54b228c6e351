#include "listing/doctor/census.hpp"

#include <algorithm>

#include "core/characters.hpp"
#include "listing/doctor/sketch.hpp"

namespace typein::listing::doctor {
namespace {

using Kind = Word::Kind;
using Role = Mention::Role;

bool is_hex_datum(const Word &datum) {
  return datum.text.size() % 2 == 0 && datum.text.find_first_not_of("0123456789ABCDEF") == std::string::npos &&
         datum.text.find_first_of("ACDEF") != std::string::npos;
}

} // namespace

// People space all operators alike, and a colon alike whatever is beside it.
int pair_of(const Word &left, const Word &right) {
  const auto class_of = [](const Word &word) -> int {
    if (word.kind == Kind::Keyword) return word.is_any({"THEN", "AND", "OR", "TO", "STEP"}) ? 'J' : 'K';
    if (word.kind != Kind::Sign) return word.kind == Kind::String ? '"' : 'V';
    return word.is_any({"+", "-", "*", "/"}) ? '+' : word.text.front();
  };
  if (left.kind == Kind::Keyword && class_of(right) == '+') return class_of(left) << 8 | 'V';
  for (const int sign : {int{':'}, int{','}, int{'+'}}) {
    if (class_of(right) == sign) return sign;
    if (class_of(left) == sign) return sign << 8;
  }
  return class_of(left) << 8 | class_of(right);
}

bool could_join(const Word &left, const Word &right, std::u32string_view text) {
  return (left.kind == Kind::Keyword || right.kind == Kind::Keyword) && left.span.size() > 0 &&
         is_alphanumeric(text[left.span.end - 1]) && is_alphanumeric(text[right.span.begin]);
}

Uses Census::uses_of(const std::string &key) const {
  const auto found = uses_.find(key);
  return found == uses_.end() ? Uses{} : found->second;
}

bool Census::may_be_set(const std::string &key) const {
  const std::size_t start = key.starts_with("FN ") ? 3 : 0;
  const auto found = guesses_.find(key.substr(start, key.find('(') - start));
  return found != guesses_.end() && found->second > 0;
}

bool Census::has_sibling(std::string name) const {
  const char own = name.back();
  for (name.back() = '0'; name.back() <= '9'; ++name.back())
    if (name.back() != own && uses_of(name).sets > 0) return true;
  return false;
}

int Census::times_spelled(std::u32string_view name) const {
  const auto found = spellings_.find(name);
  return found == spellings_.end() ? 0 : found->second;
}

Spacing Census::spacing_between(const Word &left, const Word &right) const {
  const auto found = spacings_.find(pair_of(left, right));
  return found == spacings_.end() ? Spacing{} : found->second;
}

void Census::count(const Parse &line, int change) {
  if (line.number) lines_[*line.number] += change;
  if (line.fault) return count_guesses(line, change);
  for (const Mention &mention : line.mentions) count_mention(mention, change);
  for (const Word &word : line.words) count_word(line, word, change);
  for (std::size_t index = 1; index < line.words.size(); ++index)
    count_pair(line, line.words[index - 1], line.words[index], change);
  for (const Statement &statement : statements_of(line.words)) count_statement(statement, change);
}

void Census::count_pair(const Parse &line, const Word &left, const Word &right, int change) {
  const std::size_t gap = right.span.begin - left.span.end;
  spacings_[pair_of(left, right)][std::min<std::size_t>(gap, 2)] += change;
  if (const Word &other = left.is("*") ? right : left; other.kind == Kind::Name && (left.is("*") || right.is("*")))
    uses_[key_of(other.text, language_)].products += change;
  if (could_join(left, right, line.text)) (gap == 0 ? habits_.joined_keywords : habits_.spaced_keywords) += change;
}

void Census::count_statement(const Statement &statement, int change) {
  const auto &[verb, operands, is_conditional] = statement;
  const auto is_string = [](const Word &word) { return word.kind == Kind::Name && word.text.ends_with('$'); };
  if (verb == "NEXT" && operands.empty()) habits_.bare_nexts += change;
  if (verb == "IF")
    (std::ranges::any_of(operands, &Word::is_comparison) ? habits_.comparing_tests : habits_.bare_tests) += change;
  if (verb == "READ" && std::ranges::any_of(operands, is_string)) habits_.string_reads += change;
}

// Any name that comes before a sign like that of an assignment, or in a statement that sets what it names.
void Census::count_guesses(const Parse &line, int change) {
  constexpr std::size_t longest_name = 32;
  const Sketch sketch(line.text, language_);
  bool sets_all = false;
  for (std::size_t start = sketch.body(); start < line.text.size(); ++start) {
    if (line.text[start] == U':') sets_all = false;
    if (!is_letter(line.text[start]) || !sketch.could_start_word(start)) continue;
    for (const auto *const verb : {U"INPUT", U"READ", U"GET", U"DIM", U"DEF", U"PROC", U"LOCATE"})
      sets_all |= sight(line.text, start, verb, WordKind::Keyword).has_value();
    std::string name;
    std::size_t end = start;
    for (; name.size() < longest_name &&
           (is_alphanumeric(sketch.at(end)) || sketch.at(end) == U'$' || sketch.at(end) == U'%');
         ++end)
      name += static_cast<char>(capital_of(sketch.at(end)));
    if (sets_all || is_one_of(sketch.from(end), U"=-(")) guesses_[key_of(name, language_)] += change;
  }
}

void Census::count_mention(const Mention &mention, int change) {
  if (mention.role == Role::Parameter) return;
  Uses &uses = uses_[mention.key];
  (mention.needs_value() ? uses.reads : uses.sets) += change;
  if (mention.role == Role::Loop) uses.loops += change;
  if (mention.role == Role::Next) uses.nexts += change;
  if (mention.role == Role::Dimension && mention.is_array())
    uses.dimensions.at(Uses::index_for(mention.subscripts)) += change;
}

void Census::count_word(const Parse &line, const Word &word, int change) {
  const auto text = word.span.of(line.text);
  if (word.kind == Kind::String) (word.is_open_string() ? habits_.open_strings : habits_.closed_strings) += change;
  if (word.kind == Kind::Datum && is_hex_datum(word)) habits_.hex_data += change;
  if (word.is_hex()) habits_.hex_numbers += change;
  if (word.kind != Kind::Name && word.kind != Kind::Keyword) return;
  const auto has_any = [text](const auto &is_of_case) {
    return std::ranges::any_of(text, [&](char32_t c) { return is_of_case(c) && !digit_like(c); });
  };
  if (has_any(is_small)) habits_.small_words += change;
  if (has_any(is_capital)) habits_.capital_words += change;
  if (word.kind != Kind::Name) return;
  auto found = spellings_.find(text);
  if (found == spellings_.end()) found = spellings_.emplace(text, 0).first;
  found->second += change;
}

} // namespace typein::listing::doctor
