#include <algorithm>
#include <utility>

#include "core/characters.hpp"
#include "listing/doctor/oddities/judge.hpp"

namespace typein::listing::doctor {
namespace {

using Kind = Word::Kind;

bool is_mostly_digits(const Word &datum, std::u32string_view text) {
  return std::ranges::all_of(datum.span.of(text),
                             [](char32_t c) { return is_digit(c) || c == U'-' || c == U'.' || digit_like(c); });
}

struct StatementJudge : Judge {
  void judge_statement(const Statement &statement) const {
    const auto &[verb, operands, is_conditional] = statement;
    if (verb == "DATA" && language.has_plain_data()) return judge_data(operands);
    if (verb == "IF" && context.has_lost_equals) judge_test(operands);
    bool awaits_value = statement.is_any({"LET", "FOR", "DEF", "DEFFN"});
    const bool is_test = statement.is_any({"IF", "WHILE", "UNTIL", "ON"});
    for (std::size_t at = 0; at < operands.size(); ++at) {
      const Word &word = operands[at];
      if (at > 0 && !line.passes_over(word.span.begin)) judge_pair(operands[at - 1], word);
      if (is_test && word.is_comparison()) judge_constants(operands, at);
      if (word.is("(")) judge_brackets(statement, at);
      if (!word.is_comparison() || (word.depth == 0 && std::exchange(awaits_value, false))) continue;
      if (word.depth == 0 ? !is_test : is_argument(operands.first(at), word.depth))
        judge_comparison(operands.first(at + 1));
    }
  }

  // Only PRINT on the C64 lets one value follow another, and there one of them is usually a string.
  void judge_pair(const Word &left, const Word &right) const {
    const bool is_number = (right.kind == Kind::Name && !right.text.ends_with('$')) || right.kind == Kind::Number;
    const bool ends_value =
        left.kind == Kind::Number || (left.is(")") && language.is_commodore()); // Else it is sliced.
    if ((left.kind == Kind::Number && is_number) || (ends_value && right.is("(")))
      add({left.span.begin, right.span.end}, suspect, "has no sign between its values");
    if (left.is(";") && right.span.of(line.text) == U"\"\"") add(right.span, slight, {});
  }

  // Nobody asks IF 8>0, so it is no reading of IF B>0.
  void judge_constants(Words test, std::size_t sign) const {
    const auto is_edge = [test](std::size_t at) { return at >= test.size() || test[at].is_any({"AND", "OR"}); };
    if (sign > 0 && sign + 1 < test.size() && test[sign - 1].kind == Kind::Number &&
        test[sign + 1].kind == Kind::Number && is_edge(sign - 2) && is_edge(sign + 2))
      add({test[sign - 1].span.begin, test[sign + 1].span.end}, doubtful, {});
  }

  // IF A-1 THEN is good BASIC, but not in the style of a listing that always compares.
  void judge_test(Words test) const {
    if (habits.comparing_tests < 2 * instances_of_habit + 4 * habits.bare_tests) return;
    for (auto start = test.begin(); start != test.end();) {
      const auto end = std::find_if(start + 1, test.end(), [](const Word &word) {
        return word.depth == 0 && word.is_any({"AND", "OR"});
      });
      const bool subtracts =
          std::any_of(start + 1, end, [](const Word &word) { return word.depth == 0 && word.is("-"); });
      if (subtracts && std::none_of(start, end, [](const Word &word) { return word.is_comparison(); }))
        add({start->span.begin, (end - 1)->span.end}, doubtful, "compares nothing");
      start = end == test.end() ? end : end + 1;
    }
  }

