#pragma once

#include "listing/program.hpp"

namespace typein::web {

// A listing or program file as text that people can read and edit, and that runs as the file does.
struct ListingText {
  std::string text;
  std::string machine{};   // Only for a machine's own file or encoding, which says.
  bool is_partial = false; // The file has more, such as other programs on a disk.
};

// Text is as it was written. A machine's own file is listed, and unless `is_bare` the rest of it is kept in comments.
// Throws BadFile.
[[nodiscard]] ListingText text_of(const listing::Input &input, bool is_bare);

// The file for a page to carry: as it is, but with ordinary text in UTF-8, which is all that the page decodes.
// The input names its machine.
[[nodiscard]] Bytes content_for_page(const listing::Input &input);

} // namespace typein::web
