#pragma once

#include <string_view>

namespace typein::listing {

// Syntax alone cannot tell prose from BASIC: spaces in a Sinclair name do not count, so "Print this page" parses.

// Nothing but words and their punctuation, starting with a capital and a small letter.
[[nodiscard]] bool reads_as_sentence(std::u32string_view text);

// Words that happen to start with a digit: "3D MAZE", "1. Type it in", "10 Green Bottles".
[[nodiscard]] bool reads_as_heading(std::u32string_view text);

// What follows a first word such as l30 or `30, which may once have been a line number. Otherwise nothing.
[[nodiscard]] std::u32string_view after_garbled_number(std::u32string_view text);

} // namespace typein::listing
