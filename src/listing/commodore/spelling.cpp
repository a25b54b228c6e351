#include "listing/commodore/spelling.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "basic/dialects/commodore/start.hpp"
#include "core/contains.hpp"
#include "core/unicode.hpp"
#include "hardware/c64/petscii.hpp"
#include "listing/missing_characters.hpp"
#include "listing/text/matching.hpp"
#include "listing/text/scanner.hpp"

namespace typein::listing::cbm {
namespace {

constexpr auto nowhere = std::u32string_view::npos;
constexpr std::size_t max_escape_length = 80;
// Even a line of nothing but the longest keyword would not fit.
constexpr std::size_t max_typed_length = commodore::max_line_length * std::string_view("RESTORE").size();
// Habits show long before this, and it bounds the time that they take.
constexpr std::size_t max_studied = std::size_t{128} << 10U;

// What lies between the marks, if the text starts with the first. Otherwise nothing.
std::u32string_view enclosed(std::u32string_view text, std::u32string_view open, std::u32string_view close) {
  if (!text.starts_with(open)) return {};
  const auto rest = text.substr(open.size(), max_escape_length);
  const std::size_t end = rest.find(close);
  return end == nowhere ? std::u32string_view() : rest.substr(0, end);
}

// The text with only its statements left: not the insides of strings, braces, DATA and REM.
std::u32string statements_in(std::u32string_view text) {
  std::u32string statements;
  bool in_string = false;
  bool in_data = false;
  for (Scanner scanner(text); !scanner.at_end();) {
    const auto rest = scanner.rest();
    const bool counts = !in_string && !in_data;
    if (counts && starts_with_word(rest, U"REM")) return statements.append(rest.substr(0, 3));
    if (counts && (scanner.take_in_any_case(U"DATA") || scanner.take(U"dA"))) {
      statements += rest.substr(0, rest.size() - scanner.rest().size());
      in_data = true;
    } else if (!scanner.take(enclosed(rest, U"{", U"}").empty() ? U"{" : rest.substr(0, rest.find(U'}')))) {
      const char32_t character = scanner.take();
      in_string = in_string != (character == U'"');
      in_data = in_data && (in_string || character != U':');
      if (counts) statements += character;
    }
  }
  return statements;
}

// Whether the text's last letter, pressed with SHIFT, stands for the rest of a keyword.
bool ends_abbreviation(std::u32string_view text) {
  constexpr std::size_t longest = 7;
  Bytes typed{code_of(text.back(), Capitals::Shifted).value_or(0)};
  for (text.remove_suffix(1); !text.empty() && is_small(text.back()) && typed.size() < longest; text.remove_suffix(1)) {
    typed.insert(typed.begin(), low_byte(capital_of(text.back())));
    const auto with = commodore::enter_line(typed);
    const auto without = commodore::enter_line(ByteView(typed).first(typed.size() - 1));
    if (with && without && with->text != without->text) return true;
  }
  return false;
}

// The machine drops any shifted letter that does not end an abbreviation, which nobody would mean it to.
Capitals capitals_in(std::u32string_view line, Capitals usual) {
  const std::u32string statements = statements_in(line.substr(0, max_typed_length * 4));
  for (std::size_t at = 0; at < statements.size(); ++at) {
    if (!is_capital(statements[at])) continue;
    if (!ends_abbreviation(std::u32string_view(statements).substr(0, at + 1))) return Capitals::Plain;
    usual = Capitals::Shifted;
  }
  return usual;
}

// Nobody would show these to a player, as they might [F1] or [UP].
bool is_surely_a_key(std::u32string_view name, const Bytes &codes) {
  const bool is_repeat = codes.size() > 1 && codes[0] == codes[1];
  return is_repeat ||
         starts_with_any(name, {U"CLR", U"CLEAR", U"CLS", U"RV", U"WHT", U"BLK", U"SHFT", U"CMDR", U"CRSR"});
}

// What the text's first character says about the listing's brackets.
Brackets brackets_shown_by(std::u32string_view text) {
  if (!codes_of_keys(enclosed(text, U"{", U"}")).empty()) return Brackets::Text;
  const auto name = enclosed(text, U"[", U"]");
  const Bytes codes = codes_of_keys(name);
  if (codes.empty()) return Brackets::Unclear;
  const bool comes_twice = enclosed(text.substr(name.size() + 2), U"[", U"]") == name;
  return comes_twice || is_surely_a_key(name, codes) ? Brackets::Keys : Brackets::Unclear;
}

// Even where brackets are keys, "PRESS [RETURN]" and "[F1] TO START" are text.
bool is_shown_to_player(const Bytes &codes, char32_t before, char32_t after) {
  const Byte code = codes.front();
  const bool is_asked_for = code == '\r' || code == ' ' || (code >= 133 && code <= 140);
  return codes.size() == 1 && is_asked_for && (before == U' ' || after == U' ');
}

class Speller {
public:
  Speller(Habits habits, std::u32string_view text)
      : text_(text), brackets_(habits.brackets), capitals_(capitals_in(text, habits.capitals)), missing_(text) {}

