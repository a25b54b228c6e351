#include "listing/doctor/words.hpp"

#include <algorithm>

#include "core/characters.hpp"
#include "core/contains.hpp"

namespace typein::listing::doctor {
namespace {

using Kind = Word::Kind;

char32_t widened(char character) { return static_cast<unsigned char>(character); }

class Grouper {
public:
  Grouper(std::span<const Symbol> symbols, std::u32string_view text, const Language &language)
      : symbols_(symbols), text_(text), language_(language) {
    words_.reserve(symbols.size() / 2);
  }

  std::vector<Word> group() && {
    for (skip_spaces(); !at_end(); skip_spaces()) {
      const Word &word = take_word();
      if (word.is("REM") || word.is("--")) break;
      if (word.is("DATA") && language_.has_plain_data()) take_data();
    }
    return std::move(words_);
  }

private:
  [[nodiscard]] bool at_end() const { return at_ == symbols_.size(); }

  // The C64 has tokens for its signs.
  [[nodiscard]] char32_t peek() const {
    if (at_end()) return 0;
    const Symbol &symbol = symbols_[at_];
    return widened(symbol.keyword.size() == 1 ? symbol.keyword.front() : symbol.character);
  }

  // Control codes too, as the Spectrum passes over them.
  void skip_spaces() {
    while (!at_end() && symbols_[at_].keyword.empty() && peek() <= U' ') ++at_;
  }

  void start(Kind kind) { words_.push_back({kind, {symbols_[at_].position, 0}, {}, depth_}); }

  void pass() {
    const std::size_t last = symbols_[at_++].position;
    std::size_t end = at_end() ? text_.size() : symbols_[at_].position;
    while (end > last + 1 && text_[end - 1] == U' ') --end;
    words_.back().span.end = std::max(end, last);
  }

  bool take_if(const auto &suits) {
    const std::size_t before = at_;
    skip_spaces();
    if (at_end() || !suits(peek())) {
      at_ = before;
      return false;
    }
    words_.back().text += static_cast<char>(capital_of(peek()));
    pass();
    return true;
  }

  bool take_one_of(std::u32string_view choices) {
    return take_if([choices](char32_t c) { return contains(choices, c); });
  }

  const Word &take_word() {
    const char32_t first = peek();
    if (symbols_[at_].keyword.size() > 1 || first == U'?')
      take_keyword();
    else if (first == U'"')
      take_string();
    else if (is_letter(first) || first == U'_')
      take_name();
    else if (is_digit(first) || first == U'.' || first == U'$')
      take_number();
    else
      take_sign();
    return words_.back();
  }

  void take_keyword() {
    std::string text(symbols_[at_].keyword);
    std::erase(text, ' ');
    if (text == "TO" && !words_.empty() && words_.back().is("GO")) {
      words_.back().text = "GOTO";
      return pass();
    }
    const bool is_word = std::ranges::any_of(text, is_letter, widened) || text == "--";
    start(text == "?" || is_word ? Kind::Keyword : text.starts_with('%') ? Kind::Number : Kind::Sign);
    pass();
    const bool opens = text.ends_with('(');
    words_.back().text = text == "?" ? "PRINT" : text.substr(0, text.find('('));
    if (!opens) return;
    const std::size_t end = words_.back().span.end--;
    words_.push_back({Kind::Sign, {end - 1, end}, "(", depth_++});
  }

  void take_string() {
    start(Kind::String);
    bool is_closed = false;
    while (peek() == U'"') {
      for (pass(); !at_end() && peek() != U'"';) pass();
      is_closed = !at_end();
      if (is_closed) pass();
    }
    if (is_closed) words_.back().text = '"';
  }

  void take_name() {
    start(Kind::Name);
    while (take_if(is_alphanumeric) || take_one_of(U"_")) {
    }
    take_one_of(U"$%");
  }

  void take_number() {
    start(Kind::Number);
    const bool is_hex = take_one_of(U"$");
    while (take_one_of(is_hex ? U"0123456789ABCDEF" : U"0123456789.")) {
    }
    if (!take_one_of(U"Ee")) return;
    take_one_of(U"+-");
    while (take_if(is_digit)) {
    }
  }

