#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "listing/reader.hpp"
#include "listing/typing.hpp"

namespace typein::listing {

// One machine's claim to a listing.
struct Candidate {
  const Reader *reader = nullptr;
  Transcript transcript;
  Evidence evidence;
};

// Types the listing in on every machine. The likeliest comes first; one that is clearly beaten may not have finished.
[[nodiscard]] std::vector<Candidate> rank_machines(std::span<const Row> rows, const Survey &survey);

// Why the first was taken, if the evidence leaves a real choice.
[[nodiscard]] std::optional<std::string> explain_choice(std::span<const Candidate> ranked);

// Says what the listing seems to be, if that is a BASIC that Typein lacks rather than a damaged one that it has.
[[nodiscard]] std::optional<std::string> foreign_dialect(const Candidate &best, const Survey &survey);

} // namespace typein::listing
