#include "listing/doctor/sketch.hpp"

#include <algorithm>

#include "core/contains.hpp"
#include "listing/text/matching.hpp"

namespace typein::listing::doctor {

Sketch::Sketch(std::u32string_view text, const Language &language) : text_(text), marks_(text.size() + 1) {
  while (is_digit(at(body_))) ++body_;
  for (std::size_t index = 0; index <= text.size(); ++index) {
    if (!has_odd_quotes_) {
      marks_[index] |= Code;
      if (index >= body_ || index + 1 == body_) sight_keywords(index, language);
      if (could_start_word(index) && starts_with_word(text.substr(index), U"REM")) break;
    }
    has_odd_quotes_ = has_odd_quotes_ != (at(index) == U'"');
  }
}

void Sketch::sight_keywords(std::size_t index, const Language &language) {
  const char32_t first = at(index);
  if (first == U' ') return;
  if (first == U'?') {
    marks_[index] |= KeywordStart;
    marks_[index + 1] |= KeywordEnd;
  }
  std::u32string initials(1, capital_of(first));
  for (const char32_t letter : std::u32string_view(U"BDGILOS"))
    if (likeness(first, letter) != Likeness::None) initials += letter;
  for (const std::u32string &keyword : language.keywords) {
    if (!contains(initials, keyword.front())) continue;
    auto sighting = sight(text_, index, keyword, language.is_atari() ? WordKind::Abbreviated : WordKind::Keyword);
    if (!sighting) continue;
    if (!sighting->change || !sighting->change->is_rare) {
      marks_[index] |= KeywordStart;
      marks_[sighting->span.end] |= KeywordEnd;
    }
    keywords_.push_back(std::move(*sighting));
  }
}

char32_t Sketch::before(std::size_t index) const {
  const std::size_t found = text_.substr(0, index).find_last_not_of(U' ');
  return found == std::u32string_view::npos || found < body_ ? 0 : text_[found];
}

char32_t Sketch::from(std::size_t index) const {
  const std::size_t found = text_.find_first_not_of(U' ', index);
  return found == std::u32string_view::npos ? 0 : text_[found];
}

Span Sketch::statement_around(std::size_t index) const {
  const auto is_colon = [this](std::size_t each) { return text_[each] == U':' && is_code(each); };
  Span span{std::min(index, text_.size()), std::min(index, text_.size())};
  while (span.begin > 0 && !is_colon(span.begin - 1)) --span.begin;
  while (span.end < text_.size() && !is_colon(span.end)) ++span.end;
  return span;
}

bool Sketch::could_start_word(std::size_t index) const {
  return !is_alphanumeric(at(index - 1)) || ends_keyword(index) || index <= body_;
}

bool Sketch::could_end_word(std::size_t index) const { return !is_alphanumeric(at(index)) || starts_keyword(index); }

} // namespace typein::listing::doctor
