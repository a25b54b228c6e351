#include "basic/dialects/sinclair/tokeniser.hpp"

#include "hardware/zx81/charset.hpp"

namespace typein::sinclair {
namespace {

class Tokeniser {
public:
  Tokeniser(const Dialect &dialect, std::span<const Typed> typed, Reading reading)
      : dialect_(dialect), typed_(typed), reading_(reading) {}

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
  [[nodiscard]] int character(std::size_t index) const {
    return index < typed_.size() && !typed_[index].verbatim ? dialect_.meaning(typed_[index].code) : token::Unknown;
  }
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
  [[nodiscard]] std::size_t match(std::string_view spelling) const {
    std::size_t end = at_;
    for (const char wanted : spelling) {
      const int found = character(end);
      if (found == wanted || (reading_.any_case && is_letter(found) && (found & ~0x20) == wanted))
        ++end;
      else if (wanted != ' ')
        return 0;
    }
    const bool in_word = (is_letter(spelling.back()) && is_letter(character(end))) ||
                         (is_letter(spelling.front()) && at_ > 0 && is_letter(character(at_ - 1)));
    return in_word && reading_.whole_words ? 0 : end - at_;
  }

  bool keyword() {
    Byte code = typed_[at_].code;
    std::size_t length = dialect_.spelling(code).empty() ? 0 : 1; // It may be a token already.
    if (const int first = character(at_); is_letter(first) || first == '<' || first == '>' || first == '*')
      for (const Keyword &candidate : keywords_of(dialect_.model))
        if (const std::size_t matched = match(candidate.spelling); matched > length) {
          code = candidate.code;
          length = matched;
        }
    if (length == 0) return false;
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
  std::size_t at_ = 0;
  bool in_val_ = false;
  Tokenised result_;
};

} // namespace

Tokenised tokenise(const Dialect &dialect, std::span<const Typed> typed, Reading reading) {
  return Tokeniser{dialect, typed, reading}.run();
}

} // namespace typein::sinclair
