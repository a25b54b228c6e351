#pragma once

#include <string>
#include <string_view>

// Sources as tbxl-parser takes them. docs/listings.md says how much of that is read.
namespace typein::listing::xl {

// The source in Turbo-BASIC XL's own syntax, line for line, and still without its missing numbers. Lines must end
// in line feeds. Throws BadFile.
[[nodiscard]] std::u32string lower_source(std::u32string_view text);

} // namespace typein::listing::xl
