#include "listing/atari/spelling.hpp"

#include <algorithm>
#include <array>

#include "hardware/atari/atascii.hpp"
#include "listing/atari/encoding.hpp"
#include "listing/missing_characters.hpp"
#include "listing/text/matching.hpp"
#include "listing/text/scanner.hpp"

namespace typein::listing::xl {
namespace {

constexpr int max_repeats = 255; // No string is longer.

// tbxl-parser's names for the first 32 codes, and then for some others.
constexpr auto low_names = std::to_array<std::u32string_view>(
    {U"heart",     U"rbranch",  U"rline",     U"tlcorner", U"lbranch", U"blcorner", U"udiag", U"ddiag",
     U"rtriangle", U"brblock",  U"ltriangle", U"trblock",  U"tlblock", U"tline",    U"bline", U"blblock",
     U"clubs",     U"brcorner", U"hline",     U"cross",    U"ball",    U"bbar",     U"lline", U"bbranch",
     U"tbranch",   U"lbar",     U"trcorner",  U"esc",      U"up",      U"down",     U"left",  U"right"});

constexpr auto other_names = std::to_array<std::pair<std::u32string_view, Byte>>({{U"diamond", 96},
                                                                                  {U"spade", 123},
                                                                                  {U"vline", 124},
                                                                                  {U"clr", 125},
                                                                                  {U"del", 126},
                                                                                  {U"ins", 127},
                                                                                  {U"tbar", 149},
                                                                                  {U"rbar", 153},
                                                                                  {U"eol", 155},
                                                                                  {U"bell", 253}});

std::optional<Byte> code_named(std::u32string_view name) {
  if (const auto *const low = std::ranges::find(low_names, name); low != low_names.end())
    return low_byte(low - low_names.begin());
  for (const auto &[other, code] : other_names)
    if (other == name) return code;
  return std::nullopt;
}

// As in \7D. The digits must be capitals.
std::optional<Byte> take_hex_escape(Scanner &scanner) {
  Scanner ahead = scanner;
  if (!ahead.take(U"\\") || std::ranges::any_of(ahead.rest().substr(0, 2), is_small)) return std::nullopt;
  const auto code = ahead.take_number(16, 2, 2);
  if (!code) return std::nullopt;
  scanner = ahead;
  return low_byte(*code);
}

class Speller {
public:
  Speller(Backslashes backslashes, std::u32string_view text)
      : backslashes_(backslashes), scanner_(text), missing_(text) {}

  std::variant<Spelled<Byte>, Fault> spell() && {
    while (!scanner_.at_end() && !fault_) statement();
    if (fault_) return std::move(*fault_);
    result_.positions.push_back(scanner_.position());
    result_.caveat = missing_.caveat();
    return std::move(result_);
  }

private:
  // Up to and with its colon or its THEN.
  void statement() {
    while (!scanner_.at_end() && (scanner_.peek() == U' ' || is_digit(scanner_.peek()))) character();
    if (scanner_.peek() == U'\'') return comment();
    if (takes_rest_of_line(scanner_.rest())) return rest_of_line();
    while (!scanner_.at_end() && !fault_) {
      start_ = scanner_.position();
      if (scanner_.take(U"[\"")) {
        extended_string();
      } else if (scanner_.peek() == U'"') {
        plain_string();
      } else if (scanner_.peek() == U'\'') {
        return skip_rest();
      } else if (starts_with_word(scanner_.rest(), U"THEN")) {
        for (int letter = 0; letter < 4; ++letter) capital();
        return;
      } else if (capital() == U':') {
        return;
      }
    }
  }

  // An empty REM keeps the line for whatever jumps to it.
  void comment() {
    start_ = scanner_.position();
    add('.');
    skip_rest();
  }

  void skip_rest() {
    while (!scanner_.at_end()) scanner_.take();
  }

  void rest_of_line() {
    const std::size_t longest = std::u32string_view(starts_with_word(scanner_.rest(), U"D") ? U"DATA" : U"REM").size();
    for (std::size_t letter = 0; letter < longest && is_letter(scanner_.peek()); ++letter) capital();
    while (!scanner_.at_end() && !fault_) character();
    // Spaces after the last number of a DATA line are a slip, and READ would stop at them.
    const auto last = std::find_if(result_.typed.rbegin(), result_.typed.rend(), [](Byte code) { return code != ' '; });
    if (last == result_.typed.rend() || !is_digit(*last)) return;
    result_.typed.erase(last.base(), result_.typed.end());
    result_.positions.resize(result_.typed.size());
  }

