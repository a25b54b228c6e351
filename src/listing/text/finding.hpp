#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostic.hpp"
#include "listing/text/passage.hpp"

namespace typein::listing {

// A diagnostic whose line and column have yet to be counted.
struct Finding {
  Severity severity = Severity::Error;
  std::optional<Place> place; // None for the file as a whole.
  std::string message;
};

// In the order of the file, after those about the whole of it.
[[nodiscard]] std::vector<Diagnostic> locate(std::vector<Finding> findings, std::u32string_view file);

} // namespace typein::listing
