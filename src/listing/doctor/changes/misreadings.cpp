// Characters that were taken for others.

#include <algorithm>
#include <array>

#include "core/characters.hpp"
#include "core/contains.hpp"
#include "listing/doctor/changes/proposer.hpp"
#include "listing/text/scanner.hpp"

namespace typein::listing::doctor {
namespace {

struct Misreadings : Proposer {
  void propose_numbers(std::size_t start) const {
    std::u32string digits;
    for (std::size_t end = start; end < start + longest_number;) {
      const char32_t seen = sketch.at(end++);
      const auto digit = is_digit(seen) || seen == U'.' ? seen : digit_like(seen);
      if (!digit) return;
      digits += *digit;
      if (is_digit(sketch.at(end)) || sketch.at(end) == U'$' || may_be_meant({start, end})) continue;
      const auto sighting = sight(text, start, digits, WordKind::Name);
      if (sighting && sighting->change && (sketch.could_end_word(end) || (start == 0 && is_digit(sketch.at(0)))))
        add(*sighting->change);
    }
  }

  // B and S are too common as names to be taken for 8 and 5, where one that is never set does no harm.
  [[nodiscard]] bool may_be_meant(Span word) const {
    const auto is_the_word = [word](const Mention &mention) { return mention.span.begin == word.begin; };
    return !fault && !language.needs_values() && (word.of(text) == U"B" || word.of(text) == U"S") &&
           std::ranges::any_of(line.mentions, is_the_word);
  }

  void propose_names(std::size_t start) const {
    for (const auto &[name, count] : context.census.spellings())
      if (count > 0) propose_name(start, name, count);
    for (const Mention &mention : line.mentions)
      if (!mention.needs_value() && !is_name(mention.span)) propose_name(start, mention.span.of(text), 1);
  }

  void propose_name(std::size_t start, std::u32string_view name, int count) const {
    auto sighting = sight(text, start, name, WordKind::Name);
    if (!sighting || !sighting->change) return;
    const auto seen = sighting->span.of(text);
    if (!name.ends_with(U'$') && !sketch.could_end_word(sighting->span.end)) return;
    if (count == 1 && has_digit_inside(capitals_of(name)) && std::ranges::all_of(seen, is_letter)) return;
    if (!fault && !is_better_known(name, count, seen)) return;
    // A lone l is far more often a 1, unless the lines around it are at work with I.
    if (seen == U"I" || (seen == U"l" && !is_in_use_nearby(name))) sighting->change->cost += cost::clear_lead;
    add(*sighting->change);
  }

  // Of two spellings that come once each, a numbered one is the likelier if it is the first or has a sibling,
  // and otherwise a long one of letters. Between LO and L0 there is no telling.
  [[nodiscard]] bool is_better_known(std::u32string_view name, int count, std::u32string_view seen) const {
    const int lead = count - context.census.times_spelled(seen);
    if (lead != 1 || count != 1) return lead > 0;
    if (has_digit_inside(capitals_of(name))) return false;
    const auto is_in_series = [this](std::u32string_view each) {
      return each.back() == U'1' || context.census.has_sibling(capitals_of(each));
    };
    if (is_digit(name.back()) == is_digit(seen.back())) return !is_digit(seen.back()) || seen.size() > 3;
    return is_digit(name.back()) ? is_in_series(name) : seen.size() > 3 && !is_in_series(seen);
  }

  // S9000 may be $9000 as well as 59000, as it is round, or in a listing that has such numbers.
  [[nodiscard]] bool could_start_hex(std::size_t at) const {
    constexpr int page = 0x100;
    const auto number = sketch.could_start_word(at) ? Scanner(text.substr(at + 1)).take_number(16, 2) : std::nullopt;
    const bool has_others = context.census.habits().hex_numbers > 0 || std::ranges::any_of(line.words, &Word::is_hex);
    return number && (has_others || (*number >= 0x10 * page && *number % page == 0));
  }

  // Whether this follows the E of a number.
  [[nodiscard]] bool starts_exponent(std::size_t at) const {
    return at > 1 && capital_of(text[at - 1]) == U'E' && is_digit(text[at - 2]);
  }

  void propose_characters(std::size_t at) const {
    const char32_t seen = text[at];
    if (seen == U'-' && !starts_exponent(at)) add({{at, at + 1}, U"="});
    const bool ends_name = is_alphanumeric(sketch.at(at - 1)) && sketch.could_end_word(at + 1);
    if ((ends_name || could_start_hex(at)) && likeness(seen, U'$') == Likeness::Usual) add({{at, at + 1}, U"$"});
    if (!fault) return;
    // A name that the listing has nowhere else, or an abbreviation.
    for (const char32_t letter : std::u32string_view(U"OISB"))
      if (is_digit(seen) && at >= sketch.body() && likeness(seen, letter) == Likeness::Usual &&
          !is_digit(sketch.at(at - 1)) && !is_digit(sketch.at(at + 1)))
        add({{at, at + 1}, {letter}, cost::usual_slip + cost::clear_lead, sketch.at(at + 1) != U'$'});
    for (const char32_t digit : std::u32string_view(U"0126"))
      if (likeness(seen, digit) == Likeness::Rare && (is_digit(sketch.at(at - 1)) || is_digit(sketch.at(at + 1))))
        add_rare({at, at + 1}, {digit});
  }

  // After SYS the C64's editor takes anything, so a semicolon needs a statement that has them.
  [[nodiscard]] bool could_be(std::u32string_view sign, std::size_t at) const {
    if (sign == U".") return is_digit(sketch.at(at + 1));
    return sign != U";" || !contains(capitals_of(sketch.statement_around(at).of(text)), "SYS");
  }

  void propose_signs(Span window) const {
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
        if (text.substr(at).starts_with(seen) && (sketch.is_code(at) || meant == U"\"") && could_be(meant, at))
          add_rare({at, at + seen.size()}, std::u32string(meant));
  }

  // A short keyword is too near to those of other machines, as CLR is to CLS.
  void propose_spelling(Span statement) const {
    constexpr std::size_t shortest = 5;
    for (std::size_t start = statement.begin; start < statement.end; ++start) {
      if (!is_letter(text[start]) || is_letter(sketch.at(start - 1)) || !sketch.is_code(start)) continue;
      Span word{start, start};
      while (is_letter(sketch.at(word.end))) ++word.end;
      const std::string seen = capitals_of(word.of(text));
      for (std::u32string keyword : language.keywords) {
        if (keyword.size() < shortest || keyword.front() != capital_of(text[start]) ||
            !is_one_letter_off(seen, capitals_of(keyword)))
          continue;
        if (is_small(text[start])) std::ranges::transform(keyword, keyword.begin(), small_of);
        add_rare(word, std::move(keyword));
      }
    }
  }
};

} // namespace

void propose_numbers(const Proposer &proposer, std::size_t start) { Misreadings{proposer}.propose_numbers(start); }

void propose_look_alikes(const Proposer &proposer, std::size_t at) {
  const Misreadings own{proposer};
  if (own.sketch.could_start_word(at) || own.starts_exponent(at)) own.propose_numbers(at);
  if (own.sketch.could_start_word(at)) own.propose_names(at);
  own.propose_characters(at);
}

void propose_signs(const Proposer &proposer, Span window) { Misreadings{proposer}.propose_signs(window); }

void propose_spelling(const Proposer &proposer, Span statement) { Misreadings{proposer}.propose_spelling(statement); }

} // namespace typein::listing::doctor
