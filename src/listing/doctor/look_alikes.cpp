#include "listing/doctor/look_alikes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/characters.hpp"
#include "core/contains.hpp"

namespace typein::listing::doctor {
namespace {

struct Confusion {
  char32_t meant;
  std::u32string_view usual;
  std::u32string_view rare;
};

constexpr auto confusions = std::to_array<Confusion>({
    {U'0', U"OoØø", U"DQ"},
    {U'1', U"Il|", U"i!"},
    {U'2', U"", U"Zz"},
    {U'5', U"Ss", U""},
    {U'6', U"", U"Gb"},
    {U'8', U"B", U"b"},
    {U'$', U"Ss", U"58§"},
    {U'B', U"8", U""},
    {U'D', U"", U"0O"},
    {U'G', U"", U"6"},
    {U'I', U"1l|", U"!"},
    {U'L', U"1I", U""},
    {U'O', U"0Øø", U"DQ"},
    {U'S', U"5", U"$"},
    {U'Z', U"", U"2"},
});

// A keyword may have been printed in either case, but a name's is known.
bool is_plainly_other(char32_t seen, char32_t meant) { return meant == U'L' || (meant == U'i' && seen == U'l'); }

// Whether the letters that were read rightly, or failing those the rest of the line's, are small.
bool is_in_small_letters(std::u32string_view seen, std::u32string_view line) {
  for (const auto text : {seen, line})
    for (const char32_t c : text)
      if (is_letter(c) && (text != seen || (c != U'l' && c != U'I'))) return is_small(c);
  return false;
}

// Collects the differences between a word and what stands in its place.
class Comparison {
public:
  explicit Comparison(std::u32string_view text) : text_(text) {}

  void differs(std::size_t at, std::u32string_view meant, bool is_rare) {
    if (change_)
      change_->text += text_.substr(change_->span.end, at - change_->span.end);
    else
      change_ = {{at, at}, {}, cost::usual_slip - cost::further_slip};
    change_->span.end = at + 1;
    change_->text += meant;
    change_->cost += cost::further_slip + (is_rare ? cost::rare_slip - cost::usual_slip : 0);
    change_->is_rare |= is_rare;
  }

  [[nodiscard]] Sighting sighting(Span span, WordKind kind) && {
    if (change_ && kind != WordKind::Name && is_in_small_letters(span.of(text_), text_))
      std::ranges::transform(change_->text, change_->text.begin(), small_of);
    return {span, std::move(change_)};
  }

private:
  std::u32string_view text_;
  std::optional<Change> change_;
};

} // namespace

Likeness likeness(char32_t seen, char32_t meant) {
  const auto *const found = std::ranges::find(confusions, meant, &Confusion::meant);
  if (found == confusions.end()) return Likeness::None;
  if (contains(found->usual, seen)) return Likeness::Usual;
  return contains(found->rare, seen) ? Likeness::Rare : Likeness::None;
}

std::optional<char32_t> digit_like(char32_t seen) {
  for (const char32_t digit : std::u32string_view(U"0158"))
    if (likeness(seen, digit) == Likeness::Usual) return digit;
  return std::nullopt;
}

std::optional<Sighting> sight(std::u32string_view text, std::size_t start, std::u32string_view word, WordKind kind) {
  const auto seen = [text](std::size_t index) { return index < text.size() ? text[index] : 0; };
  Comparison comparison(text);
  std::size_t at = start;
  bool may_split = kind != WordKind::Name;
  for (std::size_t index = 0; index < word.size(); ++index) {
    const char32_t meant = capital_of(word[index]);
    if (meant == U' ' && seen(at) != U' ') continue;
    if (index > 0 && seen(at) == U'.' && kind == WordKind::Abbreviated)
      return std::move(comparison).sighting({start, at + 1}, kind);
    if (index > 0 && seen(at) == U' ' && meant != U' ' && std::exchange(may_split, false))
      comparison.differs(at++, {}, false);
    if (capital_of(seen(at)) != meant) {
      const Likeness like = likeness(seen(at), meant);
      if (like == Likeness::None || (kind == WordKind::Name && is_plainly_other(seen(at), word[index])))
        return std::nullopt;
      comparison.differs(at, word.substr(index, 1), like == Likeness::Rare);
    }
    ++at;
  }
  return std::move(comparison).sighting({start, at}, kind);
}

std::string capitals_of(std::u32string_view text) {
  std::string capitals;
  for (const char32_t c : text) capitals += static_cast<char>(capital_of(c));
  return capitals;
}

bool has_digit_inside(std::string_view name) {
  const auto digit = name.find_first_of("0123456789");
  return digit != std::string_view::npos && name.find_first_not_of("0123456789$%", digit) != std::string_view::npos;
}

bool is_one_letter_off(std::string_view one, std::string_view other) {
  if (one.size() < other.size()) std::swap(one, other);
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(one, other).in2 - other.begin());
  one.remove_prefix(same);
  other.remove_prefix(same);
  if (one.size() != other.size()) return one.substr(1) == other;
  if (one.empty()) return false;
  return one.substr(1) == other.substr(1) ||
         (one[0] == other[1] && one[1] == other[0] && one.substr(2) == other.substr(2));
}

} // namespace typein::listing::doctor
