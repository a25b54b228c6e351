#include "listing/doctor/changes.hpp"

#include <algorithm>
#include <array>

#include "core/contains.hpp"
#include "core/text.hpp"
#include "listing/doctor/quotes.hpp"
#include "listing/doctor/sketch.hpp"
#include "listing/text/matching.hpp"
#include "listing/text/scanner.hpp"

namespace typein::listing::doctor {
namespace {

constexpr std::size_t longest_word = 8;
// Authors give pi to more places than any machine keeps.
constexpr std::size_t longest_number = 20;
// A keyword of this length does not turn up by chance.
constexpr std::size_t shortest_evident = 4;
// A name is more often misspelled than it is two that have lost the sign between them.
constexpr int cutting_a_name = 4;

bool ends_value(char32_t c) { return is_alphanumeric(c) || is_one_of(c, U")$%\".π"); }
bool starts_value(char32_t c) { return is_alphanumeric(c) || is_one_of(c, U"(.\"$%π"); }

class Proposer {
public:
  Proposer(const Parse &line, const Context &context)
      : context_(context), language_(context.census.language()), sketch_(line.text, language_), text_(line.text),
        line_(line), fault_(line.fault ? std::optional(line.fault->position) : std::nullopt) {}

  // The editor may give up some way past the slip, but hardly before the word that has it.
  std::vector<Change> for_fault(std::size_t position) && {
    position = std::max(position, sketch_.body());
    const Span statement = sketch_.statement_around(position);
    std::size_t end = std::min(position + 1, statement.end);
    while (end < statement.end && end < position + longest_number &&
           (is_alphanumeric(text_[end]) || end <= position + 2))
      ++end;
    propose({statement.begin, end});
    propose_brackets(statement);
    propose_signs({statement.begin > 0 ? statement.begin - 1 : 0, std::min(end + 1, text_.size())});
    propose_spelling(statement);
    return std::move(*this).with_quotes();
  }

  std::vector<Change> for_oddities(std::span<const Oddity> oddities) && {
    for (const Oddity &oddity : oddities) {
      const auto is_its_datum = [&oddity](const Word &word) {
        return word.kind == Word::Kind::Datum && word.span.begin == oddity.span.begin;
      };
      if (std::ranges::any_of(line_.words, is_its_datum))
        propose_numbers(oddity.span.begin + (text_[oddity.span.begin] == U'-' ? 1 : 0));
      else if (sketch_.at(oddity.span.begin) != U'"')
        propose(oddity.span);
    }
    return std::move(*this).with_quotes();
  }

private:
  void add(Change change) {
    if ((fault_ || !change.is_rare) && !contains(changes_, change)) changes_.push_back(std::move(change));
  }

  void add_rare(Span span, std::u32string text) { add({span, std::move(text), cost::rare_slip, true}); }

  void propose(Span window) {
    for (const Sighting &keyword : sketch_.keywords())
      if (keyword.change && keyword.span.touches(window)) {
        Change change = *keyword.change;
        change.is_evident = !change.is_rare && keyword.span.size() >= shortest_evident;
        add(std::move(change));
      }
    while (window.begin > 0 && is_alphanumeric(text_[window.begin - 1])) --window.begin;
    for (std::size_t at = window.begin; at <= window.end; ++at) {
      if (!sketch_.is_code(at)) continue;
      if (at < window.end && sketch_.could_start_word(at)) {
        propose_numbers(at);
        propose_names(at);
      }
      if (at < window.end && starts_exponent(at)) propose_numbers(at);
      if (at < window.end) propose_characters(at);
      if (at > sketch_.body() && at < text_.size()) propose_insertions(at);
    }
  }

  void propose_numbers(std::size_t start) {
    std::u32string digits;
    for (std::size_t end = start; end < start + longest_number;) {
      const char32_t seen = sketch_.at(end++);
      const auto digit = is_digit(seen) || seen == U'.' ? seen : digit_like(seen);
      if (!digit) return;
      digits += *digit;
      if (is_digit(sketch_.at(end)) || sketch_.at(end) == U'$') continue;
      const auto sighting = sight(text_, start, digits, WordKind::Name);
      if (sighting && sighting->change && (sketch_.could_end_word(end) || (start == 0 && is_digit(sketch_.at(0)))))
        add(*sighting->change);
    }
  }

