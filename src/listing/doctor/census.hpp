#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <unordered_map>

#include "listing/doctor/parse.hpp"

namespace typein::listing::doctor {

// How often a listing uses a variable in each way.
struct Uses {
  int reads = 0;
  int sets = 0;
  int loops = 0;
  int nexts = 0;
  int products = 0;                // Beside a star.
  std::array<int, 4> dimensions{}; // How many DIMs give it one subscript, two, three, and more.

  [[nodiscard]] static std::size_t index_for(int subscripts) {
    return static_cast<std::size_t>(std::clamp(subscripts, 1, 4) - 1);
  }
  // Whether it has a DIM, and none with this many subscripts.
  [[nodiscard]] bool refuses(int subscripts) const {
    return dimensions != std::array<int, 4>{} && dimensions.at(index_for(subscripts)) == 0;
  }
};

// How often some pair of words is written with no space between them, with one, and with more.
using Spacing = std::array<int, 3>;

// What the lines of a listing say about its names and its habits. To judge a line by the others, take it out first.
class Census {
public:
  explicit Census(const Language &language) : language_(language) {}

  void add(const Parse &line) { count(line, 1); }
  void remove(const Parse &line) { count(line, -1); }

  [[nodiscard]] const Language &language() const { return language_; }

  [[nodiscard]] Uses uses_of(const std::string &key) const;
  [[nodiscard]] const std::unordered_map<std::string, Uses> &variables() const { return uses_; }
  // Whether a line that does not parse looks as if it gave the variable a value.
  [[nodiscard]] bool may_be_set(const std::string &key) const;
  // Whether a variable is set whose name is the same but for some other last digit, as X2 is to X1.
  [[nodiscard]] bool has_sibling(std::string name) const;
  // Names as they are written. Those that have been removed have a count of 0.
  [[nodiscard]] const std::map<std::u32string, int, std::less<>> &spellings() const { return spellings_; }
  [[nodiscard]] int times_spelled(std::u32string_view name) const;
  [[nodiscard]] bool has_line(int number) const { return lines_.contains(number) && lines_.at(number) > 0; }
  [[nodiscard]] Spacing spacing_between(const Word &left, const Word &right) const;

  struct Habits {
    int small_words = 0; // Names and keywords, going by those of their letters that are like no digit.
    int capital_words = 0;
    int open_strings = 0;
    int closed_strings = 0;
    int bare_nexts = 0;
    int bare_tests = 0; // IF with no comparison.
    int comparing_tests = 0;
    int string_reads = 0;
    int hex_data = 0;
    int hex_numbers = 0;
    int joined_keywords = 0; // Run together with a name, a number or another keyword.
    int spaced_keywords = 0;
  };
  [[nodiscard]] const Habits &habits() const { return habits_; }

private:
  void count(const Parse &line, int change);
  void count_guesses(const Parse &line, int change);
  void count_mention(const Mention &mention, int change);
  void count_pair(const Parse &line, const Word &left, const Word &right, int change);
  void count_statement(const Statement &statement, int change);
  void count_word(const Parse &line, const Word &word, int change);

  const Language &language_;
  std::unordered_map<std::string, Uses> uses_;
  std::unordered_map<std::string, int> guesses_;
  std::map<std::u32string, int, std::less<>> spellings_;
  std::unordered_map<int, int> lines_;
  std::unordered_map<int, Spacing> spacings_;
  Habits habits_;
};

// The same for any two words that people space alike.
[[nodiscard]] int pair_of(const Word &left, const Word &right);

// Whether one is a keyword that would run together with the other if there were no space between them.
[[nodiscard]] bool could_join(const Word &left, const Word &right, std::u32string_view text);

} // namespace typein::listing::doctor