  void take_sign() {
    if (peek() == U')') --depth_;
    if (peek() == U':') depth_ = 0;
    start(Kind::Sign);
    if (peek() == U'(') ++depth_;
    words_.back().text = static_cast<char>(peek());
    pass();
    if (words_.back().is_comparison()) take_one_of(U"<=>");
  }

  // On the Atari it lasts to the end of the line, and quotes are nothing special.
  void take_data() {
    const auto ends_data = [this] { return at_end() || (peek() == U':' && language_.is_commodore()); };
    const auto take_datum = [&] {
      while (take_if([&](char32_t c) { return c != U',' && !ends_data(); })) {
      }
    };
    if (take_dropped(std::u32string_view(U"DATA").size())) take_datum();
    for (skip_spaces(); !ends_data(); skip_spaces()) {
      if (peek() == U',') {
        take_sign();
        if (take_dropped(1)) take_datum();
      } else if (peek() == U'"' && language_.is_commodore()) {
        take_string();
      } else {
        start(Kind::Datum);
        take_datum();
      }
    }
  }

  // The C64 drops a capital in a listing of small letters. Starts an item with any that follow the last word, which
  // has at most this length.
  bool take_dropped(std::size_t length) {
    Span &last = words_.back().span;
    last.end = std::min(last.end, last.begin + length);
    skip_spaces();
    const Span dropped{text_.find_first_not_of(U' ', last.end), at_end() ? text_.size() : symbols_[at_].position};
    if (dropped.begin >= dropped.end) return false;
    words_.push_back({Kind::Datum, dropped, {}, depth_});
    return true;
  }

  std::span<const Symbol> symbols_;
  std::u32string_view text_;
  const Language &language_;
  std::size_t at_ = 0;
  int depth_ = 0;
  std::vector<Word> words_;
};

// The C64 may have GOTO in place of THEN.
bool ends_statement(const Word &first, const Word &word) {
  return word.is(":") || (first.is("IF") && word.is_any({"THEN", "GOTO"}));
}

} // namespace

bool Word::is_any(std::initializer_list<std::string_view> choices) const {
  return std::ranges::any_of(choices, [this](std::string_view choice) { return is(choice); });
}

bool Statement::is_any(std::initializer_list<std::string_view> verbs) const { return contains(verbs, verb); }

std::optional<int> Word::whole_number() const {
  constexpr std::size_t most_digits = 7;
  const bool is_whole = (kind == Kind::Number || kind == Kind::Datum) && !text.empty() && text.size() <= most_digits &&
                        std::ranges::all_of(text, is_digit, widened);
  return is_whole ? std::optional(std::stoi(text)) : std::nullopt;
}

std::vector<Word> words_of(std::span<const Symbol> symbols, std::u32string_view text, const Language &language) {
  return Grouper(symbols, text, language).group();
}

std::vector<Statement> statements_of(Words line) {
  std::vector<Statement> statements;
  bool is_conditional = false;
  while (!line.empty()) {
    const Word &first = line.front();
    const auto end = std::ranges::find_if(line, [&first](const Word &word) { return ends_statement(first, word); });
    const Words words(line.begin(), end);
    line = Words(end == line.end() || end->is("GOTO") ? end : end + 1, line.end());
    if (words.empty()) continue;
    if (first.kind == Kind::Name || first.kind == Kind::Number)
      statements.push_back({first.kind == Kind::Name ? "LET" : "GOTO", words, is_conditional});
    else
      statements.push_back({first.text, words.subspan(1), is_conditional});
    is_conditional |= first.is("IF");
  }
  return statements;
}

std::vector<Words> items_of(Words list) {
  std::vector<Words> items;
  auto start = list.begin();
  for (auto word = start; word != list.end(); ++word) {
    if (!word->is(",") || word->depth != list.front().depth) continue;
    items.emplace_back(start, word);
    start = word + 1;
  }
  items.emplace_back(start, list.end());
  return items;
}

} // namespace typein::listing::doctor