  void propose_names(std::size_t start) {
    for (const auto &[name, count] : context_.census.spellings())
      if (count > 0) propose_name(start, name, count);
    for (const Mention &mention : line_.mentions)
      if (!mention.needs_value() && !is_name(mention.span)) propose_name(start, mention.span.of(text_), 1);
  }

  void propose_name(std::size_t start, std::u32string_view name, int count) {
    auto sighting = sight(text_, start, name, WordKind::Name);
    if (!sighting || !sighting->change) return;
    const auto seen = sighting->span.of(text_);
    if (!name.ends_with(U'$') && !sketch_.could_end_word(sighting->span.end)) return;
    if (count == 1 && has_digit_inside(capitals_of(name)) && std::ranges::all_of(seen, is_letter)) return;
    if (!fault_ && !is_better_known(name, count, seen)) return;
    // A lone l is far more often a 1, unless the lines around it are at work with I.
    if (seen == U"I" || (seen == U"l" && !is_in_use_nearby(name))) sighting->change->cost += cost::clear_lead;
    add(*sighting->change);
  }

  // Of two spellings that come once each, a numbered one is the likelier if it is the first or has a sibling,
  // and otherwise a long one of letters. Between LO and L0 there is no telling.
  [[nodiscard]] bool is_better_known(std::u32string_view name, int count, std::u32string_view seen) const {
    const int lead = count - context_.census.times_spelled(seen);
    if (lead != 1 || count != 1) return lead > 0;
    if (has_digit_inside(capitals_of(name))) return false;
    const auto is_in_series = [this](std::u32string_view each) {
      return each.back() == U'1' || context_.census.has_sibling(capitals_of(each));
    };
    if (is_digit(name.back()) == is_digit(seen.back())) return !is_digit(seen.back()) || seen.size() > 3;
    return is_digit(name.back()) ? is_in_series(name) : seen.size() > 3 && !is_in_series(seen);
  }

  [[nodiscard]] bool is_in_use_nearby(std::u32string_view name) const {
    return std::ranges::any_of(std::array{text_, context_.neighbours}, [&](std::u32string_view text) {
      const Sketch sketch(text, language_);
      for (auto at = text.find(name); at != std::u32string_view::npos; at = text.find(name, at + 1))
        if (sketch.is_code(at) && sketch.could_start_word(at) && sketch.could_end_word(at + name.size()) &&
            !sketch.starts_keyword(at))
          return true;
      return false;
    });
  }

  // S9000 may be $9000 as well as 59000, as it is round, or in a listing that has such numbers.
  [[nodiscard]] bool could_start_hex(std::size_t at) const {
    constexpr int page = 0x100;
    const auto number = sketch_.could_start_word(at) ? Scanner(text_.substr(at + 1)).take_number(16, 2) : std::nullopt;
    const bool has_others = context_.census.habits().hex_numbers > 0 || std::ranges::any_of(line_.words, &Word::is_hex);
    return number && (has_others || (*number >= 0x10 * page && *number % page == 0));
  }

  // Whether this follows the E of a number.
  [[nodiscard]] bool starts_exponent(std::size_t at) const {
    return at > 1 && capital_of(text_[at - 1]) == U'E' && is_digit(text_[at - 2]);
  }

  void propose_characters(std::size_t at) {
    const char32_t seen = text_[at];
    if (seen == U'-' && !starts_exponent(at)) add({{at, at + 1}, U"="});
    const bool ends_name = is_alphanumeric(sketch_.at(at - 1)) && sketch_.could_end_word(at + 1);
    if ((ends_name || could_start_hex(at)) && likeness(seen, U'$') == Likeness::Usual) add({{at, at + 1}, U"$"});
    if (!fault_) return;
    // A name that the listing has nowhere else, or an abbreviation.
    for (const char32_t letter : std::u32string_view(U"OISB"))
      if (is_digit(seen) && at >= sketch_.body() && likeness(seen, letter) == Likeness::Usual &&
          !is_digit(sketch_.at(at - 1)) && !is_digit(sketch_.at(at + 1)))
        add({{at, at + 1}, {letter}, cost::usual_slip + cost::clear_lead, sketch_.at(at + 1) != U'$'});
    for (const char32_t digit : std::u32string_view(U"0126"))
      if (likeness(seen, digit) == Likeness::Rare && (is_digit(sketch_.at(at - 1)) || is_digit(sketch_.at(at + 1))))
        add_rare({at, at + 1}, {digit});
  }