  // Brackets that do nothing, that leave a function only a constant, or that spoil the usual RND and PEEK.
  void judge_brackets(const Statement &statement, std::size_t opening) const {
    const Words rest = statement.operands.subspan(opening + 1);
    const int depth = statement.operands[opening].depth;
    const Words inside(rest.begin(), std::ranges::find(rest, depth, &Word::depth));
    if (inside.empty()) return;
    const auto is_operator = [depth](const Word &word) {
      return word.depth == depth + 1 &&
             (word.is_comparison() ||
              word.is_any({"+", "-", "*", "/", "^", "**", "&", "!", "AND", "OR", "NOT", "MOD", "DIV", "EXOR"}));
    };
    const bool is_one_value = std::ranges::none_of(inside, is_operator);
    const Word *const before = opening > 0 ? &statement.operands[opening - 1] : nullptr;
    bool is_odd = is_one_value && (before == nullptr || (before->kind == Kind::Sign && !before->is(")")));
    if (before != nullptr && before->is_any({"INT", "ABS", "SGN", "SIN", "COS", "TAN"}))
      is_odd = is_one_value && (inside.front().kind == Kind::Number || (before->is("INT") && inside.front().is("RND")));
    if (before && before->is("RND")) is_odd = !is_one_value && inside.front().kind == Kind::Number;
    if (before && before->is("PEEK"))
      is_odd = inside.size() == 3 && inside[0].kind == Kind::Number && inside[2].kind == Kind::Number;
    if (is_odd) add({inside.front().span.begin, inside.back().span.end}, notable, {});
  }

  // Whether the words end inside the brackets of a function or an array that seldom takes a truth value.
  static bool is_argument(Words words, int depth) {
    const auto opening =
        std::find_if(words.rbegin(), words.rend(), [depth](const Word &word) { return word.depth < depth; });
    if (opening == words.rend() || opening + 1 == words.rend()) return false;
    const Word &before = *(opening + 1);
    return before.kind == Kind::Name ||
           before.is_any({"PEEK", "LEN", "ASC", "VAL", "RND", "INT", "STICK", "STRIG", "CHR$", "ABS", "SGN", "MID$",
                          "LEFT$", "RIGHT$", "ATTR", "SCREEN$", "POINT"});
  }

  // The words end with its sign. An assignment that has lost its colon reads as a comparison.
  void judge_comparison(Words words) const {
    const Word &sign = words.back();
    const bool follows_value = words.size() > 2 && words[words.size() - 2].kind == Kind::Name &&
                               (words[words.size() - 3].kind == Kind::String || words[words.size() - 3].is(";"));
    const bool stands_alone = sign.is("=") && sign.depth == 0 && follows_value && language.is_commodore();
    add({words[words.size() - std::min<std::size_t>(words.size(), 2)].span.begin, sign.span.end},
        stands_alone ? doubtful : unusual, "is a comparison here");
  }

  void judge_data(Words list) const {
    const auto is_number = [this](const Word &word) {
      return word.kind == Kind::Datum &&
             word.span.of(line.text).find_first_not_of(U"0123456789.-") == std::u32string_view::npos;
    };
    const auto could_be = [this](const Word &word) {
      return word.is(",") || (word.kind == Kind::Datum && is_mostly_digits(word, line.text));
    };
    const auto numbers = std::ranges::count_if(list, is_number);
    const bool is_all_numbers = std::ranges::all_of(list, could_be) && numbers * 4 > std::ssize(list);
    for (const Word &word : list) {
      const auto text = word.span.of(line.text);
      const bool may_be_hex = habits.hex_data > 0 && text.find_first_of(U"Bb") != std::u32string_view::npos;
      if (word.kind != Kind::Datum || is_number(word) || !could_be(word) || may_be_hex) continue;
      const bool is_no_word =
          std::ranges::any_of(text, is_digit) || (context.is_only_misread && numbers >= instances_of_habit);
      if (habits.string_reads == 0 || (is_all_numbers && is_no_word))
        add(word.span, suspect + cost::further_slip * static_cast<int>(std::ranges::count_if(text, is_letter)),
            "is not a number");
    }
  }
};

} // namespace

void judge_statements(const Judge &judge) {
  const StatementJudge own{judge};
  for (const Statement &statement : statements_of(judge.line.words)) own.judge_statement(statement);
}

} // namespace typein::listing::doctor
