#pragma once

#include <span>
#include <vector>

#include "listing/reader.hpp"
#include "listing/text/wrapping.hpp"

namespace typein::listing {

// A line that fills a whole screen has 24.
inline constexpr std::size_t max_wrapped_rows = 48;
// All that is put to a machine's editor, second tries included: some twenty times the longest listing that fits.
inline constexpr std::size_t max_typed_characters = std::size_t{2} << 20U;

// Whether the machine takes the line, and could run it.
[[nodiscard]] inline bool is_valid(const Entry &entry) {
  const auto *const accepted = std::get_if<Accepted>(&entry);
  return accepted != nullptr && accepted->is_sound;
}

// One or more rows, as the editor answered them.
struct Attempt {
  Entry entry;
  std::size_t rows = 1;
  Place place = 0; // Of its fault or its caveat.
  Place mistake_place = 0;
  std::vector<std::size_t> gaps = {};
};

// Finds which rows make up a line, by trying them on a machine's editor. Throws BadFile past max_typed_characters.
class LineFinder {
public:
  LineFinder(const Reader &reader, std::span<const Row> rows);

  // The most rows that make a valid line, or else those that come nearest to one.
  [[nodiscard]] Attempt line_from(std::size_t first_row);
  [[nodiscard]] Entry enter(std::u32string_view text);
  [[nodiscard]] bool has_garbled_number(const Row &row);
  // The row after the last numbered one.
  [[nodiscard]] std::size_t end_of_program() const { return end_of_program_; }

private:
  [[nodiscard]] Attempt attempt(Passage passage, std::size_t rows);
  [[nodiscard]] std::size_t count_possible_rows(bool complete);
  [[nodiscard]] bool could_continue(std::size_t index, bool complete);
  [[nodiscard]] bool could_digits_continue(std::size_t index, bool complete, bool after_full_row);
  [[nodiscard]] bool is_in_sequence(std::size_t index) const;

  const Reader &reader_;
  Editor editor_;
  std::span<const Row> rows_;
  Unwrapper unwrapper_;
  std::size_t end_of_program_;
  std::size_t at_ = 0; // The first row of the current line.
  std::size_t typed_ = 0;
};

} // namespace typein::listing