  // A lost sign may have left a space in its place.
  void insert(std::size_t at, char32_t sign, int cost, bool is_rare = false) {
    add({{at, at}, {sign}, cost, is_rare});
    if (sketch_.at(at) == U' ' && at < text_.size()) add({{at, at + 1}, {sign}, cost, is_rare});
  }

  [[nodiscard]] bool is_name(Span span) const { return context_.census.times_spelled(span.of(text_)) > 0; }

  // 1.11.1 is two numbers, which may part anywhere between its points.
  [[nodiscard]] bool is_between_points(std::size_t at) const {
    constexpr std::u32string_view digits = U"0123456789";
    return sketch_.at(text_.find_last_not_of(digits, at)) == U'.' &&
           sketch_.at(text_.find_first_not_of(digits, at)) == U'.';
  }

  // Whether letters and digits that run together here could be two words, of which at least one is known.
  [[nodiscard]] bool could_cut(std::size_t at) const {
    if (!is_alphanumeric(sketch_.at(at - 1)) || !is_alphanumeric(sketch_.at(at))) return true;
    if (is_digit(text_[at - 1]) != is_digit(text_[at]) || sketch_.starts_keyword(at) || sketch_.ends_keyword(at))
      return true;
    if (is_between_points(at)) return true;
    for (std::size_t length = 1; length <= longest_word && length <= at; ++length) {
      if (sketch_.could_start_word(at - length) && is_name({at - length, at})) return true;
      if (at + length <= text_.size() && sketch_.could_end_word(at + length) && is_name({at, at + length})) return true;
    }
    return false;
  }

  // 2S is 25 and not 2*S, unless S is in use nearby or in some other product, and stars may have been lost.
  [[nodiscard]] bool is_more_like_number(std::size_t at) const {
    const std::size_t letter = is_digit(text_[at]) ? at - 1 : at;
    const auto name = text_.substr(letter, 1);
    const bool is_alone =
        letter < at ? sketch_.could_start_word(letter) : is_digit(text_[at - 1]) && sketch_.could_end_word(at + 1);
    if (!is_alone || !digit_like(name.front())) return false;
    // B2 is as near to B*2, though nobody multiplies by 0 or 1.
    const bool is_short_name = !fault_ && letter < at && text_[at] > U'1' && sketch_.could_end_word(at + 1);
    return context_.is_only_misread ||
           (!is_short_name && context_.census.uses_of(capitals_of(name)).products == 0 && !is_in_use_nearby(name));
  }

  [[nodiscard]] bool could_lose_colon(std::size_t at) const {
    const char32_t left = sketch_.before(at);
    const char32_t right = sketch_.from(at);
    if (!ends_value(left) && !is_one_of(left, U";,?'")) return false;
    if (right == U'.' && is_letter(text_[at - 1])) return false; // It would make a remark of an abbreviation.
    if (sketch_.starts_keyword(text_.find(right, at))) return true;
    if (line_.passes_over(at)) return text_.find(U'=', at) != std::u32string_view::npos;
    // NEWX=1 has a keyword in its name, and has not lost a colon.
    const auto so_far = trimmed_right(text_.substr(0, at));
    return (is_letter(right) || is_one_of(right, U".-%")) &&
           !ends_with_any(so_far, {U"END", U"STOP", U"NEW", U"RUN", U"LIST", U"CONT"});
  }

  void propose_insertions(std::size_t at) {
    const char32_t left = sketch_.before(at);
    const char32_t right = sketch_.from(at);
    if (left == 0 || right == 0 || !could_cut(at)) return;
    const bool is_in_word = is_alphanumeric(text_[at - 1]) && is_alphanumeric(text_[at]);
    const bool is_by_keyword = sketch_.starts_keyword(at) || sketch_.ends_keyword(at);
    const int cost = cost::usual_slip + (is_in_word && !is_by_keyword && !fault_ ? cutting_a_name : 0);
    if (is_in_word && is_by_keyword && (fault_ || language_.spaces_keywords())) add({{at, at}, U" "});
    if (could_lose_colon(at)) insert(at, U':', cost);
    if (!ends_value(left) || !starts_value(right) || left == U'.' || line_.passes_over(at)) return;
    insert(at, U'*', cost + (is_in_word && is_more_like_number(at) ? cost::clear_lead : 0));
    if (!fault_ || is_one_of(text_[at - 1], U".$") || (is_in_word && !is_digit(text_[at - 1])) ||
        (text_[at] != U' ' && text_[at - 1] != U' ' && (at + 1 < fault_ || at > *fault_ + 1)))
      return;
    // V31-31 has a minus for its equals sign, and has not lost one.
    for (const char32_t sign : std::u32string_view(is_in_word ? U",;" : U",;="))
      insert(at, sign, cost::rare_slip, true);
    if (text_[at] == U' ' && is_alphanumeric(text_[at - 1]) && is_digit(sketch_.at(at + 1))) add_rare({at, at + 1}, {});
  }

