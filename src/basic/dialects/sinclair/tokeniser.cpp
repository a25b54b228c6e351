#include "basic/dialects/sinclair/tokeniser.hpp"

#include "core/contains.hpp"
#include "hardware/zx81/charset.hpp"

namespace typein::sinclair {
namespace {

int character_at(const Dialect &dialect, std::span<const Typed> typed, std::size_t index) {
  return index < typed.size() && !typed[index].verbatim ? dialect.meaning(typed[index].code) : token::Unknown;
}

bool is_one_of(int meaning, std::initializer_list<int> meanings) { return contains(meanings, meaning); }

class Tokeniser {
public:
  Tokeniser(const Dialect &dialect, std::span<const Typed> typed, Reading reading, const KeywordNames &names)
      : dialect_(dialect), typed_(typed), reading_(reading), names_(names) {}

  Tokenised run() && {
    while (at_ < typed_.size()) {
      if (character(at_) == '"')
        string();
      else if (!keyword())
        other();
    }
    result_.origins.push_back(at_);
    return std::move(result_);
  }

private:
  [[nodiscard]] int character(std::size_t index) const { return character_at(dialect_, typed_, index); }
  [[nodiscard]] int last_meaning() const {
    return result_.text.empty() ? token::Unknown : dialect_.meaning(result_.text.back());
  }

  void add(Byte code, std::size_t length) {
    result_.text.push_back(code);
    result_.origins.push_back(at_);
    at_ += length;
  }
  void copy() { add(typed_[at_].code, 1); }

  // How many characters spell this keyword here; 0 if they do not. A space within it is optional.
  [[nodiscard]] std::size_t match(std::string_view spelling, std::size_t start) const {
    std::size_t end = start;
    for (const char wanted : spelling) {
      const int found = character(end);
      if (found == wanted || (reading_.any_case && is_letter(found) && (found & ~0x20) == wanted))
        ++end;
      else if (wanted != ' ')
        return 0;
    }
    const bool in_word = (is_letter(spelling.back()) && is_letter(character(end))) ||
                         (is_letter(spelling.front()) && start > 0 && is_letter(character(start - 1)));
    return in_word && reading_.whole_words ? 0 : end - start;
  }

  // The longest, which may be a token already. Its length is 0 if there is none.
  [[nodiscard]] std::pair<Byte, std::size_t> keyword_from(std::size_t start) const {
    Byte code = typed_[start].code;
    std::size_t length = dialect_.spelling(code).empty() ? 0 : 1;
    if (const int first = character(start); is_letter(first) || is_one_of(first, {'<', '>', '*'}))
      for (const Keyword &candidate : keywords_of(dialect_.model)) {
        if ((candidate.spelling.front() | 0x20) != (first | 0x20)) continue;
        if (const std::size_t matched = match(candidate.spelling, start); matched > length) {
          code = candidate.code;
          length = matched;
        }
      }
    return {code, length};
  }

  [[nodiscard]] bool wants_value() const {
    const auto last =
        std::find_if(result_.text.rbegin(), result_.text.rend(), [&](Byte code) { return code != dialect_.space; });
    if (last == result_.text.rend()) return false;
    const int meaning = dialect_.meaning(*last);
    if (meaning == '"') return in_val_;
    return !is_letter(meaning) && !is_digit(meaning) &&
           !is_one_of(meaning, {':', token::Then, ')', '$', '.', token::Rnd, token::Pi, token::Inkey});
  }

  [[nodiscard]] bool starts_value(std::size_t start) const {
    using namespace token;
    if (start == typed_.size()) return false;
    if (const auto [code, length] = keyword_from(start); length > 0)
      return !is_one_of(dialect_.meaning(code), {Or, And, Then, To, Step, LessOrEqual, GreaterOrEqual, NotEqual, '^'});
    const int first = character(start);
    if (first == '"') return !in_val_ || character(start + 1) == '"';
    return is_letter(first) || is_digit(first) || is_one_of(first, {'(', '.', '$', '#'});
  }

  // A word is the variable where it is a value on its own, so in PRINT PAPER PAPER;PAPER the first is the keyword.
  bool keyword_name() {
    if (names_.empty() || !wants_value()) return false;
    const Word word = word_from(dialect_, typed_, at_);
    if (!names_.contains(word.text) || starts_value(word.next)) return false;
    for (const std::size_t end = at_ + word.text.size(); at_ < end;) copy();
    return true;
  }

  bool keyword() {
    const auto [code, length] = keyword_from(at_);
    if (length == 0) return false;
    if (keyword_name()) return true;
    for (; last_meaning() == ' ' && !typed_[result_.origins.back()].verbatim; result_.origins.pop_back())
      result_.text.pop_back();
    add(code, length);
    if (last_meaning() == token::Rem && !in_val_) {
      if (character(at_) == ' ' && length > 1) ++at_;
      while (at_ < typed_.size()) copy();
    }
    while (character(at_) == ' ') ++at_;
    return true;
  }

  void other() {
    if (!dialect_.is_spectrum() && character(at_) == ' ') {
      ++at_;
      return;
    }
    const bool name = is_letter(character(at_)) && reading_.whole_words && dialect_.is_spectrum();
    copy();
    while (name && (is_letter(character(at_)) || is_digit(character(at_)))) copy();
  }

  void string() {
    // What is typed after VAL is an expression, so its keywords would have been typed as keywords.
    in_val_ = dialect_.is_spectrum() && (last_meaning() == token::Val || last_meaning() == token::ValString);
    bool inner = false; // Within doubled quotes.
    for (copy(); at_ < typed_.size();) {
      if (character(at_) != '"') {
        if (!in_val_ || inner)
          copy();
        else if (!keyword())
          other();
      } else if (character(at_ + 1) != '"') {
        copy();
        break;
      } else if (dialect_.is_spectrum()) {
        copy();
        copy();
        inner = !inner;
      } else {
        add(zx81::quote_image, 2);
      }
    }
    in_val_ = false;
  }

  const Dialect &dialect_;
  std::span<const Typed> typed_;
  Reading reading_;
  const KeywordNames &names_;
  std::size_t at_ = 0;
  bool in_val_ = false;
  Tokenised result_;
};

} // namespace

Word word_from(const Dialect &dialect, std::span<const Typed> typed, std::size_t start) {
  Word word{.text = {}, .next = start};
  const auto next = [&] { return character_at(dialect, typed, word.next); };
  for (; is_letter(next()) || is_digit(next()); ++word.next) word.text += static_cast<char>(next());
  while (next() == ' ') ++word.next;
  return word;
}

Tokenised tokenise(const Dialect &dialect, std::span<const Typed> typed, Reading reading, const KeywordNames &names) {
  return Tokeniser{dialect, typed, reading, names}.run();
}

} // namespace typein::sinclair
