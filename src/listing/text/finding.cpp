#include "listing/text/finding.hpp"

#include <algorithm>

#include "core/file_lines.hpp"

namespace typein::listing {

std::vector<Diagnostic> locate(std::vector<Finding> findings, std::u32string_view file) {
  std::ranges::stable_sort(findings, {}, &Finding::place);
  std::vector<Diagnostic> diagnostics;
  FileLines line(file);
  for (Finding &finding : findings) {
    Diagnostic &diagnostic = diagnostics.emplace_back();
    diagnostic.severity = finding.severity;
    diagnostic.message = std::move(finding.message);
    if (!finding.place) continue;
    line.advance_to(*finding.place);
    diagnostic.line = line.number();
    diagnostic.column = static_cast<int>(*finding.place) - static_cast<int>(line.start()) + 1;
    diagnostic.source = line.text();
  }
  return diagnostics;
}

} // namespace typein::listing
