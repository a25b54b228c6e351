#include "listing/text/wrapping.hpp"

#include <algorithm>
#include <array>

#include "listing/text/matching.hpp"

namespace typein::listing {
namespace {

constexpr std::size_t breaks_in_habit = 3;
constexpr std::array<std::size_t, 2> screen_widths{32, 40};
constexpr std::array<std::size_t, 4> usual_widths{32, 40, 64, 80};

std::size_t width_of(const Row &row) { return row.indent + row.text().size() + row.trailing_spaces; }

// LIST sets a line's number to the right of four columns, and a copy may have lost the spaces before it.
std::size_t listed_width_of(const Row &row) {
  constexpr std::size_t number_columns = 4;
  const auto digits = static_cast<std::size_t>(std::ranges::find_if_not(row.text(), is_digit) - row.text().begin());
  return width_of(row) + (row.indent == 0 && digits > 0 && digits < number_columns ? number_columns - digits : 0);
}

// The first rows of the lines that seem to go on in another.
std::vector<const Row *> broken_rows(std::span<const Row> listing) {
  std::vector<const Row *> rows;
  for (std::size_t at = 1; at < listing.size(); ++at) {
    const Row &next = listing[at];
    if (listing[at - 1].number() && !next.after_gap && (!next.number() || std::ranges::all_of(next.text(), is_digit)))
      rows.push_back(&listing[at - 1]);
  }
  return rows;
}

// Whether a break comes after the end of a phrase, or between two words that would be too long as one.
bool reads_as_word_break(std::u32string_view above, std::u32string_view below) {
  constexpr std::ptrdiff_t longest_word = 10;
  const auto before = std::find_if_not(above.rbegin(), above.rend(), is_letter) - above.rbegin();
  const auto after = std::ranges::find_if_not(below, is_letter) - below.begin();
  if (after == 0 || !has_odd_quotes(above)) return false;
  return before == 0 ? is_one_of(above.back(), U",.!?") : before + after > longest_word;
}

} // namespace

Unwrapper::Unwrapper(std::span<const Row> listing) {
  std::size_t widest = 0;
  for (const Row &row : listing)
    if (row.number() && !row.aside) widest = std::max(widest, row.indent + row.text().size());
  if (widest <= usual_widths.back()) width_ = *std::ranges::lower_bound(usual_widths, widest);

  // Breaks at spaces fall at many columns, and a screen's at one.
  const std::vector<const Row *> broken = broken_rows(listing);
  const auto most_are = [&broken](const auto &suits) {
    return std::ranges::count_if(broken, suits) * 4 >= std::ssize(broken) * 3;
  };
  const auto breaks_at = [&](std::size_t width) {
    return !broken.empty() && most_are([width](const Row *row) { return width_of(*row) == width; });
  };
  shows_habit_ = broken.size() >= breaks_in_habit;
  if (shows_habit_ && breaks_at(widest)) width_ = widest;
  for (const std::size_t screen : screen_widths)
    if (breaks_at(screen)) width_ = screen;
  is_width_in_doubt_ = !shows_habit_ && widest > width_;
  breaks_at_spaces_ =
      shows_habit_ &&
      std::ranges::count_if(broken, [this](const Row *row) { return is_full(*row); }) * 5 < std::ssize(broken) * 2;
}

bool Unwrapper::is_full(const Row &row) const { return width_of(row) == width_ || listed_width_of(row) == width_; }

std::vector<std::size_t> Unwrapper::gaps(std::span<const Row> rows, bool is_tight) const {
  std::vector<std::size_t> spaces;
  const std::size_t lost = is_tight ? 0 : 1;
  for (std::size_t at = 1; at < rows.size(); ++at) {
    const Row &above = rows[at - 1];
    const bool is_at_space =
        breaks_at_spaces_ || (is_width_in_doubt_ && reads_as_word_break(above.text(), rows[at].text()));
    spaces.push_back(is_full(above) && !is_at_space ? above.trailing_spaces + rows[at].indent : lost);
  }
  return spaces;
}

Passage joined(std::span<const Row> rows, std::span<const std::size_t> gaps) {
  Passage line = rows.front().passage;
  for (std::size_t at = 1; at < rows.size(); ++at) {
    line.append_spaces(gaps[at - 1]);
    line.append(rows[at].passage);
  }
  return line;
}

} // namespace typein::listing