  std::variant<Spelled<Byte>, Fault> spell_all() && {
    while (at_ < text_.size()) {
      const std::size_t start = at_;
      const std::size_t count = line_.typed.size();
      if (!take_escape())
        if (auto refusal = take_character()) return std::move(*refusal);
      if (line_.typed.size() > max_typed_length) return Fault{start, "the line is far longer than any that it holds"};
      if (contains(ByteView(line_.typed).subspan(count), 0))
        return Fault{start, "the code 0 would end the line here; use CHR$(0)"};
      line_.positions.resize(line_.typed.size(), start);
    }
    if (missing_.caveat()) line_.caveat = missing_.caveat();
    return std::move(line_);
  }

private:
  bool take(const Bytes &codes, std::size_t length) {
    append(line_.typed, codes);
    if (!codes.empty()) at_ += length;
    return !codes.empty();
  }

  // Three codes show pi, and CBM prg Studio writes it as {126}. Only one of them is the number.
  [[nodiscard]] Bytes as_typed(const Bytes &codes) const {
    constexpr Byte pi = 255;
    const bool shows_pi = codes.size() == 1 && c64::screen_code_of(codes.front()) == c64::screen_code_of(pi) &&
                          !c64::is_control(codes.front());
    return shows_pi && std::ranges::count(line_.typed, '"') % 2 == 0 ? Bytes{pi} : codes;
  }

  bool take_escape() {
    const auto rest = text_.substr(at_);
    if (const auto name = enclosed(rest, U"{", U"}"); !name.empty())
      return take(as_typed(codes_in_braces(name, capitals_)), name.size() + 2);
    if (const auto name = enclosed(rest, U"[<", U">]"); !name.empty())
      return take(codes_of_commodore_key(name), name.size() + 4);
    return brackets_ != Brackets::Text && take_bracketed(enclosed(rest, U"[", U"]"));
  }

  bool take_bracketed(std::u32string_view name) {
    const Bytes codes = codes_of_keys(name);
    if (codes.empty()) return false;
    const std::size_t end = at_ + name.size() + 2;
    if (is_shown_to_player(codes, at_ > 0 ? text_[at_ - 1] : 0, end < text_.size() ? text_[end] : 0)) return false;
    if (brackets_ == Brackets::Keys) return take(codes, end - at_);
    if (!line_.caveat)
      line_.caveat = {at_, fmt::format("[{0}] is kept as text; for the key, write {{{0}}}", to_utf8(name))};
    return false;
  }

  std::optional<Fault> take_character() {
    auto code = code_of(text_[at_], capitals_);
    if (!code) {
      if (auto refusal = missing_.refusal_at(at_)) {
        if (const auto name = enclosed(text_.substr(at_), U"{", U"}"); !name.empty())
          refusal->message = fmt::format("Typein knows no key or code {{{}}}", to_utf8(name));
        return refusal;
      }
    }
    line_.typed.push_back(code.value_or(MissingCharacters::stand_in));
    ++at_;
    return std::nullopt;
  }

  std::u32string_view text_;
  Brackets brackets_;
  Capitals capitals_;
  MissingCharacters missing_;
  std::size_t at_ = 0;
  Spelled<Byte> line_;
};

} // namespace

Habits habits_of(std::span<const Row> rows) {
  Habits habits{Capitals::Plain, Brackets::Unclear};
  std::ptrdiff_t lead_of_small = 0;
  std::size_t studied = 0;
  for (const Row &row : rows) {
    if (!row.number() || row.aside) continue;
    const std::u32string statements = statements_in(row.text());
    lead_of_small += std::ranges::count_if(statements, is_small) - std::ranges::count_if(statements, is_capital);
    // One key in braces settles it, whatever has been seen in brackets.
    for (auto rest = row.text(); !rest.empty() && habits.brackets != Brackets::Text; rest.remove_prefix(1))
      if (rest.front() == U'{' || rest.front() == U'[')
        if (const Brackets shown = brackets_shown_by(rest); shown != Brackets::Unclear) habits.brackets = shown;
    studied += row.text().size();
    if (studied > max_studied) break;
  }
  if (lead_of_small > 0) habits.capitals = Capitals::Shifted;
  return habits;
}

std::variant<Spelled<Byte>, Fault> spell(Habits habits, std::u32string_view text) {
  return Speller(habits, text).spell_all();
}

} // namespace typein::listing::cbm
