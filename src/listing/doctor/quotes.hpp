#pragma once

#include <vector>

#include "listing/doctor/census.hpp"
#include "listing/doctor/sketch.hpp"

namespace typein::listing::doctor {

// Where a quote could go back into a line that has an odd number of them.
[[nodiscard]] std::vector<Change> lost_quotes(const Sketch &sketch, const Census &census);

} // namespace typein::listing::doctor