  void plain_string() {
    character();
    while (!scanner_.at_end() && !fault_) {
      start_ = scanner_.position();
      if (backslashes_ == Backslashes::Escapes && escape()) continue;
      if (character() == U'"') return;
    }
  }

  // As in ["~SCORE~{3*heart}"].
  void extended_string() {
    const std::size_t opening = start_;
    add('"');
    for (Byte inverse = 0; !fault_;) {
      start_ = scanner_.position();
      if (scanner_.take(U"\"]")) return add('"');
      if (scanner_.at_end()) {
        fault_ = {opening, "this string has no \"] to end it"};
      } else if (scanner_.take(U"~")) {
        inverse ^= atari::inverse_bit;
      } else if (scanner_.take(U"{")) {
        named_codes(inverse);
      } else if (!escape()) {
        if (const auto code = take_code()) add_to_string(*code ^ inverse);
      }
    }
  }

  void named_codes(Byte inverse) {
    const int count = scanner_.take_number().value_or(1);
    scanner_.take(U"*");
    const auto name = scanner_.rest().substr(0, scanner_.rest().find(U'}'));
    const auto code = code_named(name);
    if (!code || !scanner_.take(name) || !scanner_.take(U"}"))
      fault_ = {start_, "Typein knows no character of this name"};
    else if (count > max_repeats)
      fault_ = {start_, "a character can be repeated up to " + std::to_string(max_repeats) + " times"};
    else
      for (int each = 0; each < count; ++each) add_to_string(*code ^ inverse);
  }

  bool escape() {
    const auto code = scanner_.take(U"\\\\") ? std::optional<Byte>('\\') : take_hex_escape(scanner_);
    if (code) add_to_string(*code);
    return code.has_value();
  }

  void add_to_string(Byte code) {
    if (code == atari::end_of_line) fault_ = {start_, "code 155 would end the line; CHR$(155) gives it"};
    if (code == '"') add(code); // Doubled, as Turbo-BASIC XL takes it.
    add(code);
  }

  // Gives what the text had there.
  char32_t character() {
    const char32_t found = scanner_.peek();
    if (const auto code = take_code()) add(*code);
    return found;
  }

  // Atari BASIC has no small letters in its keywords and names, so one in a statement stands for its capital.
  char32_t capital() {
    const char32_t found = character();
    if (is_small(found)) result_.typed.back() = low_byte(capital_of(found));
    return found;
  }

  std::optional<Byte> take_code() {
    start_ = scanner_.position();
    const char32_t found = scanner_.take();
    // An old text with raw codes may since have been converted as if it were Latin-1.
    const auto code = found <= 0xFF ? low_byte(found) : atari::atascii_for(found);
    if (code && *code != atari::end_of_line) return code;
    fault_ = missing_.refusal_at(start_);
    return fault_ ? std::nullopt : std::optional(low_byte(MissingCharacters::stand_in));
  }

  void add(Byte code) {
    result_.typed.push_back(code);
    result_.positions.push_back(start_);
  }

  Backslashes backslashes_;
  Scanner scanner_;
  MissingCharacters missing_;
  std::size_t start_ = 0; // Of the spelling being read.
  Spelled<Byte> result_;
  std::optional<Fault> fault_;
};

bool has_escape(const Row &row) {
  Scanner scanner(row.text());
  for (bool in_string = false; !scanner.at_end(); in_string = in_string != (scanner.take() == U'"'))
    if (in_string && take_hex_escape(scanner)) return true;
  return false;
}

bool has_private_character(const Row &row) {
  return std::ranges::any_of(row.text(), [](char32_t c) { return c >= private_block && c <= private_block + 0xFF; });
}

} // namespace

bool takes_rest_of_line(std::u32string_view statement) {
  return starts_with_any(statement, {U"REM", U"R.", U"RE.", U".", U"--", U"DATA", U"D.", U"DA.", U"DAT."});
}

Backslashes habit_of(std::span<const Row> rows) {
  const bool escapes = std::ranges::any_of(rows, has_escape) && std::ranges::none_of(rows, has_private_character);
  return escapes ? Backslashes::Escapes : Backslashes::Plain;
}

std::variant<Spelled<Byte>, Fault> spell(Backslashes backslashes, std::u32string_view text) {
  return Speller(backslashes, text).spell();
}

} // namespace typein::listing::xl
