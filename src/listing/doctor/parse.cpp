#include "listing/doctor/parse.hpp"

#include <algorithm>

#include "listing/text/scanner.hpp"

namespace typein::listing::doctor {
namespace {

using Kind = Word::Kind;
using Role = Mention::Role;

// In DEF FN F(X,Y)=..., everything before the equals sign is defined.
Role role_in_definition(Words operands, std::size_t index) {
  const Words head(operands.begin(), std::ranges::find_if(operands, &Word::is_comparison));
  const Word &name = operands[index];
  if (index < head.size() && name.depth == 0) return Role::Set;
  const auto is_its_parameter = [&name](const Word &word) { return word.depth > 0 && word.text == name.text; };
  return std::ranges::any_of(head, is_its_parameter) ? Role::Parameter : Role::Read;
}

Role role_of(const Statement &statement, std::size_t index) {
  const auto &[verb, operands, is_conditional] = statement;
  if (statement.is_any({"DEF", "DEFFN"})) return role_in_definition(operands, index);
  if (operands[index].depth > 0) return Role::Read;
  if (statement.is_any({"LET", "PROC", "#"})) return index == 0 ? Role::Set : Role::Read;
  if (verb == "FOR") return index == 0 ? Role::Loop : Role::Read;
  if (verb == "NEXT") return Role::Next;
  const bool after_data = index > 0 && operands[index - 1].is("DATA");
  if (statement.is_any({"DIM", "COM"}) || (verb == "LOAD" && after_data)) return Role::Dimension;
  if (verb == "LOCATE") return index + 1 == operands.size() ? Role::Set : Role::Read;
  const bool is_channel = index == 0 ? verb == "INPUT#" : operands[index - 1].is("#");
  const bool takes_values = statement.is_any({"READ", "INPUT", "INPUT#", "GET", "%GET", "STATUS", "NOTE"});
  return takes_values && !is_channel ? Role::Set : Role::Read;
}

// The words start with the opening bracket.
int count_subscripts(Words words) {
  int count = 1;
  for (std::size_t at = 1; at < words.size() && words[at].depth > words.front().depth; ++at)
    count += words[at].is(",") && words[at].depth == words.front().depth + 1 ? 1 : 0;
  return count;
}

Mention mention_of(const Statement &statement, std::size_t index, const Language &language) {
  const Words operands = statement.operands;
  Mention mention{key_of(operands[index].text, language), operands[index].span, role_of(statement, index)};
  if (index > 0 ? operands[index - 1].is("FN") : statement.verb == "DEFFN") {
    mention.key.insert(0, "FN ");
    return mention;
  }
  // Elsewhere a string's brackets cut it.
  if (index + 1 < operands.size() && operands[index + 1].is("(") && (!mention.is_string() || language.is_commodore())) {
    mention.key += '(';
    mention.subscripts = count_subscripts(operands.subspan(index + 1));
  }
  if (mention.needs_dim(language) && mention.role == Role::Set) mention.role = Role::Read;
  return mention;
}

// Gives the words that the machine does not look at.
Words add_jumps(Parse &parse, const Statement &statement, const Language &language) {
  Words targets = statement.operands;
  if (statement.verb == "ON") {
    const auto jump = std::ranges::find_if(targets, [](const Word &word) { return word.is_any({"GOTO", "GOSUB"}); });
    if (jump == targets.end()) return {};
    targets = Words(jump + 1, targets.end());
  } else if (!statement.is_any({"GOTO", "GOSUB"}) || targets.empty()) {
    return {};
  } else if (language.is_commodore()) {
    const Words rest = targets.subspan(targets.front().kind == Kind::Number ? 1 : 0);
    const Span ignored =
        rest.empty() || rest.front().is("REM") ? Span{} : Span{rest.front().span.begin, rest.back().span.end};
    parse.jumps.push_back({targets.front().whole_number().value_or(0), targets.front().span, ignored});
    return rest;
  }
  for (const Words target : items_of(targets))
    if (const auto line = target.size() == 1 ? target.front().whole_number() : std::nullopt)
      parse.jumps.push_back({*line, target.front().span});
  return {};
}

bool is_built_in(const Mention &mention, const Language &language) {
  return language.is_commodore() && (mention.key == "TI" || mention.key == "TI$" || mention.key == "ST");
}

void add_mentions(Parse &parse, const Statement &statement, const Language &language) {
  const std::size_t count = statement.operands.size() - add_jumps(parse, statement, language).size();
  for (std::size_t index = 0; index < count; ++index)
    if (statement.operands[index].kind == Kind::Name)
      if (Mention mention = mention_of(statement, index, language); !is_built_in(mention, language))
        parse.mentions.push_back(std::move(mention));
}

} // namespace

bool Parse::passes_over(std::size_t at) const {
  return std::ranges::any_of(jumps, [at](const Jump &jump) { return at >= jump.span.end && at < jump.ignored.end; });
}

std::string key_of(std::string name, const Language &language) {
  constexpr std::size_t letters_that_count = 2;
  const std::size_t length = std::min(name.find_first_of("$%"), name.size());
  if (language.is_commodore() && length > letters_that_count)
    name.erase(letters_that_count, length - letters_that_count);
  return name;
}

Parse parse_of(std::u32string text, const Entry &entry, const Language &language) {
  Parse parse{std::move(text)};
  const auto *const accepted = std::get_if<Accepted>(&entry);
  parse.fault = accepted ? accepted->mistake : std::get<Fault>(entry);
  parse.number = parse.fault ? Scanner(parse.text).take_number() : accepted->line.number;
  parse.is_stored = accepted != nullptr;
  if (parse.fault) return parse;

  parse.words = words_of(accepted->symbols, parse.text, language);
  bool has_left = false;
  for (const Statement &statement : statements_of(parse.words)) {
    if (has_left && !statement.is_any({"REM", "DATA"})) parse.unreached = parse.words.back().span;
    if (has_left) continue;
    add_mentions(parse, statement, language);
    has_left = language.is_commodore() && statement.is_any({"GOTO", "RETURN", "END", "RUN"});
  }
  return parse;
}

} // namespace typein::listing::doctor
