#include "listing/conversion/document.hpp"

#include <algorithm>

#include "core/contains.hpp"

namespace typein::listing::conversion {

void Document::keep(std::string_view name, ByteView bytes, ByteView usual) {
  if (!bytes.empty() && !std::ranges::equal(bytes, usual)) parts[std::string(name)] = {bytes.begin(), bytes.end()};
}

bool Document::has_errors() const { return contains(diagnostics, Severity::Error, &Diagnostic::severity); }

} // namespace typein::listing::conversion
