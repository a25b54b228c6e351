#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "listing/reader.hpp"
#include "listing/typing.hpp"

namespace typein::listing {

// A file as text, which machines that decode it alike share.
struct Source {
  // Throws BadFile.
  Source(std::string_view file_name, std::u32string text, bool is_free_form = false);

  std::u32string file;
  bool is_numbered = true; // Otherwise the rows have been given numbers.
  std::vector<Row> rows;
  Survey survey;
};

// One machine's claim to a listing.
struct Candidate {
  const Reader *reader = nullptr;
  std::shared_ptr<const Source> source;
  Transcript transcript = {};
  Evidence evidence = {};
};

// The machines that can take a file as a listing, each with its reading of it, or only the one that is named. None if
// it is no text, such as a machine's own file. Throws BadFile.
[[nodiscard]] std::vector<Candidate> listing_candidates(const Input &input);

// Types the listing in on each machine. The likeliest comes first; one that is clearly beaten may not have finished.
[[nodiscard]] std::vector<Candidate> rank_machines(std::vector<Candidate> candidates);

// Throws BadFile if the first of the ranked machines finds no listing, or a listing for a BASIC that Typein lacks.
// Otherwise gives any notes on how the text was taken.
[[nodiscard]] std::vector<Finding> confirm_choice(std::span<const Candidate> ranked);

} // namespace typein::listing
