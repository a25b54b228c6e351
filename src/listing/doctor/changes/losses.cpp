// Spaces, signs and brackets that were lost.

#include "core/contains.hpp"
#include "core/text.hpp"
#include "listing/doctor/changes/proposer.hpp"
#include "listing/text/matching.hpp"

namespace typein::listing::doctor {
namespace {

constexpr std::size_t longest_word = 8;
// A name is more often misspelled than it is two that have lost the sign between them.
constexpr int cutting_a_name = 4;

bool ends_value(char32_t c) { return is_alphanumeric(c) || is_one_of(c, U")$%\".π"); }
bool starts_value(char32_t c) { return is_alphanumeric(c) || is_one_of(c, U"(.\"$%π"); }

struct Losses : Proposer {
  // A lost sign may have left a space in its place.
  void insert(std::size_t at, char32_t sign, int cost, bool is_rare = false) const {
    add({{at, at}, {sign}, cost, is_rare});
    if (sketch.at(at) == U' ' && at < text.size()) add({{at, at + 1}, {sign}, cost, is_rare});
  }

  // 1.11.1 is two numbers, which may part anywhere between its points.
  [[nodiscard]] bool is_between_points(std::size_t at) const {
    constexpr std::u32string_view digits = U"0123456789";
    return sketch.at(text.find_last_not_of(digits, at)) == U'.' &&
           sketch.at(text.find_first_not_of(digits, at)) == U'.';
  }

  // Whether letters and digits that run together here could be two words, of which at least one is known.
  [[nodiscard]] bool could_cut(std::size_t at) const {
    if (!is_alphanumeric(sketch.at(at - 1)) || !is_alphanumeric(sketch.at(at))) return true;
    if (is_digit(text[at - 1]) != is_digit(text[at]) || sketch.starts_keyword(at) || sketch.ends_keyword(at))
      return true;
    if (is_between_points(at)) return true;
    for (std::size_t length = 1; length <= longest_word && length <= at; ++length) {
      if (sketch.could_start_word(at - length) && is_name({at - length, at})) return true;
      if (at + length <= text.size() && sketch.could_end_word(at + length) && is_name({at, at + length})) return true;
    }
    return false;
  }

  // 2S is 25 and not 2*S, unless S is in use nearby or in some other product, and stars may have been lost.
  [[nodiscard]] bool is_more_like_number(std::size_t at) const {
    const std::size_t letter = is_digit(text[at]) ? at - 1 : at;
    const auto name = text.substr(letter, 1);
    const bool is_alone =
        letter < at ? sketch.could_start_word(letter) : is_digit(text[at - 1]) && sketch.could_end_word(at + 1);
    if (!is_alone || !digit_like(name.front())) return false;
    // B2 is as near to B*2, though nobody multiplies by 0 or 1.
    const bool is_short_name = !fault && letter < at && text[at] > U'1' && sketch.could_end_word(at + 1);
    return context.is_only_misread ||
           (!is_short_name && context.census.uses_of(capitals_of(name)).products == 0 && !is_in_use_nearby(name));
  }

  [[nodiscard]] bool could_lose_colon(std::size_t at) const {
    const char32_t left = sketch.before(at);
    const char32_t right = sketch.from(at);
    if (!ends_value(left) && !is_one_of(left, U";,?'")) return false;
    if (right == U'.' && is_letter(text[at - 1])) return false; // It would make a remark of an abbreviation.
    if (sketch.starts_keyword(text.find(right, at))) return true;
    if (line.passes_over(at)) return contains(text.substr(at), U'=');
    // NEWX=1 has a keyword in its name, and has not lost a colon.
    const auto so_far = trimmed_right(text.substr(0, at));
    return (is_letter(right) || is_one_of(right, U".-%")) &&
           !ends_with_any(so_far, {U"END", U"STOP", U"NEW", U"RUN", U"LIST", U"CONT"});
  }

  void propose_insertions(std::size_t at) const {
    const char32_t left = sketch.before(at);
    const char32_t right = sketch.from(at);
    if (left == 0 || right == 0 || !could_cut(at)) return;
    const bool is_in_word = is_alphanumeric(text[at - 1]) && is_alphanumeric(text[at]);
    const bool is_by_keyword = sketch.starts_keyword(at) || sketch.ends_keyword(at);
    const int cost = cost::usual_slip + (is_in_word && !is_by_keyword && !fault ? cutting_a_name : 0);
    if (is_in_word && is_by_keyword && (fault || language.spaces_keywords())) add({{at, at}, U" "});
    if (could_lose_colon(at)) insert(at, U':', cost);
    if (!ends_value(left) || !starts_value(right) || left == U'.' || line.passes_over(at)) return;
    insert(at, U'*', cost + (is_in_word && is_more_like_number(at) ? cost::clear_lead : 0));
    if (!fault || is_one_of(text[at - 1], U".$") || (is_in_word && !is_digit(text[at - 1])) ||
        (text[at] != U' ' && text[at - 1] != U' ' && (at + 1 < fault || at > *fault + 1)))
      return;
    // V31-31 has a minus for its equals sign, and has not lost one.
    for (const char32_t sign : std::u32string_view(is_in_word ? U",;" : U",;="))
      insert(at, sign, cost::rare_slip, true);
    if (text[at] == U' ' && is_alphanumeric(text[at - 1]) && is_digit(sketch.at(at + 1))) add_rare({at, at + 1}, {});
  }

  void propose_brackets(Span statement) const {
    int open = 0;
    for (std::size_t at = statement.begin; at < statement.end; ++at)
      if (sketch.is_code(at) && is_one_of(text[at], U"()")) open += text[at] == U'(' ? 1 : -1;
    for (std::size_t at = std::max(statement.begin, sketch.body() + 1); open != 0 && at <= statement.end; ++at) {
      const bool is_in_word = is_alphanumeric(text[at - 1]) && is_alphanumeric(sketch.at(at));
      if (!sketch.is_code(at) || (is_in_word && (!could_cut(at) || (open > 0 && is_digit(text[at]))))) continue;
      if (open > 0 && ends_value(sketch.before(at))) add({{at, at}, U")"});
      if (open < 0 && (starts_value(sketch.from(at)) || is_one_of(sketch.from(at), U"-)"))) add({{at, at}, U"("});
    }
  }
};

} // namespace

void propose_insertions(const Proposer &proposer, std::size_t at) { Losses{proposer}.propose_insertions(at); }

void propose_brackets(const Proposer &proposer, Span statement) { Losses{proposer}.propose_brackets(statement); }

} // namespace typein::listing::doctor
