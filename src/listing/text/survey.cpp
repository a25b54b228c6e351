#include "listing/text/survey.hpp"

#include <algorithm>

#include "core/characters.hpp"
#include "core/contains.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "listing/text/file_name.hpp"
#include "listing/text/scanner.hpp"

namespace typein::listing {
namespace {

// Enough for the whole of any program that fits a machine, and it bounds the time that the clues take.
constexpr std::size_t max_surveyed = std::size_t{128} << 10U;

char narrow(char32_t c) { return c <= U'~' ? static_cast<char>(capital_of(c)) : ' '; }
char32_t widen(char c) { return static_cast<unsigned char>(c); }

bool has_word(std::string_view text, std::string_view word) {
  const auto letter_at = [text](std::size_t at) { return at < text.size() && is_letter(widen(text[at])); };
  for (auto at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    const auto end = at + word.size();
    if (!(letter_at(at) && letter_at(at - 1)) && !(letter_at(end - 1) && letter_at(end))) return true;
  }
  return false;
}

std::string first_of(Survey::Texts choices, const auto &is_found) {
  const auto *const found = std::ranges::find_if(choices, is_found);
  return found == choices.end() ? std::string() : std::string(trimmed_right(*found, " ("));
}

} // namespace

Survey::Survey(std::string_view file_name, std::span<const Row> rows)
    : extension_(extension_of(file_name)), remarks_(upper_case(std::string(base_name(file_name))) + '\n') {
  for (const Row &row : rows) {
    if (row.number() && !row.aside) {
      if (statements_.size() + strings_.size() < max_surveyed) add_line(row.text());
    } else if (remarks_.size() < max_surveyed) {
      std::ranges::transform(row.text(), std::back_inserter(remarks_), narrow);
      remarks_ += '\n';
    }
  }
}

void Survey::add_line(std::u32string_view text) {
  Scanner scanner(text);
  scanner.take_number();
  scanner.skip_spaces();
  capital_keywords_ |= is_capital(scanner.peek());
  bool in_string = false;
  while (!scanner.at_end()) {
    if (!in_string && scanner.take_in_any_case(U"REM")) {
      std::ranges::transform(scanner.rest().substr(0, max_surveyed - std::min(max_surveyed, remarks_.size())),
                             std::back_inserter(remarks_), narrow);
      break;
    }
    if (const auto value = in_string ? std::nullopt : scanner.take_number()) {
      numbers_.push_back(*value);
      statements_ += std::to_string(*value);
      continue;
    }
    const char32_t c = scanner.take();
    in_string = in_string != (c == U'"');
    (in_string ? strings_ : statements_) += narrow(c);
    (in_string ? small_in_strings_ : small_in_statements_) |=
        is_small(c) && c != U'l' && c != U'o'; // OCR gives these for digits.
  }
  statements_ += '\n';
}

std::string Survey::word(Texts choices) const {
  return first_of(choices, [this](std::string_view choice) { return has_word(statements_, choice); });
}

std::string Survey::quoted(Texts choices) const {
  return first_of(choices, [this](std::string_view choice) { return contains(strings_, choice); });
}

std::string Survey::mention(Texts choices) const {
  return first_of(choices,
                  [this](std::string_view choice) { return has_word(remarks_, choice) || has_word(strings_, choice); });
}

std::string Survey::extension(Texts choices) const {
  return first_of(choices, [this](std::string_view choice) { return choice == extension_; });
}

std::string Survey::number(int lowest, int highest) const {
  const auto found = std::ranges::find_if(numbers_, [=](int value) { return value >= lowest && value <= highest; });
  return found == numbers_.end() ? std::string() : std::to_string(*found);
}

} // namespace typein::listing