  void propose_brackets(Span statement) {
    int open = 0;
    for (std::size_t at = statement.begin; at < statement.end; ++at)
      if (sketch_.is_code(at) && is_one_of(text_[at], U"()")) open += text_[at] == U'(' ? 1 : -1;
    for (std::size_t at = std::max(statement.begin, sketch_.body() + 1); open != 0 && at <= statement.end; ++at) {
      const bool is_in_word = is_alphanumeric(text_[at - 1]) && is_alphanumeric(sketch_.at(at));
      if (!sketch_.is_code(at) || (is_in_word && (!could_cut(at) || (open > 0 && is_digit(text_[at]))))) continue;
      if (open > 0 && ends_value(sketch_.before(at))) add({{at, at}, U")"});
      if (open < 0 && (starts_value(sketch_.from(at)) || is_one_of(sketch_.from(at), U"-)"))) add({{at, at}, U"("});
    }
  }

  // After SYS the C64's editor takes anything, so a semicolon needs a statement that has them.
  [[nodiscard]] bool could_be(std::u32string_view sign, std::size_t at) const {
    if (sign == U".") return is_digit(sketch_.at(at + 1));
    return sign != U";" || !contains(capitals_of(sketch_.statement_around(at).of(text_)), "SYS");
  }

  void propose_signs(Span window) {
    struct Swap {
      std::u32string_view seen;
      std::u32string_view meant;
    };
    static constexpr auto swaps = std::to_array<Swap>({{U";", U":"},
                                                       {U":", U";"},
                                                       {U".", U","},
                                                       {U",", U"."},
                                                       {U"''", U"\""},
                                                       {U"{", U"("},
                                                       {U"[", U"("},
                                                       {U"}", U")"},
                                                       {U"]", U")"},
                                                       {U"~", U"="},
                                                       {U"\\*", U"*"}});
    for (std::size_t at = window.begin; at < window.end; ++at)
      for (const auto &[seen, meant] : swaps)
        if (text_.substr(at).starts_with(seen) && (sketch_.is_code(at) || meant == U"\"") && could_be(meant, at))
          add_rare({at, at + seen.size()}, std::u32string(meant));
  }

  // A short keyword is too near to those of other machines, as CLR is to CLS.
  void propose_spelling(Span statement) {
    constexpr std::size_t shortest = 5;
    for (std::size_t start = statement.begin; start < statement.end; ++start) {
      if (!is_letter(text_[start]) || is_letter(sketch_.at(start - 1)) || !sketch_.is_code(start)) continue;
      Span word{start, start};
      while (is_letter(sketch_.at(word.end))) ++word.end;
      const std::string seen = capitals_of(word.of(text_));
      for (std::u32string keyword : language_.keywords) {
        if (keyword.size() < shortest || keyword.front() != capital_of(text_[start]) ||
            !is_one_letter_off(seen, capitals_of(keyword)))
          continue;
        if (is_small(text_[start])) std::ranges::transform(keyword, keyword.begin(), small_of);
        add_rare(word, std::move(keyword));
      }
    }
  }

  std::vector<Change> with_quotes() && {
    for (Change &quote : lost_quotes(sketch_, context_.census)) add(std::move(quote));
    return std::move(changes_);
  }

  const Context &context_;
  const Language &language_;
  Sketch sketch_;
  std::u32string_view text_;
  const Parse &line_;
  std::optional<std::size_t> fault_;
  std::vector<Change> changes_;
};

} // namespace

std::vector<Change> changes_for(const Parse &line, std::span<const Oddity> oddities, const Context &context) {
  Proposer proposer(line, context);
  return line.fault ? std::move(proposer).for_fault(line.fault->position) : std::move(proposer).for_oddities(oddities);
}

} // namespace typein::listing::doctor
